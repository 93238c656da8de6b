nl:
  "":
    title: Ping (antwoord)
    description: Het teken van leven waar een ping om vraagt.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `ping`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: Normaal gesproken `{}`. Het veld moet aanwezig zijn en mag niet `null` zijn.
