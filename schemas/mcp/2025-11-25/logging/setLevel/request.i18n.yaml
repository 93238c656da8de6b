nl:
  "":
    title: Logniveau instellen (verzoek)
    description: De client kiest hoeveel hij van het logboek van de server te zien krijgt.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: De nieuwe drempel.
  /properties/params/properties/level:
    description: Het lichtste niveau dat nog moet worden verstuurd.
  /properties/params/properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
