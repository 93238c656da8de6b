nl:
  "":
    title: Hoofdmap
    description: Een map of bestand dat de client aanwijst als werkgebied van de server.
  /properties/uri:
    description: De locatie als `file://`-URI, niet als los pad.
  /properties/name:
    description: Een label voor mensen.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
