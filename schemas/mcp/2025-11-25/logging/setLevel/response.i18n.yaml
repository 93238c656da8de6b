nl:
  "":
    title: Logniveau instellen (antwoord)
    description: De server bevestigt de nieuwe drempel voor logregels.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `logging/setLevel`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: Normaal gesproken `{}`. Het veld moet aanwezig zijn en mag niet `null` zijn.
