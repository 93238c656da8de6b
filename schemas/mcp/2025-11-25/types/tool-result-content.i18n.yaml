nl:
  "":
    title: Blok met een toolresultaat
    description: Een blok dat het model tijdens sampling de uitvoer geeft van een tool waar het om vroeg.
  /properties/type:
    description: Geeft aan wat voor blok dit is.
  /properties/toolUseId:
    description: Het `id` van het `tool_use`-blok waar dit bij hoort.
  /properties/content:
    description: De uitvoer, in blokken die het model kan lezen. Ook nodig naast `structuredContent`.
  /properties/structuredContent:
    description: De uitvoer als JSON-object. Die moet voldoen aan het `outputSchema` van de tool, als dat er is.
  /properties/isError:
    description: Waar als de tool is mislukt; in `content` staat dan waarom.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
