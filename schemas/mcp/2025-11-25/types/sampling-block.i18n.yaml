nl:
  "":
    title: Samplingblok
    description:
      Eén onderdeel van een bericht aan of van een model. Anders dan een inhoudsblok kan het
      een toolaanroep of toolresultaat zijn, maar geen resource.
