nl:
  "":
    title: Resourcesjabloon
    description:
      Een reeks resources waarvan de adressen hetzelfde patroon volgen. Vul de open plekken
      in en geef het adres mee aan `resources/read`.
  /properties/uriTemplate:
    description: Het adres met `{variabelen}` erin, volgens RFC 6570.
  /properties/name:
    description: Een korte technische naam voor de reeks.
  /properties/title:
    description: Een label voor mensen. Zonder label wordt `name` getoond.
  /properties/description:
    description: Wat er op deze adressen te vinden is.
  /properties/mimeType:
    description: Het mediatype, als dat voor de hele reeks gelijk is.
  /properties/icons:
    description: Afbeeldingen om naast de naam te tonen.
  /properties/annotations:
    description: Voor wie dit bedoeld is en hoe zwaar het weegt.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
