nl:
  "":
    title: Abonneren (antwoord)
    description: De server bevestigt dat de resource wordt gevolgd.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `resources/subscribe`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: Normaal gesproken `{}`. Het veld moet aanwezig zijn en mag niet `null` zijn.
