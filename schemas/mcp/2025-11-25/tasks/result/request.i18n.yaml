nl:
  "":
    title: Taakresultaat ophalen (verzoek)
    description: Haalt de uitkomst van een taak op. Het antwoord komt pas als de taak is afgelopen.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: Om welke taak het gaat.
  /properties/params/properties/taskId:
    description: Het `taskId` dat bij het aanmaken van de taak is uitgegeven.
