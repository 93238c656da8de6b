nl:
  "":
    title: Verwijzing naar een prompt
    description: Noemt de prompt waarvan een argument wordt ingetypt.
  /properties/type:
    description: Geeft aan naar wat voor iets wordt verwezen.
  /properties/name:
    description: De `name` van de prompt, precies zoals `prompts/list` die gaf.
  /properties/title:
    description: Een label voor mensen. Zonder label wordt `name` getoond.
