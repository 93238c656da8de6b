nl:
  "":
    title: Taakstatus opvragen (antwoord)
    description: Hoe de taak er nu voor staat. De uitkomst komt van `tasks/result`.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `tasks/get`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: De velden van de taak, direct in dit object en niet onder `task`.
  /properties/result/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
