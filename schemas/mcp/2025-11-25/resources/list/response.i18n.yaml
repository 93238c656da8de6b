nl:
  "":
    title: Resources opvragen (antwoord)
    description: "Eén pagina met resources van de server: namen en adressen, zonder de inhoud."
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `resources/list`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: Een pagina met resources.
  /properties/result/properties/resources:
    description: De resources op deze pagina. Mag leeg zijn.
  /properties/result/properties/nextCursor:
    description:
      Stuur dit mee als `cursor` voor de volgende pagina. Op de laatste pagina ontbreekt het
      veld; `null` mag niet.
  /properties/result/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
