nl:
  "":
    title: Taak
    description:
      Een momentopname van een verzoek dat op de achtergrond wordt afgehandeld. De uitkomst
      haal je apart op, met `tasks/result`.
  /properties/taskId:
    description: Het kenmerk voor latere `tasks/`-verzoeken, uitgegeven door de partij die het werk doet.
  /properties/status:
    description: Hoe ver het werk is.
  /properties/statusMessage:
    description: Een toelichting op de status, zoals de oorzaak van een fout.
  /properties/createdAt:
    description: Wanneer het werk is aangenomen, volgens afspraak in ISO 8601.
  /properties/lastUpdatedAt:
    description: Wanneer er voor het laatst iets aan veranderde, in dezelfde notatie.
  /properties/ttl:
    description: Het aantal milliseconden na `createdAt` waarna de taak mag worden opgeruimd. Geen
      limiet? Schrijf dan `null`; weglaten mag niet.
  /properties/pollInterval:
    description: De aanbevolen wachttijd tussen twee `tasks/get`-verzoeken, in milliseconden.
