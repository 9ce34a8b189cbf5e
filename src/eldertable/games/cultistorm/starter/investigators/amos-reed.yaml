name: Amos Reed
title: Sexton
icon: shovel
art: man, old, ruddy, gaunt, hook-nosed, stern, white short, stubble, black wide-hat, brown coat, shovel, graves, green
flavour: What he buries stays buried. He wards the streets, shields his friends and shuts gates for good.
fights: melee

knowledge:
  - name: Hallowed Ground
    flavour: He knows to the inch where the blessing stops.
    abilities: [{bonus: ignore location symbol}, {use: {protect: an investigator here}}]
  - name: Beat the Bounds
    flavour: Once round the parish with a willow stick, as his father did.
    abilities: [{use: {ward: here}}, {gives: star}]
  - name: Six Feet Down
    flavour: He pats it flat with the back of the spade.
    abilities:
      - when: you seal a location
        do: [{heal: 1, who: everyone}, {gain_trophies: 1}]
      - gives: any

deck:
  - name: Iron Railing
    icon: sword
    flavour: The churchyard can spare one.
    symbol: shield or star
    combat: [{gives: shield or star or planet}, {bonus: ignore location symbol}]
    copies: 3
  - name: Line of Salt
    icon: snow
    flavour: He buys it by the hundredweight, and the grocer thinks that he has slugs.
    symbol: planet
    support: {ward: here}
    combat: {gives: tentacle or eye}
    copies: 2
  - name: Grave Goods
    icon: coffin
    flavour: She will not be needing it, and she always liked you.
    symbol: tentacle or shield
    search: 1
    combat: {gives: [planet, eye or shield]}
    copies: 2
  - name: A Word for the Living
    icon: prayer
    flavour: He is out of practice, but he means it.
    symbol: star
    support: [{heal: 1}, {protect: you}]
    copies: 2
  - name: Spadework
    icon: shovel
    flavour: Start at the bottom, and keep going.
    symbol: eye
    support: {expose: a cultist here}
    combat: {gives: any}
    copies: 2
  - name: Ring the Curfew
    icon: bell
    flavour: Even the wicked were brought up to go home at that sound.
    symbol: planet or shield
    unique: yes
    support: {ward: a location, rounds: 2}
  - name: Sanctuary
    icon: door
    flavour: The door is four inches of oak, and he is behind it.
    symbol: star
    unique: yes
    support:
      lasting: 1
      who: you
      abilities:
        - {when: you would suffer insanity, once_per: round, do: cancel}
        - {bonus: free rerolls, amount: 2}
  - name: Last Rites
    icon: prayer
    flavour: Done properly, it works on anyone.
    symbol: any
    unique: yes
    no_draw: yes
    combat: {when: you defeat an enemy, against: a cultist, once_per: round, do: {gain_trophies: 1}}
