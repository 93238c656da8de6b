nl:
  "":
    title: Tekstveld
    description: Een formulierveld voor vrije tekst.
  /properties/type:
    description: Het JSON-type van het antwoord.
  /properties/title:
    description: Het label bij het veld.
  /properties/description:
    description: De hulptekst bij het veld.
  /properties/format:
    description: Een notatie die de tekst moet volgen. Alleen deze vier bestaan hier.
  /properties/minLength:
    description: Het kleinste toegestane aantal tekens.
  /properties/maxLength:
    description: Het grootste toegestane aantal tekens.
  /properties/default:
    description: Wat er in het veld staat als het formulier opent.
