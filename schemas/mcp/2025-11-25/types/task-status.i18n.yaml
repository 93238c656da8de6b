nl:
  "":
    title: Taakstatus
    description:
      Hoe een taak ervoor staat. `working` en `input_required` zijn tijdelijk; `completed`,
      `failed` en `cancelled` (met dubbele l) zijn definitief.
