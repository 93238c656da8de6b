nl:
  "":
    title: Logniveau
    description: "Hoe ernstig een logregel is: de acht syslog-niveaus, van `debug` tot en met
      `emergency`. Schrijf `warning` voluit; `warn` wordt geweigerd."
