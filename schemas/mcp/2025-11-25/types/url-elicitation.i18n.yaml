nl:
  "":
    title: Vraag via een webpagina
    description:
      Parameters voor een stap die de gebruiker in een browser zet, buiten het zicht van de
      client, zoals inloggen of betalen.
  /properties/mode:
    description: Kiest voor een webpagina.
  /properties/message:
    description: Vertelt de gebruiker wat er wordt gevraagd, en waarom.
  /properties/url:
    description: De pagina om te openen.
  /properties/elicitationId:
    description: Het kenmerk van deze stap; `notifications/elicitation/complete` herhaalt het.
  /properties/task:
    description: Voeg dit toe om direct een taak terug te krijgen en de uitkomst later op te halen.
  /properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
