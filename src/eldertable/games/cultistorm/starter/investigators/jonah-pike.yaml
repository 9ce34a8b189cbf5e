name: Jonah Pike
title: Harpooner
icon: harpoon
art: man, middle-aged, ruddy, square-jawed, fierce, orange short, beard, gold souwester, eyepatch, navy jersey, harpoon, sea, blue
flavour: The last whaler in Saltmarrow. He takes on two at a time, and the bigger the better.
fights: melee

knowledge:
  - name: Strong Arm
    flavour: It has been arguing with the sea since he was twelve.
    abilities: {gives: tentacle or shield}
  - name: Second Iron
    flavour: The first one only gets its attention.
    abilities: {when: you defeat an enemy, once_per: round, do: {draw: 2}}
  - name: The One That Got Away
    flavour: He would know that eye anywhere.
    abilities:
      - {gives: [any, any, any], against: a great old one}
      - {gives: any, against: a cultist}

deck:
  - name: Heave Together
    icon: rope
    flavour: On three. He goes on two.
    symbol: tentacle or shield
    combat: {gives: [tentacle, shield or star]}
    copies: 3
  - name: Gaff
    icon: anchor
    flavour: You at the back. Come here.
    symbol: star
    combat: [{bonus: ranged}, {gives: eye or planet or tentacle}]
    copies: 2
  - name: Back to Back
    icon: fist
    flavour: You take the ones with faces.
    symbol: shield or planet
    combat: {gives: [any, any], if: not alone}
    optional: {move: you, to: receiver}
    copies: 2
  - name: Rum Ration
    icon: bottle
    flavour: One for you, and one for the man who poured it.
    symbol: eye
    search: 1
    support: [{heal: 2}, {discard: 1}]
    optional: {heal: 1}
    copies: 2
  - name: There She Blows
    icon: wave
    flavour: He sounds happier than he has in years.
    symbol: planet
    combat: {gives: [any, any, any], against: a great old one}
    copies: 2
  - name: Over the Side
    icon: boat
    flavour: They are always on about the sea. Let them have it.
    symbol: tentacle or star
    unique: yes
    no_draw: yes
    support: {banish: bottom cultist here}
  - name: Hauling Song
    icon: music
    flavour: Forty verses, and not one fit for a chapel.
    symbol: star
    unique: yes
    support: {gain_symbols: any, who: each investigator here}
  - name: Lend the Iron
    icon: harpoon
    flavour: He wants it back, and whatever is on the end of it.
    symbol: any
    unique: yes
    combat: [{gives: any}, {when: you defeat an enemy, once_per: round, do: {draw: 2}}]
