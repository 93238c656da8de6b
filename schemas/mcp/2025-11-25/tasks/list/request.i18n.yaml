nl:
  "":
    title: Taken opvragen (verzoek)
    description: Vraagt de andere partij welke taken die nog bewaart. Zowel client als server kan dit sturen.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: Alleen nodig om een volgende pagina op te vragen.
