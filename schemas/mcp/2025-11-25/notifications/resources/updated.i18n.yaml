nl:
  "":
    title: Resource bijgewerkt (notificatie)
    description:
      "Een gevolgde resource heeft nieuwe inhoud. Die zit er niet bij: haal de inhoud op met
      `resources/read`."
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/method:
    description: De gebeurtenis die wordt gemeld. Er volgt geen antwoord.
  /properties/params:
    description: Om welke resource het gaat.
  /properties/params/properties/uri:
    description: Waar de wijziging zit. Dat kan ook onder het gevolgde adres zijn.
  /properties/params/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
