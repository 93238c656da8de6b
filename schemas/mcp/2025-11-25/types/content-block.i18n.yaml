nl:
  "":
    title: Inhoudsblok
    description: Eén onderdeel van een toolresultaat of prompt. Het veld `type` bepaalt welke andere
      velden nodig zijn.
