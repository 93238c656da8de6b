nl:
  "":
    title: Tekstinhoud van een resource
    description: De gegevens van een resource die als tekst te lezen is.
  /properties/uri:
    description: Het adres waar deze gegevens vandaan komen.
  /properties/text:
    description: De gegevens als gewone tekst.
  /properties/mimeType:
    description: Het mediatype, bijvoorbeeld `text/markdown`.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
