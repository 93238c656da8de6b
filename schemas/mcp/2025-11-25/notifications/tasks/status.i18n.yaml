nl:
  "":
    title: Taakstatus (notificatie)
    description:
      Een taak heeft een andere status gekregen. Deze melding is niet verplicht, dus blijf
      peilen met `tasks/get`.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/method:
    description: De gebeurtenis die wordt gemeld. Er volgt geen antwoord.
  /properties/params:
    description: De velden van de taak, direct in dit object en niet onder `task`.
  /properties/params/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
