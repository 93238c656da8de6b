nl:
  "":
    title: Prompt
    description:
      Een kant-en-klaar begin van een gesprek dat de gebruiker kan kiezen, vaak getoond als
      slash-commando.
  /properties/name:
    description: De naam om te gebruiken in `prompts/get`.
  /properties/title:
    description: Een label voor mensen. Zonder label wordt `name` getoond.
  /properties/description:
    description: Waar de prompt bij helpt.
  /properties/arguments:
    description: De plekken om in te vullen.
  /properties/icons:
    description: Afbeeldingen om naast de naam te tonen.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
