nl:
  "":
    title: Prompts opvragen (antwoord)
    description: Eén pagina met prompts van de server, elk met zijn argumenten.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `prompts/list`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: Een pagina met prompts.
  /properties/result/properties/prompts:
    description: De prompts op deze pagina. Mag leeg zijn.
  /properties/result/properties/nextCursor:
    description:
      Stuur dit mee als `cursor` voor de volgende pagina. Op de laatste pagina ontbreekt het
      veld; `null` mag niet.
  /properties/result/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
