nl:
  "":
    title: Resource lezen (antwoord)
    description: De gegevens achter het gevraagde adres, als tekst of base64.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `resources/read`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: Wat er is gelezen.
  /properties/result/properties/contents:
    description: "Meestal één item; een map kan er meer opleveren. Let op het meervoud: een
      toolresultaat heeft `content`."
  /properties/result/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
