nl:
  "":
    title: Argument van een prompt
    description: Een open plek in een prompt die de gebruiker invult. De waarde is altijd tekst.
  /properties/name:
    description: De sleutel in de `arguments` van `prompts/get`.
  /properties/title:
    description: Een label voor mensen. Zonder label wordt `name` getoond.
  /properties/description:
    description: Wat er moet worden ingevuld.
  /properties/required:
    description: Waar als de prompt niet zonder kan.
