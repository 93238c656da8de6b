nl:
  "":
    title: Resourcesjablonen opvragen (antwoord)
    description: Eén pagina met adrespatronen van de server.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `resources/templates/list`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: Een pagina met sjablonen.
  /properties/result/properties/resourceTemplates:
    description: De sjablonen op deze pagina. Mag leeg zijn.
  /properties/result/properties/nextCursor:
    description:
      Stuur dit mee als `cursor` voor de volgende pagina. Op de laatste pagina ontbreekt het
      veld; `null` mag niet.
  /properties/result/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
