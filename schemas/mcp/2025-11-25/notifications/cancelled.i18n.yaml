nl:
  "":
    title: Geannuleerd (notificatie)
    description:
      De afzender trekt een eigen verzoek in. Het antwoord kan al onderweg zijn. Gebruik voor
      een taak `tasks/cancel`.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/method:
    description: De gebeurtenis die wordt gemeld. Er volgt geen antwoord.
  /properties/params:
    description: Wat er wordt ingetrokken, en waarom.
  /properties/params/properties/requestId:
    description: Het `id` van het ingetrokken verzoek.
  /properties/params/properties/reason:
    description: De reden, in woorden die in een log passen.
  /properties/params/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
