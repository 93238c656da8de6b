nl:
  "":
    title: Resource lezen (verzoek)
    description: De client haalt de gegevens achter een adres op.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: Om welke resource het gaat.
  /properties/params/properties/uri:
    description: Een adres uit `resources/list`, een verwijzing of een ingevuld sjabloon. Een los
      bestandspad volstaat niet.
  /properties/params/properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
