nl:
  "":
    title: Tekstblok
    description: Een inhoudsblok met tekst.
  /properties/type:
    description: Geeft aan wat voor blok dit is.
  /properties/text:
    description: De tekst zelf. JSON moet eerst naar tekst worden omgezet.
  /properties/annotations:
    description: Voor wie dit bedoeld is en hoe zwaar het weegt.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
