nl:
  "":
    title: Geïnitialiseerd (notificatie)
    description:
      "De derde en laatste stap van de handshake: de client heeft het antwoord van de server
      geaccepteerd en het gewone verkeer kan beginnen."
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/method:
    description: De gebeurtenis die wordt gemeld. Er volgt geen antwoord.
  /properties/params:
    description: "Ontbreekt meestal: er valt alleen metadata mee te geven."
  /properties/params/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
