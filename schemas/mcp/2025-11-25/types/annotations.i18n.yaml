nl:
  "":
    title: Annotaties
    description: Aanwijzingen waarmee een client bepaalt wat hij toont en wat hij aan het model doorgeeft.
  /properties/audience:
    description: "Wie het te zien moet krijgen: de gebruiker, het model of allebei."
  /properties/priority:
    description: Het gewicht, van 0 (kan vervallen) tot 1 (moet blijven).
  /properties/lastModified:
    description: Tijdstip van de laatste wijziging, volgens afspraak in ISO 8601.
