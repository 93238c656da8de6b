nl:
  "":
    title: Prompt ophalen (verzoek)
    description: De client laat de server een prompt invullen.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: Welke prompt, en wat er op de open plekken komt.
  /properties/params/properties/name:
    description: De `name` van de prompt, precies zoals `prompts/list` die gaf.
  /properties/params/properties/arguments:
    description: "De waarden per argumentnaam. Alleen tekst: zet getallen dus tussen aanhalingstekens."
  /properties/params/properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
