nl:
  "":
    title: Abonneren (verzoek)
    description: De client gaat een resource volgen. Wijzigingen komen daarna binnen als
      `notifications/resources/updated`.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: Om welke resource het gaat.
  /properties/params/properties/uri:
    description: Het adres om te volgen.
  /properties/params/properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
