nl:
  "":
    title: Zaak
    description: >-
      Een hoeveelheid werk met een duidelijke aanleiding en uitkomst, zoals de aanvraag van een
      vergunning.


      Bij een **afgehandelde** zaak zijn ook verplicht:


      - `closedOn`, de dag van afronding;

      - `outcome`, wat er is besloten.
  /properties/id:
    description: De technische sleutel, toegekend door het zaaksysteem.
  /properties/caseNumber:
    description: "Het kenmerk in brieven: `ZAAK`, het jaar en een volgnummer."
  /properties/caseType:
    description: Het zaaktype; dat bepaalt de procedure en de termijn.
  /properties/summary:
    description: Eén regel over het onderwerp van de zaak. Zet er geen persoonsgegevens in.
  /properties/status:
    description: Hoe ver de behandeling is.
  /properties/channel:
    description: Via welk kanaal de zaak is binnengekomen.
  /properties/applicant:
    description: Voor wie de zaak loopt. Het veld `type` geeft aan of dat een persoon of een organisatie is.
  /properties/location:
    description: De plek waar het om gaat, als dat niet het adres van de aanvrager is.
  /properties/confidentiality:
    description: Wie de zaak mag inzien.
  /properties/registeredAt:
    description: Wanneer de zaak is geregistreerd, met tijdzone.
  /properties/dueDate:
    description: De laatste dag waarop een besluit nog op tijd is.
  /properties/closedOn:
    description: De dag waarop de zaak is afgerond.
  /properties/outcome:
    description: Hoe de zaak is afgelopen.
  /properties/feeInCents:
    description: De leges in eurocenten. Vervangt `fee`, dat in euro’s was.
  /properties/documents:
    description: De stukken in het zaakdossier.
  /if/properties/status:
    description: De zaak is afgehandeld.
  /$defs/status:
    title: Zaakstatus
    description: De fasen die een zaak doorloopt.
  /$defs/status/oneOf/0:
    title: Ontvangen
    description: Geregistreerd, maar nog niet opgepakt.
  /$defs/status/oneOf/1:
    title: In behandeling
    description: Een behandelaar beoordeelt de zaak.
  /$defs/status/oneOf/2:
    title: Opgeschort
    description: Wacht op de aanvrager; de termijn loopt niet door.
  /$defs/status/oneOf/3:
    title: Afgehandeld
    description: Afgerond, en de aanvrager heeft bericht gehad.
  /$defs/document:
    title: Document
    description: Een bestand dat bij een zaak hoort.
  /$defs/document/properties/name:
    description: De naam in het zaakdossier.
  /$defs/document/properties/url:
    description: Waar het te downloaden is.
  /$defs/document/properties/mediaType:
    description: Het bestandsformaat, als mediatype.
