nl:
  "":
    title: Verwijzing naar een resource
    description: Een inhoudsblok dat naar een resource verwijst in plaats van die mee te sturen.
  /properties/type:
    description: Geeft aan wat voor blok dit is.
