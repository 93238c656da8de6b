nl:
  "":
    title: Vraag via een formulier
    description:
      Parameters voor een vraag die de client als formulier toont. De antwoorden lopen via de
      client, dus geheimen horen hier niet.
  /properties/mode:
    description: Kiest voor een formulier. Geldt ook als `mode` ontbreekt.
  /properties/message:
    description: Vertelt de gebruiker wat er wordt gevraagd, en waarom.
  /properties/requestedSchema:
    description: Het formulier, als JSON Schema van één plat object.
  /properties/requestedSchema/properties/$schema:
    description: Het JSON Schema-dialect. Ontbreekt het, ga dan uit van 2020-12.
  /properties/requestedSchema/properties/type:
    description: De antwoorden vormen samen een object.
  /properties/requestedSchema/properties/properties:
    description: De velden, onder de naam die hun antwoord krijgt.
  /properties/requestedSchema/properties/required:
    description: De velden die de gebruiker niet mag overslaan.
  /properties/task:
    description: Voeg dit toe om direct een taak terug te krijgen en de uitkomst later op te halen.
  /properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
