nl:
  "":
    title: Tool
    description: Een functie die een model kan laten uitvoeren, met het schema waaraan de argumenten
      moeten voldoen.
  /properties/name:
    description: De naam om te gebruiken in `tools/call`.
  /properties/title:
    description: Een label voor mensen. Het gaat voor op `annotations.title` en `name`.
  /properties/description:
    description: Vertelt het model wat de tool doet en wanneer die van pas komt.
  /properties/inputSchema:
    description: Het schema voor de `arguments` van een aanroep.
  /properties/outputSchema:
    description: Het schema voor de `structuredContent` van een resultaat.
  /properties/annotations:
    description: Beweringen over de neveneffecten van de tool.
  /properties/execution:
    description: Hoe de tool kan worden uitgevoerd.
  /properties/execution/properties/taskSupport:
    description: Of `task` in een aanroep verboden, toegestaan of verplicht is.
  /properties/icons:
    description: Afbeeldingen om naast de naam te tonen.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
