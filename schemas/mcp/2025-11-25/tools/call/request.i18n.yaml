nl:
  "":
    title: Tool aanroepen (verzoek)
    description: De client laat de server een van zijn tools uitvoeren.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: Welke tool moet worden uitgevoerd, en waarmee.
  /properties/params/properties/name:
    description: De `name` van de tool, precies zoals `tools/list` die gaf.
  /properties/params/properties/arguments:
    description:
      De invoer, die moet voldoen aan het `inputSchema` van de tool. Een object, geen tekst
      met JSON erin.
  /properties/params/properties/task:
    description: Voeg dit toe om direct een taak terug te krijgen en de uitkomst later op te halen.
  /properties/params/properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
