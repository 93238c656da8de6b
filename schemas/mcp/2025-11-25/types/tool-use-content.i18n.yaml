nl:
  "":
    title: Blok met een toolaanroep
    description: Een blok waarin het model tijdens sampling vraagt om een tool uit te voeren.
  /properties/type:
    description: Geeft aan wat voor blok dit is.
  /properties/id:
    description: Het kenmerk van deze aanroep; het resultaat herhaalt het in `toolUseId`.
  /properties/name:
    description: Welke van de aangeboden tools het model koos.
  /properties/input:
    description: De argumenten die het model heeft bedacht. `{}` als die er niet zijn.
  /properties/_meta:
    description: Extra gegevens buiten de vaste velden van het protocol.
