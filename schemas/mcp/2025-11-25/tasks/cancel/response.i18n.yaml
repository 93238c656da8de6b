nl:
  "":
    title: Taak annuleren (antwoord)
    description: De taak zoals die ervoor staat na het afbreken.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `tasks/cancel`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: De velden van de taak, direct in dit object en niet onder `task`.
  /properties/result/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
