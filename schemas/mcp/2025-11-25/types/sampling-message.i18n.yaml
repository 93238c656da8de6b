nl:
  "":
    title: Samplingbericht
    description: Eén beurt uit het gesprek dat een server door het model wil laten voortzetten.
  /properties/role:
    description: Wie er aan het woord is.
  /properties/content:
    description: "Wat er wordt gezegd: één blok of een lijst met blokken."
  /properties/content/anyOf/0:
    title: Eén blok
  /properties/content/anyOf/1:
    title: Meerdere blokken
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
