nl:
  "":
    title: Vraag afgehandeld (notificatie)
    description: De server meldt dat de gebruiker klaar is op de webpagina, zodat de client verder kan.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/method:
    description: De gebeurtenis die wordt gemeld. Er volgt geen antwoord.
  /properties/params:
    description: Welke stap is afgerond.
  /properties/params/properties/elicitationId:
    description: Het `elicitationId` dat bij het adres van de pagina zat.
