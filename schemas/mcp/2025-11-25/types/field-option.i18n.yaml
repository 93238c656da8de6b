nl:
  "":
    title: Optie met label
    description: Eén keuze in een formulierveld, met een label dat afwijkt van de waarde.
  /properties/const:
    description: Wat de server ontvangt.
  /properties/title:
    description: Wat de gebruiker ziet.
