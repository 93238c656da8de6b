nl:
  "":
    title: Rol
    description: "Een partij in het gesprek: de mens (`user`) of het model (`assistant`). De rol
      `system` bestaat niet."
