nl:
  "":
    title: Voortgangstoken
    description:
      Een waarde die de afzender van een verzoek zelf kiest om de voortgangsmeldingen over
      dat verzoek te herkennen.
