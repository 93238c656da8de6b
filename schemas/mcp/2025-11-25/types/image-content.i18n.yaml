nl:
  "":
    title: Afbeeldingsblok
    description: Een inhoudsblok met een afbeelding in het bericht zelf.
  /properties/type:
    description: Geeft aan wat voor blok dit is.
  /properties/data:
    description: De bytes in base64, zonder `data:` ervoor.
  /properties/mimeType:
    description: Het formaat van de afbeelding, bijvoorbeeld `image/png`.
  /properties/annotations:
    description: Voor wie dit bedoeld is en hoe zwaar het weegt.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
