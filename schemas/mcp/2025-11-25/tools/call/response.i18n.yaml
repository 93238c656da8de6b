nl:
  "":
    title: Tool aanroepen (antwoord)
    description: Wat een tool heeft opgeleverd. Ook een fout in de tool zelf komt hier binnen,
      gemarkeerd met `isError`, zodat het model erop kan reageren.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `tools/call`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: De uitkomst zelf of, als het verzoek `task` bevatte, de taak die de uitkomst gaat opleveren.
  /properties/result/anyOf/0:
    title: Toolresultaat
  /properties/result/anyOf/0/properties/content:
    description: De uitvoer, in blokken die het model kan lezen. Ook nodig naast `structuredContent`.
  /properties/result/anyOf/0/properties/structuredContent:
    description: De uitvoer als JSON-object. Die moet voldoen aan het `outputSchema` van de tool, als dat er is.
  /properties/result/anyOf/0/properties/isError:
    description: Waar als de tool is mislukt; in `content` staat dan waarom.
  /properties/result/anyOf/0/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
  /properties/result/anyOf/1:
    title: Aangemaakte taak
