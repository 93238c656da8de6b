nl:
  "":
    title: Initialiseren (antwoord)
    description: De reactie van de server op de handshake. Hiermee liggen de protocolversie en de
      functies voor de rest van de sessie vast.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `initialize`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: Het aandeel van de server in de handshake.
  /properties/result/properties/protocolVersion:
    description: De protocolversie die vanaf nu geldt. Wijkt die af van het voorstel, dan kan de client afhaken.
  /properties/result/properties/capabilities:
    description: De optionele functies die de server biedt.
  /properties/result/properties/serverInfo:
    description: Welk programma antwoordt.
  /properties/result/properties/instructions:
    description: Aanwijzingen voor het model over het werken met deze server.
  /properties/result/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
