- name: Gull Hill Asylum
  icon: medical-bag
  flavour: The patients have been saying so for years, and are very kind about it.
  abilities: {use: {heal: 2}}

- name: The Drowned Bell
  icon: bottle
  flavour: Nobody here asks what you saw. They just slide the bottle along.
  abilities:
    use: {heal: 1, who: each investigator here}

- name: The Seamen's Chapel
  icon: candle
  flavour: More names on the wall than graves in the yard.
  abilities:
    use:
      choose:
        - pay: {discard: 1}
          do: {ward: a location}
        - do: {protect: an investigator}

- name: The Observatory
  icon: star
  flavour: The telescope has been bolted down. It kept turning.
  abilities: {gives: star or planet}

- name: The Pawnshops
  icon: coin
  flavour: Three in a row, and nothing in them was ever redeemed.
  abilities:
    - use: {search: 2}
    - pay: {discard_items: 1}
      use: {gain_symbols: any}
      once_per: round

- name: The Athenaeum
  icon: book
  flavour: The catalogue lists one more floor than the building has.
  abilities:
    use: [{draw: 2}, {discard: 2}]

- name: Widow's Light
  icon: lighthouse
  flavour: From the gallery you can see every street, and what is walking in it.
  abilities: [{bonus: ranged}, {bonus: ignore cultist die}]

- name: The Telegraph Office
  icon: letter
  flavour: The line to the mainland is dead. The others are busier than ever.
  abilities: {bonus: free supports}

- name: The Tram Sheds
  icon: train
  flavour: The last car runs all night, whether or not anyone drives it.
  abilities:
    - use: {move: an ally elsewhere, to: here}
    - use: {shift: a cultist here, to: a location elsewhere}

- name: The Pier Casino
  icon: cards
  flavour: The house always wins, but tonight the house is frightened too.
  abilities:
    - use: {turn_dice: 1}
    - bonus: free rerolls

- name: The Whaling Museum
  icon: bone
  flavour: Not all of it is whale.
  abilities:
    - pay: {lose_trophies: 1}
      use: {gain_trophies: 1}
      once_per: round

- name: The Breakers' Yard
  icon: anchor
  flavour: Whatever the town throws in the sea is back here by morning.
  abilities:
    - gives: shield or tentacle
    - use: reshuffle_items
      once_per: game
