nl:
  "":
    title: Pictogram
    description: Een kleine afbeelding bij een programma, tool, prompt of resource.
  /properties/src:
    description: "Waar de afbeelding staat: een webadres of een `data:`-URI."
  /properties/mimeType:
    description: Het bestandsformaat, voor als dat niet uit de bron blijkt.
  /properties/sizes:
    description:
      Afmetingen zoals `48x48`, of `any` voor een vectorafbeelding. Altijd een lijst, ook bij
      één formaat.
  /properties/theme:
    description: De achtergrond waar het bij past. Laat het weg als het bij beide past.
