nl:
  "":
    title: Verwijzing naar een resourcesjabloon
    description: Noemt het sjabloon waarvan een variabele wordt ingetypt.
  /properties/type:
    description: Geeft aan naar wat voor iets wordt verwezen.
  /properties/uri:
    description: De `uriTemplate` van het sjabloon, met de accolades er nog in.
