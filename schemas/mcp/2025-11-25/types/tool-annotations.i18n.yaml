nl:
  "":
    title: Annotaties van een tool
    description: Wat een server beweert over de neveneffecten van een tool. Niets dwingt af dat dit klopt.
  /properties/title:
    description: Een label voor als de tool zelf geen `title` heeft.
  /properties/readOnlyHint:
    description: De tool kijkt alleen en verandert niets.
  /properties/destructiveHint:
    description: De tool kan iets overschrijven of verwijderen. Niet van belang bij een tool die alleen leest.
  /properties/idempotentHint:
    description: Een aanroep herhalen kan geen kwaad. Niet van belang bij een tool die alleen leest.
  /properties/openWorldHint:
    description: De tool komt buiten het eigen systeem, bijvoorbeeld op het web.
