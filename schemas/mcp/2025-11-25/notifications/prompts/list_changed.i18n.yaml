nl:
  "":
    title: Lijst met prompts gewijzigd (notificatie)
    description: De server meldt dat een eerder antwoord op `prompts/list` verouderd is. Wat er is
      veranderd, staat er niet bij.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/method:
    description: De gebeurtenis die wordt gemeld. Er volgt geen antwoord.
  /properties/params:
    description: "Ontbreekt meestal: er valt alleen metadata mee te geven."
  /properties/params/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
