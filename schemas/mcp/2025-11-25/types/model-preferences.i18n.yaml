nl:
  "":
    title: Modelvoorkeuren
    description: De wensen van een server over welk model antwoordt. De client heeft het laatste woord.
  /properties/hints:
    description: Modellen om te proberen, met de favoriet voorop.
  /properties/hints/items/properties/name:
    description: De naam van een model, of een deel daarvan.
  /properties/costPriority:
    description: Het gewicht van een lage prijs, van 0 (geen) tot 1 (doorslaggevend).
  /properties/speedPriority:
    description: Het gewicht van een snel antwoord, van 0 (geen) tot 1 (doorslaggevend).
  /properties/intelligencePriority:
    description: Het gewicht van een krachtig model, van 0 (geen) tot 1 (doorslaggevend).
