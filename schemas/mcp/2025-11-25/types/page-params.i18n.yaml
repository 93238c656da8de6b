nl:
  "":
    title: Paginaparameters
    description: De `params` die alle lijstverzoeken gemeen hebben.
  /properties/cursor:
    description: De `nextCursor` van de vorige pagina. Laat het veld weg om vooraan te beginnen.
  /properties/_meta:
    description: Extra gegevens over het verzoek, zoals een voortgangstoken.
