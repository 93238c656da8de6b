nl:
  "":
    title: Bericht genereren (verzoek)
    description: De server leent het taalmodel van de client om een bericht te laten schrijven. De
      gebruiker moet dat soms eerst goedkeuren, dus het antwoord kan even duren.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: Het gesprek en de instellingen voor het model.
  /properties/params/properties/messages:
    description: Het gesprek tot nu toe, het oudste bericht eerst.
  /properties/params/properties/maxTokens:
    description: De maximale lengte van het antwoord, in tokens.
  /properties/params/properties/systemPrompt:
    description: Vaste instructies voor het model. De client mag ze aanpassen of weglaten.
  /properties/params/properties/modelPreferences:
    description: Waar het model op gekozen moet worden.
  /properties/params/properties/includeContext:
    description:
      Van wie de client context moet toevoegen. Voor alles behalve `none` is de mogelijkheid
      `sampling.context` nodig.
  /properties/params/properties/temperature:
    description: Hoe vrij het model mag formuleren. De schaal hangt af van het model.
  /properties/params/properties/stopSequences:
    description: Teksten waarbij het antwoord stopt zodra het model ze schrijft.
  /properties/params/properties/tools:
    description: Tools die het model krijgt aangeboden. Hiervoor is de mogelijkheid `sampling.tools` nodig.
  /properties/params/properties/toolChoice:
    description: Hoe vrij het model is in het gebruik van die tools.
  /properties/params/properties/toolChoice/properties/mode:
    description:
      Bij `auto` kiest het model zelf of het een tool aanroept, bij `required` moet het en
      bij `none` mag het niet.
  /properties/params/properties/metadata:
    description: Instellingen die alleen de leverancier van het model begrijpt. Niet hetzelfde als `_meta`.
  /properties/params/properties/task:
    description: Voeg dit toe om direct een taak terug te krijgen en de uitkomst later op te halen.
  /properties/params/properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
