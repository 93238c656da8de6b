nl:
  "":
    title: Ingesloten resource
    description:
      Een inhoudsblok dat de gegevens van een resource meestuurt; dat scheelt een aanroep van
      `resources/read`.
  /properties/type:
    description: Geeft aan wat voor blok dit is.
  /properties/resource:
    description: Het adres en de gegevens.
  /properties/annotations:
    description: Voor wie dit bedoeld is en hoe zwaar het weegt.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
