nl:
  "":
    title: Implementatie
    description: Hoe een client of server zich voorstelt tijdens de handshake.
  /properties/name:
    description: De technische naam van het programma, zoals die in logs staat.
  /properties/version:
    description: De versie van het programma, niet die van het protocol.
  /properties/title:
    description: Een label voor mensen. Zonder label wordt `name` getoond.
  /properties/description:
    description: Waar het programma voor dient, in een of twee zinnen.
  /properties/websiteUrl:
    description: De website van het programma, als volledige URL.
  /properties/icons:
    description: Afbeeldingen om naast de naam te tonen.
