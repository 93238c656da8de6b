nl:
  "":
    title: Keuzeveld
    description: Een formulierveld waarin de gebruiker één waarde uit een lijst kiest.
  /anyOf/0:
    title: Alleen waarden
  /anyOf/0/properties/type:
    description: Het JSON-type van het antwoord.
  /anyOf/0/properties/title:
    description: Het label bij het veld.
  /anyOf/0/properties/description:
    description: De hulptekst bij het veld.
  /anyOf/0/properties/enum:
    description: De waarden om uit te kiezen.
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
  /anyOf/1/properties/oneOf:
    description: De keuzes, elk met een waarde en een label.
  /anyOf/1/properties/default:
    description: Wat er in het veld staat als het formulier opent.
  /anyOf/2:
    title: Labels in een aparte lijst
  /anyOf/2/properties/type:
    description: Het JSON-type van het antwoord.
  /anyOf/2/properties/title:
    description: Het label bij het veld.
  /anyOf/2/properties/description:
    description: De hulptekst bij het veld.
  /anyOf/2/properties/enum:
    description: De waarden om uit te kiezen.
  /anyOf/2/properties/enumNames:
    description: Een label per waarde, in dezelfde volgorde. De oudere notatie; `oneOf` vervangt die.
  /anyOf/2/properties/default:
    description: Wat er in het veld staat als het formulier opent.
