name: Nell Sparrow
title: Cardsharp
icon: cards
art: woman, fair, wry, black bob, gold headband, green dress, cards, rays, red
flavour: Barred from every table on the coast. The dice do as she says, and she is willing to share.
fights: ranged

knowledge:
  - name: Shaved Corners
    flavour: Luck is a craft like any other.
    abilities: {use: {turn_dice: 1}}
  - name: One Up the Sleeve
    flavour: She has rather wide sleeves.
    abilities: [{bonus: pool dice}, {bonus: free rerolls}]
  - name: Break the Bank
    flavour: She has worked out who is dealing, and how he cheats.
    abilities:
      - {when: start of investigator phase, do: {gain_dice: 1}}
      - use: {turn_dice: 1, who: an ally}

deck:
  - name: Spare Die
    icon: crystal
    flavour: Still warm from wherever she keeps it.
    symbol: star or eye
    support: {gain_dice: 1}
    combat: {bonus: free rerolls}
    copies: 3
  - name: Nudge the Table
    icon: hand
    flavour: Oh, how clumsy.
    symbol: shield
    support: {turn_dice: 1}
    optional: {turn_dice: 1}
    copies: 2
  - name: Marked Cards
    icon: cards
    flavour: The queen has a thumbnail dent. So has the high priest.
    symbol: tentacle or eye
    search: 1
    combat: {gives: [eye, star or tentacle]}
    copies: 2
  - name: Double or Nothing
    icon: coin
    flavour: It is only your mind. You were hardly using it.
    symbol: planet
    support: [{suffer: 1}, {gain_symbols: [any, any]}]
    copies: 2
  - name: Poker Face
    icon: mask
    flavour: Scream on the inside, where it does not affect the odds.
    symbol: shield
    support: {heal: 1}
    combat: {bonus: free rerolls, amount: 2}
    copies: 2
  - name: Drinks on the House
    icon: bottle
    flavour: The house does not know yet.
    symbol: star or shield
    unique: yes
    support: {heal: 1, who: each investigator here}
  - name: Raise the Stakes
    icon: tally
    flavour: Everybody in.
    symbol: planet
    unique: yes
    support: {add_to_pool: 2}
  - name: Fifth Ace
    icon: star
    flavour: Nobody has ever seen that suit before.
    symbol: any
    unique: yes
    no_draw: yes
    support: [{gain_dice: 1}, {gain_symbols: any}]
