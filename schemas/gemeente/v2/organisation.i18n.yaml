nl:
  "":
    title: Organisatie
    description: Een bedrijf, stichting of vereniging in het Handelsregister van de [Kamer van
      Koophandel (KvK)](https://www.kvk.nl).
  /properties/type:
    description: Onderscheidt een persoon van een organisatie.
  /properties/kvkNumber:
    description: Het achtcijferige nummer van de inschrijving in het Handelsregister.
  /properties/rsin:
    description:
      Het negencijferige RSIN van een rechtspersoon of samenwerkingsverband. Een eenmanszaak
      heeft er geen.
  /properties/branchNumber:
    description: Het twaalfcijferige vestigingsnummer van de betrokken vestiging.
  /properties/name:
    description: De naam waaronder de organisatie staat ingeschreven.
  /properties/legalForm:
    description: De rechtsvorm, voluit of als gangbare afkorting.
  /properties/address:
    description: Het bezoekadres.
  /properties/representatives:
    description: De personen die namens de organisatie mogen optreden.
  /properties/email:
    description: Het e-mailadres voor berichten over een zaak.
  /properties/phone:
    description: Een telefoonnummer in internationale notatie, met `+` vooraan en zonder spaties.
  /properties/fax:
    description: "Het faxnummer. De gemeente verstuurt geen faxen meer: gebruik `email`."
  /properties/website:
    description: De openbare website.
