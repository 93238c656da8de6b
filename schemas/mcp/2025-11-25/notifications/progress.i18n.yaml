nl:
  "":
    title: Voortgang (notificatie)
    description: Meldt hoe ver een langlopend verzoek is. Wordt alleen verstuurd bij een verzoek met
      `_meta.progressToken`.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/method:
    description: De gebeurtenis die wordt gemeld. Er volgt geen antwoord.
  /properties/params:
    description: De stand van het werk.
  /properties/params/properties/progressToken:
    description: Het token uit de `_meta` van het verzoek; dat hoeft niet gelijk te zijn aan het `id`.
  /properties/params/properties/progress:
    description: De hoeveelheid die af is, in een vrije eenheid. De waarde loopt alleen op.
  /properties/params/properties/total:
    description: De waarde van `progress` aan het eind, als die te voorzien is.
  /properties/params/properties/message:
    description: Wat er nu gebeurt, om te tonen.
  /properties/params/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
