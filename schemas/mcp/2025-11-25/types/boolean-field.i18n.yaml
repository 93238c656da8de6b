nl:
  "":
    title: Ja/nee-veld
    description: Een formulierveld dat aan of uit staat, zoals een selectievakje.
  /properties/type:
    description: Het JSON-type van het antwoord.
  /properties/title:
    description: Het label bij het veld.
  /properties/description:
    description: De hulptekst bij het veld.
  /properties/default:
    description: Wat er in het veld staat als het formulier opent.
