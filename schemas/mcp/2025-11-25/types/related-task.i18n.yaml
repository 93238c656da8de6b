nl:
  "":
    title: Bijbehorende taak
    description:
      Markeert een bericht als onderdeel van een taak. Het staat in `_meta`, onder de sleutel
      `io.modelcontextprotocol/related-task`; de berichtschema’s controleren het niet.
  /properties/taskId:
    description: Het `taskId` dat bij het aanmaken van de taak is uitgegeven.
