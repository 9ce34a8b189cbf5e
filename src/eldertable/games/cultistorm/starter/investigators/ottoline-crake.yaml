name: Ottoline Crake
title: Pawnbroker
icon: coin
art: woman, old, pale, gaunt, hook-nosed, wry, white waves, violet cloche, monocle, violet furs, watch, shelves, gold
flavour: Every cursed heirloom in town has crossed her counter. She finds the Items, and knows who needs them.
fights: ranged

knowledge:
  - name: An Eye for It
    flavour: Paste, paste, brass, unspeakable, paste.
    abilities: [{bonus: search}, {bonus: item limit}, {gives: eye, if: an item}]
  - name: The Back Room
    flavour: Nothing is ever really thrown away.
    abilities: {pay: {discard: 1}, use: {salvage: 1}, once_per: round}
  - name: Everything Has a Price
    flavour: She has been offered souls before, and knows what they fetch.
    abilities:
      - {pay: {discard_items: 1}, use: {gain_trophies: 1}, once_per: round}
      - gives: any

deck:
  - name: On Approval
    icon: amulet
    flavour: Bring it back if you live.
    symbol: eye or planet
    search: 1
    combat: {gives: star or shield or tentacle}
    copies: 3
  - name: Under the Counter
    icon: chest
    flavour: You did not get it here.
    symbol: star
    support: {search: 2}
    copies: 2
  - name: Read the Hallmark
    icon: key
    flavour: You have been holding it upside down.
    symbol: tentacle or star
    combat: {gives: [any, eye], if: an item}
    copies: 2
  - name: Unredeemed Pledge
    icon: scroll
    flavour: The ticket ran out. So did the owner, screaming.
    symbol: shield
    support: {salvage: 1}
    copies: 2
  - name: Medicinal Sherry
    icon: bottle
    flavour: She marks the level with a pencil.
    symbol: planet
    search: 1
    support: {heal: 1 + 1 per item}
    copies: 2
  - name: Fair Exchange
    icon: coin
    flavour: Fair is a word with a good deal of give in it.
    symbol: eye or shield
    unique: yes
    support: [{lose_trophies: 1}, {gain_trophies: 1}]
  - name: Stocktaking
    icon: tally
    flavour: There is always more than she bought.
    symbol: tentacle
    unique: yes
    support: {gain_symbols: any}
    optional: reshuffle_items
  - name: Father's Blunderbuss
    icon: rifle
    flavour: Loaded with wedding rings.
    symbol: any
    unique: yes
    no_draw: yes
    combat: [{bonus: ranged}, {gives: [any, any]}]
