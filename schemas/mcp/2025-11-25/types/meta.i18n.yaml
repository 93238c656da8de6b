nl:
  "":
    title: Metadata
    description:
      Het vrij in te vullen `_meta`-object, voor tracing en uitbreidingen. Sleutels beginnen
      meestal met een omgekeerde domeinnaam, zoals in `com.example/trace`.
