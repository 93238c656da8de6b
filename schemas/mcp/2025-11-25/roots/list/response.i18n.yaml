nl:
  "":
    title: Hoofdmappen opvragen (antwoord)
    description: "De werkmappen van de client, in één keer: deze lijst heeft geen pagina’s."
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `roots/list`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: Het werkgebied.
  /properties/result/properties/roots:
    description: De mappen en bestanden. Mag leeg zijn.
  /properties/result/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
