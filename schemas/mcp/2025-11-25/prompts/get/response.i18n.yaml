nl:
  "":
    title: Prompt ophalen (antwoord)
    description: De ingevulde prompt, als berichten die zo naar het model kunnen.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `prompts/get`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: De ingevulde prompt.
  /properties/result/properties/messages:
    description: De gespreksbeurten, op volgorde.
  /properties/result/properties/description:
    description: Waar deze berichten voor dienen.
  /properties/result/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
