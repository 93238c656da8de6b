nl:
  "":
    title: Verzoek-ID
    description: Koppelt een antwoord aan zijn verzoek. Client en server nummeren elk voor zich, dus
      dezelfde waarde kan in beide richtingen voorkomen. `1` en `"1"` zijn verschillende ID’s.
