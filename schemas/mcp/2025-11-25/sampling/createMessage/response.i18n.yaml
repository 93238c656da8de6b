nl:
  "":
    title: Bericht genereren (antwoord)
    description: Wat het model van de client heeft geschreven, teruggestuurd naar de server.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `sampling/createMessage`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: De uitkomst zelf of, als het verzoek `task` bevatte, de taak die de uitkomst gaat opleveren.
  /properties/result/anyOf/0:
    title: Gegenereerd bericht
  /properties/result/anyOf/0/properties/role:
    description: Wie er aan het woord is.
  /properties/result/anyOf/0/properties/content:
    description: "Wat er wordt gezegd: één blok of een lijst met blokken."
  /properties/result/anyOf/0/properties/content/anyOf/0:
    title: Eén blok
  /properties/result/anyOf/0/properties/content/anyOf/1:
    title: Meerdere blokken
  /properties/result/anyOf/0/properties/model:
    description: Welk model de client uiteindelijk heeft gebruikt.
  /properties/result/anyOf/0/properties/stopReason:
    description: Waarom het antwoord hier ophoudt. Vaak `endTurn`, `maxTokens`, `stopSequence` of
      `toolUse`, maar elke tekst is toegestaan.
  /properties/result/anyOf/0/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
  /properties/result/anyOf/1:
    title: Aangemaakte taak
