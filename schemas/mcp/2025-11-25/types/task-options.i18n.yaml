nl:
  "":
    title: Taakopties
    description: De parameter `task`, die van een verzoek achtergrondwerk maakt. `{}` is al genoeg.
  /properties/ttl:
    description: Hoeveel milliseconden de afzender de taak bewaard wil hebben. De ontvanger beslist.
