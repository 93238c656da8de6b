nl:
  "":
    title: Mogelijkheden van de server
    description:
      Wat een client van deze server mag vragen. Kijk eerst hier als een aanroep terugkomt
      met ‘method not found’.
  /properties/tools:
    description: Aanwezig als `tools/list` en `tools/call` beschikbaar zijn.
  /properties/tools/properties/listChanged:
    description: Waar als na een wijziging `notifications/tools/list_changed` wordt verstuurd.
  /properties/prompts:
    description: Aanwezig als `prompts/list` en `prompts/get` beschikbaar zijn.
  /properties/prompts/properties/listChanged:
    description: Waar als na een wijziging `notifications/prompts/list_changed` wordt verstuurd.
  /properties/resources:
    description: Aanwezig als resources kunnen worden opgevraagd en gelezen.
  /properties/resources/properties/subscribe:
    description: Waar als `resources/subscribe` beschikbaar is.
  /properties/resources/properties/listChanged:
    description: Waar als na een wijziging `notifications/resources/list_changed` wordt verstuurd.
  /properties/logging:
    description: Aanwezig als er logregels kunnen binnenkomen via `notifications/message`.
  /properties/completions:
    description: Aanwezig als `completion/complete` wordt ondersteund.
  /properties/tasks:
    description: Aanwezig als deze partij verzoeken op de achtergrond kan afhandelen.
  /properties/tasks/properties/list:
    description: Aanwezig als `tasks/list` wordt ondersteund.
  /properties/tasks/properties/cancel:
    description: Aanwezig als `tasks/cancel` wordt ondersteund.
  /properties/tasks/properties/requests:
    description: De methoden die `task` accepteren, genest volgens de delen van hun naam.
  /properties/tasks/properties/requests/properties/tools:
    description: Ondersteuning voor taken bij de `tools/`-methoden.
  /properties/tasks/properties/requests/properties/tools/properties/call:
    description: Aanwezig als `tools/call` als taak kan worden uitgevoerd.
  /properties/experimental:
    description: Functies buiten de standaard, op naam, elk met een object met instellingen.
