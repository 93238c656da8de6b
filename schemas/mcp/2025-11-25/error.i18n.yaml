nl:
  "":
    title: Foutantwoord
    description:
      "Komt in de plaats van het gewone antwoord als een verzoek niet kan worden afgehandeld.
      Een tool die wel is gestart maar mislukt, wordt anders gemeld: in een gewoon antwoord, met
      `isError`."
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: "Het `id` van het mislukte verzoek. Laat het weg als dat niet te lezen was: `null` mag niet."
  /properties/error:
    description: Wat er misging.
  /properties/error/properties/code:
    description:
      "Het soort fout. Veelvoorkomende waarden: `-32700` onleesbare JSON, `-32600` ongeldig
      verzoek, `-32601` onbekende methode, `-32602` onjuiste parameters, `-32603` interne fout."
  /properties/error/properties/message:
    description: Eén regel over de oorzaak, bedoeld voor mensen.
  /properties/error/properties/data:
    description: Nadere details, in een vrije vorm.
