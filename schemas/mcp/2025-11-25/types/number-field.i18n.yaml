nl:
  "":
    title: Getalveld
    description: Een formulierveld voor een getal, al dan niet geheel.
  /properties/type:
    description: Het JSON-type van het antwoord.
  /properties/title:
    description: Het label bij het veld.
  /properties/description:
    description: De hulptekst bij het veld.
  /properties/minimum:
    description: Het laagste toegestane antwoord.
  /properties/maximum:
    description: Het hoogste toegestane antwoord.
  /properties/default:
    description: Wat er in het veld staat als het formulier opent.
