nl:
  "":
    title: Abonnement opzeggen (verzoek)
    description: De client stopt met het volgen van een resource.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: Om welke resource het gaat.
  /properties/params/properties/uri:
    description: Het adres dat aan `resources/subscribe` is meegegeven.
  /properties/params/properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
