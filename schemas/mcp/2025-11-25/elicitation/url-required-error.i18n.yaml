nl:
  "":
    title: "Foutantwoord: webpagina vereist"
    description:
      "Een bijzonder foutantwoord: het verzoek kan slagen, maar pas nadat de gebruiker een of
      meer webpagina’s heeft bezocht."
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: "Het `id` van het mislukte verzoek. Laat het weg als dat niet te lezen was: `null` mag niet."
  /properties/error:
    description: Waar het verzoek op wacht.
  /properties/error/properties/code:
    description: De code die voor deze fout is gereserveerd.
  /properties/error/properties/message:
    description: Eén regel over de oorzaak, bedoeld voor mensen.
  /properties/error/properties/data:
    description: Wat er moet gebeuren voor een nieuwe poging.
  /properties/error/properties/data/properties/elicitations:
    description: De pagina’s om te bezoeken.
