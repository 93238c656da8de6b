nl:
  "":
    title: Schema van een tool
    description: Het JSON Schema dat een tool publiceert voor zijn invoer of uitvoer. Alleen het
      bovenste niveau wordt hier gecontroleerd; andere sleutelwoorden zijn toegestaan.
  /properties/$schema:
    description: Het JSON Schema-dialect. Ontbreekt het, ga dan uit van 2020-12.
  /properties/type:
    description: Altijd `object`, ook bij een tool zonder argumenten.
  /properties/properties:
    description: "Een schema per veld. Dat moet een object zijn: `true` en `false` worden geweigerd."
  /properties/required:
    description: De velden die niet mogen ontbreken.
