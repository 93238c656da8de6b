nl:
  "":
    title: Hoofdmappen opvragen (verzoek)
    description: De server vraagt de client in welke mappen hij hoort te werken.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: "Ontbreekt meestal: er valt alleen metadata mee te geven."
  /properties/params/properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
