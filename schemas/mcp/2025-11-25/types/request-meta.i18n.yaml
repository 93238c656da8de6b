nl:
  "":
    title: Metadata van een verzoek
    description:
      Het `_meta`-object van een verzoek. Elke sleutel is toegestaan; `progressToken` heeft
      een vaste betekenis.
  /properties/progressToken:
    description: Vraagt om `notifications/progress`-berichten met dit token. Die kunnen ook uitblijven.
