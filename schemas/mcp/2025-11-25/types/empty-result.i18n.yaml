nl:
  "":
    title: Leeg resultaat
    description: "Een kale bevestiging: het is gelukt en er valt verder niets te melden."
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
