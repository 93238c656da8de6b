nl:
  "":
    title: Aangemaakte taak
    description: "Het directe resultaat van een verzoek met `task`: een ontvangstbewijs, nog niet de uitkomst."
  /properties/task:
    description: De nieuwe taak, te volgen met `tasks/get`.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
