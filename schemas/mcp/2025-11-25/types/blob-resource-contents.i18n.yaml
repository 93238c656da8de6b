nl:
  "":
    title: Binaire inhoud van een resource
    description: De gegevens van een resource die geen tekst is, zoals een afbeelding of een pdf.
  /properties/uri:
    description: Het adres waar deze gegevens vandaan komen.
  /properties/blob:
    description: De bytes in base64, zonder `data:` ervoor.
  /properties/mimeType:
    description: Het mediatype, bijvoorbeeld `text/markdown`.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
