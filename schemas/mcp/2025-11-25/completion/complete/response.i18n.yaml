nl:
  "":
    title: Aanvullen (antwoord)
    description: De suggesties van de server voor het veld dat wordt ingetypt.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `completion/complete`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: De uitkomst van de zoekactie.
  /properties/result/properties/completion:
    description: De suggesties, en of dat ze allemaal zijn.
  /properties/result/properties/completion/properties/values:
    description: De suggesties, de beste eerst. Het protocol staat er 100 toe; dit schema telt ze niet.
  /properties/result/properties/completion/properties/total:
    description: Hoeveel treffers er zijn, meegestuurd of niet.
  /properties/result/properties/completion/properties/hasMore:
    description: Waar als er treffers zijn weggelaten.
  /properties/result/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
