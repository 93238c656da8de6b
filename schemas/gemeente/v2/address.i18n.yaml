nl:
  "":
    title: Adres
    description:
      Een adres in Nederland, zoals vastgelegd in de **BAG**, de Basisregistratie Adressen en
      Gebouwen.
  /properties/street:
    description: De volledige naam van de straat, het plein of een andere openbare ruimte.
  /properties/houseNumber:
    description: Alleen het nummer, zonder letter of toevoeging.
  /properties/houseLetter:
    description: "De letter direct na het nummer: de `A` in 1A."
  /properties/houseNumberSuffix:
    description: Een verdere toevoeging, zoals `bis` of `2`.
  /properties/postcode:
    description: De postcode van het adres.
  /properties/city:
    description: De woonplaats; die hoeft niet dezelfde naam te hebben als de gemeente.
  /properties/bagId:
    description: De sleutel van dit adres in de BAG.
  /properties/country:
    description: De landcode volgens ISO 3166-1. Buitenlandse adressen worden niet ondersteund.
  /properties/location:
    description: De plek op de kaart, in WGS 84.
  /properties/location/properties/latitude:
    description: Graden noorderbreedte.
  /properties/location/properties/longitude:
    description: Graden oosterlengte.
  /$defs/postcode:
    title: Postcode
    description: Vier cijfers en twee hoofdletters, **zonder** spatie.
  /$defs/bagId:
    title: BAG-identificatie
    description: "Zestien cijfers: de gemeentecode (vier), `20` voor een nummeraanduiding en een
      volgnummer (tien)."
