nl:
  "":
    title: Persoon
    description: Een inwoner of andere particulier die met de gemeente te maken heeft. De gegevens
      volgen de **BRP**, de Basisregistratie Personen.
  /properties/type:
    description: Onderscheidt een persoon van een organisatie.
  /properties/bsn:
    description: Het nummer waaronder deze persoon bij de overheid bekend is.
  /properties/givenNames:
    description: Alle voornamen voluit, gescheiden door spaties.
  /properties/familyNamePrefix:
    description: Het voorvoegsel, zoals *van* of *de*; staat apart vanwege het sorteren.
  /properties/familyName:
    description: De geslachtsnaam, zonder voorvoegsel.
  /properties/dateOfBirth:
    description: De geboortedatum, voor zover bekend.
  /properties/dateOfBirth/anyOf/0:
    title: Volledige datum
  /properties/dateOfBirth/anyOf/1:
    title: Jaar, of jaar en maand
  /properties/address:
    description: Het adres waarop de persoon staat ingeschreven.
  /properties/email:
    description: Het e-mailadres voor berichten over een zaak.
  /properties/phone:
    description: Een telefoonnummer in internationale notatie, met `+` vooraan en zonder spaties.
  /properties/contactPreference:
    description: Hoe de persoon bericht wil krijgen. Bij `email` is het veld `email` verplicht.
  /if/properties/contactPreference:
    description: De persoon wil bericht per e-mail.
  /$defs/bsn:
    title: Burgerservicenummer (BSN)
    description: Negen cijfers, als tekst zodat een voorloopnul behouden blijft. Dit schema voert de
      elfproef **niet** uit.
