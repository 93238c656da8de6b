nl:
  "":
    title: Aanvullen (verzoek)
    description: De client vraagt om suggesties terwijl de gebruiker een promptargument of
      sjabloonvariabele intypt. Er komt geen model aan te pas.
  /properties/jsonrpc:
    description: De JSON-RPC-versie, geschreven als tekst.
  /properties/id:
    description: Gekozen door de afzender; het antwoord herhaalt deze waarde.
  /properties/method:
    description: De bewerking waar het verzoek om vraagt.
  /properties/params:
    description: Wat er wordt ingetypt, en waar.
  /properties/params/properties/ref:
    description: De prompt of het sjabloon dat wordt ingevuld.
  /properties/params/properties/argument:
    description: Het veld waarin de cursor staat.
  /properties/params/properties/argument/properties/name:
    description: Om welk argument of welke variabele het gaat.
  /properties/params/properties/argument/properties/value:
    description: De tekst tot nu toe. Mag leeg zijn.
  /properties/params/properties/context:
    description: Wat er verder bekend is, om de suggesties toe te spitsen.
  /properties/params/properties/context/properties/arguments:
    description: De andere velden die al een waarde hebben, op naam.
  /properties/params/properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
