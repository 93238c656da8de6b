nl:
  "":
    title: Mogelijkheden van de client
    description:
      Wat een server van deze client mag vragen. Een functie zet je aan met een object, vaak
      alleen `{}`, en niet met `true`.
  /properties/roots:
    description: Aanwezig als de client `roots/list` beantwoordt.
  /properties/roots/properties/listChanged:
    description: Waar als na een wijziging `notifications/roots/list_changed` wordt verstuurd.
  /properties/sampling:
    description: Aanwezig als de client `sampling/createMessage` beantwoordt.
  /properties/sampling/properties/context:
    description: Aanwezig als `includeContext` iets anders mag zijn dan `none`.
  /properties/sampling/properties/tools:
    description: Aanwezig als een samplingverzoek tools aan het model mag aanbieden.
  /properties/elicitation:
    description: "Aanwezig als de client `elicitation/create` beantwoordt. Een leeg object betekent:
      alleen formulieren."
  /properties/elicitation/properties/form:
    description: Aanwezig als de client een formulier kan tonen.
  /properties/elicitation/properties/url:
    description: Aanwezig als de client de gebruiker naar een webpagina kan sturen.
  /properties/tasks:
    description: Aanwezig als deze partij verzoeken op de achtergrond kan afhandelen.
  /properties/tasks/properties/list:
    description: Aanwezig als `tasks/list` wordt ondersteund.
  /properties/tasks/properties/cancel:
    description: Aanwezig als `tasks/cancel` wordt ondersteund.
  /properties/tasks/properties/requests:
    description: De methoden die `task` accepteren, genest volgens de delen van hun naam.
  /properties/tasks/properties/requests/properties/sampling:
    description: Ondersteuning voor taken bij de `sampling/`-methoden.
  /properties/tasks/properties/requests/properties/sampling/properties/createMessage:
    description: Aanwezig als `sampling/createMessage` als taak kan worden uitgevoerd.
  /properties/tasks/properties/requests/properties/elicitation:
    description: Ondersteuning voor taken bij de `elicitation/`-methoden.
  /properties/tasks/properties/requests/properties/elicitation/properties/create:
    description: Aanwezig als `elicitation/create` als taak kan worden uitgevoerd.
  /properties/experimental:
    description: Functies buiten de standaard, op naam, elk met een object met instellingen.
