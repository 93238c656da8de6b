nl:
  "":
    title: Taakresultaat ophalen (antwoord)
    description:
      Het resultaat dat het oorspronkelijke verzoek zonder `task` zou hebben gehad. De vorm
      hangt van dat verzoek af, dus elk object is hier geldig.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Het `id` van het `tasks/result`-verzoek waar dit antwoord bij hoort.
  /properties/result:
    description: "De uitkomst: bij een `tools/call`-taak is dat een toolresultaat."
  /properties/result/properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
