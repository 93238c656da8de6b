nl:
  "":
    title: Gebruiker iets vragen (verzoek)
    description:
      De server heeft iets van de gebruiker nodig en laat de client een formulier tonen of
      een webpagina openen.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: De vraag. Het veld `mode` bepaalt welke andere velden nodig zijn.
