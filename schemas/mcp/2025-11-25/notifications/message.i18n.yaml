nl:
  "":
    title: Logregel (notificatie)
    description:
      Een regel uit het logboek van de server. Met `logging/setLevel` bepaal je welke regels
      worden verstuurd.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/method:
    description: De gebeurtenis die wordt gemeld. Er volgt geen antwoord.
  /properties/params:
    description: De logregel.
  /properties/params/properties/level:
    description: Hoe ernstig het is.
  /properties/params/properties/logger:
    description: Het onderdeel van de server dat de regel schreef.
  /properties/params/properties/data:
    description: "De regel zelf: tekst, een object of een andere JSON-waarde."
  /properties/params/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
