nl:
  "":
    title: Formulierveld
    description: Eén vraag op een formulier, geschreven in een klein deel van JSON Schema. Geneste
      objecten zijn niet mogelijk.
