import type { compatibility as en } from "../en/compatibility";

export const compatibility: typeof en = {
  budget: () => "De schema's laten te veel combinaties toe om ze allemaal na te gaan.",
  "too-deep": () => "Het antwoord zit in gegevens die te diep genest zijn om te volgen.",
  "too-large": () => "Een voorbeeld dat het verschil laat zien, zou te groot worden.",
  loop: () => "Verwijzingen voor één waarde lopen rond of vormen een te lange keten.",
  reference: (reference) =>
    `Het antwoord hangt af van \`${reference}\`, dat in het register ontbreekt of onleesbaar is.`,
  "invalid-pattern": (pattern) =>
    `Het antwoord hangt af van \`${pattern}\`, en dat is geen geldige reguliere expressie.`,
  pattern: (pattern) =>
    `Het antwoord hangt af van het patroon \`${pattern}\`, dat te ingewikkeld is om te vergelijken.`,
  format: (format) =>
    `Het antwoord hangt af van hoe het formaat \`${format}\` samengaat met de andere regels voor de tekst.`,
  numbers: () => "Het antwoord hangt af van getallen die te groot of te precies zijn om exact te noteren.",
  items: () => "De regels voor de items van een array leverden geen voorbeeld en ook geen tegenspraak op.",
  properties: () =>
    "De regels voor de eigenschappen van een object leverden geen voorbeeld en ook geen tegenspraak op.",
  unconfirmed: () => "Er is een mogelijk voorbeeld gevonden, maar de validator heeft het niet bevestigd.",
};
