nl:
  "":
    title: Meerkeuzeveld
    description:
      Een formulierveld waarin de gebruiker meerdere waarden kan aanvinken. Het antwoord is
      een lijst met teksten.
  /anyOf/0:
    title: Alleen waarden
  /anyOf/0/properties/type:
    description: Het JSON-type van het antwoord.
  /anyOf/0/properties/title:
    description: Het label bij het veld.
  /anyOf/0/properties/description:
    description: De hulptekst bij het veld.
  /anyOf/0/properties/items:
    description: Wat er kan worden aangevinkt.
  /anyOf/0/properties/items/properties/type:
    description: Elke waarde is tekst.
  /anyOf/0/properties/items/properties/enum:
    description: De waarden om uit te kiezen.
  /anyOf/0/properties/minItems:
    description: Het kleinste toegestane aantal keuzes.
  /anyOf/0/properties/maxItems:
    description: Het grootste toegestane aantal keuzes.
  /anyOf/0/properties/default:
    description: Wat er in het veld staat als het formulier opent.
  /anyOf/1:
    title: Opties met label
  /anyOf/1/properties/type:
    description: Het JSON-type van het antwoord.
  /anyOf/1/properties/title:
    description: Het label bij het veld.
  /anyOf/1/properties/description:
    description: De hulptekst bij het veld.
  /anyOf/1/properties/items:
    description: Wat er kan worden aangevinkt.
  /anyOf/1/properties/items/properties/anyOf:
    description: De keuzes, elk met een waarde en een label.
  /anyOf/1/properties/minItems:
    description: Het kleinste toegestane aantal keuzes.
  /anyOf/1/properties/maxItems:
    description: Het grootste toegestane aantal keuzes.
  /anyOf/1/properties/default:
    description: Wat er in het veld staat als het formulier opent.
