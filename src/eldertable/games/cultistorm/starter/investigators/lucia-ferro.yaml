name: Lucia Ferro
fights: ranged
knowledge:
  - {name: First Lesson, abilities: {gives: tentacle}}
  - {name: Second Lesson, abilities: {when: you defeat an enemy, do: {heal: 1}}}
  - {name: Third Lesson, abilities: {gives: any}}
deck:
  - {name: Lend a Hand, symbol: star or eye, combat: {gives: any}, copies: 3}
  - {name: Kind Word, symbol: shield or planet, support: {heal: 2}, optional: {move: you, to: receiver}, copies: 2}
  - {name: Rummage, symbol: tentacle or star, search: 1, support: {salvage: 1}, copies: 2}
  - {name: Loaded Dice, symbol: eye or tentacle, support: {turn_dice: 1}, combat: {gives: eye}, copies: 2}
  - {name: Spare Die, symbol: planet, support: {gain_dice: 1}, no_draw: yes}
  - {name: Guardian, symbol: any, unique: yes, support: [{protect: you}, {gain_symbols: any}]}
  - {name: Ambush, symbol: shield, unique: yes, support: [{expose: a cultist here}, {add_to_pool: 1}]}
