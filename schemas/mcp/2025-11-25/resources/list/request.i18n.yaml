nl:
  "":
    title: Resources opvragen (verzoek)
    description: De client vraagt welke bestanden en andere gegevens de server kan leveren.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: Alleen nodig om een volgende pagina op te vragen.
