nl:
  "":
    title: Initialiseren (verzoek)
    description:
      Het eerste bericht van een sessie. De client stelt zich voor, doet een voorstel voor de
      protocolversie en somt op wat hij kan.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: Het aandeel van de client in de handshake.
  /properties/params/properties/protocolVersion:
    description: De protocolversie die de client wil gebruiken, bijvoorbeeld `2025-11-25`.
  /properties/params/properties/capabilities:
    description: De optionele functies die de client biedt. `{}` als die er niet zijn.
  /properties/params/properties/clientInfo:
    description: Welk programma verbinding maakt.
  /properties/params/properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
