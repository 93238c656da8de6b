nl:
  "":
    title: Abonnement opzeggen (antwoord)
    description: De server bevestigt dat het abonnement is beëindigd.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `resources/unsubscribe`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: Normaal gesproken `{}`. Het veld moet aanwezig zijn en mag niet `null` zijn.
