nl:
  "":
    title: Resource
    description:
      De beschrijving van een bestand, record of ander gegeven. De gegevens zelf haal je op
      met `resources/read`.
  /properties/uri:
    description: Het adres voor `resources/read`, inclusief voorvoegsel zoals `file:`.
  /properties/name:
    description: Een korte technische naam, zoals de bestandsnaam.
  /properties/title:
    description: Een label voor mensen. Zonder label wordt `name` getoond.
  /properties/description:
    description: Wat erin te vinden is.
  /properties/mimeType:
    description: Het mediatype, bijvoorbeeld `text/markdown`.
  /properties/size:
    description: De omvang in bytes, zonder eventuele codering voor het transport.
  /properties/icons:
    description: Afbeeldingen om naast de naam te tonen.
  /properties/annotations:
    description: Voor wie dit bedoeld is en hoe zwaar het weegt.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
