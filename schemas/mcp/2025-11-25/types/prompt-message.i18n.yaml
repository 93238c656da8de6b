nl:
  "":
    title: Bericht in een prompt
    description: Eén gespreksbeurt van een ingevulde prompt.
  /properties/role:
    description: Wie er aan het woord is.
  /properties/content:
    description: "Wat er wordt gezegd: één blok, geen lijst en geen losse tekst."
