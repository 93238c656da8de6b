nl:
  "":
    title: Inhoud van een resource
    description: De gegevens van een resource, in `text` of in `blob`.
