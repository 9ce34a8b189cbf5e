- name: Odile Marchetti
  title: Prizefighter, retired unbeaten
  icon: boxing-glove
  art: woman, middle-aged, tanned, square-jawed, broad-nosed, fierce, black waves, white robe, boxing-glove, rays, red
  flavour: She has never thrown the first punch, nor needed a third.
  skills: [Close Quarters, Thick Hide]
  signature:
    name: Counterpunch
    icon: boxing-glove
    levels:
      - abilities: {when: you are attacked, once_per: turn, do: {deal_wounds: 1, to: it}}
      - replaces: 1
        abilities: {when: you are attacked, do: {deal_wounds: 1, to: it}}
      - abilities: {bonus: green dice, amount: 1 per wound, on: attacks}
      - abilities: {when: you are attacked, do: {deal_wounds: 1 per elder sign, to: it}}

- name: Dr. Anselm Okoro
  title: Surgeon of a hospital ship
  icon: medical-bag
  art: man, middle-aged, dark, broad-nosed, calm, grey cropped, goatee, spectacles, white bow-tie, syringe, sea, teal
  flavour: He has stitched worse than this, though never while it was still moving.
  skills: [Steady Aim, Old Lore]
  signature:
    name: Field Surgery
    icon: medical-bag
    levels:
      - abilities: {when: end of turn, do: {heal_wounds: 1, who: an investigator here}}
      - abilities: {when: end of turn, do: {heal_stress: 1, who: each investigator here}}
      - replaces: 1
        abilities: {when: end of turn, do: {heal_wounds: 1, who: each investigator within 1}}
      - abilities:
          when: you would be killed
          whose: an investigator within 2
          once_per: game
          do: [cancel, {heal_wounds: 3, who: them}]

- name: Wren Halloway
  title: Burglar, by appointment
  icon: lockpicks
  art: woman, pale, wry, orange bob, black beret, domino, black jersey, key, moon, blue
  flavour: She came for the silver. She stayed because of what was under it.
  skills: [Light Step, Second Wind]
  signature:
    name: Opportunist
    icon: dagger
    levels:
      - abilities: {bonus: green dice, if: alone}
      - abilities: {when: you kill an enemy, once_per: turn, do: {gain_actions: 1}}
      - replaces: 1
        abilities: {bonus: green dice, amount: 2}
      - abilities: {bonus: successes, amount: 1 per item, on: attacks}

- name: Brother Casimir
  title: Exorcist without a parish
  icon: prayer
  art: man, old, fair, gaunt, hook-nosed, fierce, white bald, long-beard, brown robe, cross, arches, gold
  flavour: The bishop took his collar. Nobody has managed to take his voice.
  skills: [Old Lore, Thick Hide]
  signature:
    name: Litany
    icon: prayer
    levels:
      - abilities: {when: you would lose sanity, pay: {stress: 1}, do: {prevent: 1}}
      - abilities: {when: an enemy is summoned, against: an enemy within 2, do: {deal_wounds: 1, to: it}}
      - abilities: {bonus: green dice, amount: 2, on: attacks, against: an enemy other than a cultist}
      - abilities: {when: you draw a mythos card, whose: an investigator, optional: yes, once_per: game, do: cancel}

- name: Ingrid Solvang
  title: Harpooner of the southern fleet
  icon: harpoon
  art: woman, ruddy, square-jawed, straight-nosed, stern, gold braid, navy wool-cap, grey jersey, harpoon, sea, blue
  flavour: It is big, it is wet and it is angry. She calls that Tuesday.
  skills: [Steady Aim, Close Quarters]
  signature:
    name: Big Game
    icon: harpoon
    levels:
      - abilities: {bonus: green dice, on: attacks, against: an enemy other than a cultist}
      - abilities: {when: you kill an enemy, do: {heal_stress: 2}}
      - abilities: {bonus: successes, on: attacks, against: a wounded enemy}
      - abilities: {bonus: free rerolls, amount: 3, on: attacks}

- name: Teodor Vasko
  title: Painter of things he has not seen
  icon: palette
  art: man, pale, gaunt, haunted, black wild, stubble, olive scarf, brush, vortex, pink
  flavour: His last exhibition was closed by the police, and then by a priest.
  skills: [Old Lore, Light Step]
  signature:
    name: Fever Vision
    icon: eye
    levels:
      - abilities: {bonus: tentacles as successes}
      - abilities: {when: you reach a threshold, do: {heal: 3}}
      - replaces: 1
        abilities: {bonus: tentacles as successes, amount: all}
      - abilities: {when: you would lose sanity, do: {prevent: 1}}

- name: Mags Tolliver
  title: Stoker, and chair of the union
  icon: shovel
  art: woman, middle-aged, bronze, plump, broad-nosed, stern, black curls, red headscarf, grey overalls, shovel, flames, orange
  flavour: Nobody on her shift gets left below.
  skills: [Thick Hide, Second Wind]
  signature:
    name: Stand Behind Me
    icon: shield
    levels:
      - abilities:
          - {when: you would be attacked, whose: an ally here, optional: yes, do: take_the_attack}
          - {when: you would catch fire, do: {prevent: 1}}
      - abilities: {bonus: green dice, amount: 1 per enemy here, on: attacks}
      - abilities: {bonus: black dice, amount: -1, on: enemy attacks}
      - abilities: {when: you would be killed, once_per: game, do: [cancel, {heal_wounds: all}]}

- name: Madame Zhen
  title: Reader of cards, mostly honest
  icon: cards
  art: woman, old, fair, wry, grey bob, violet turban, teal shawl, cards, stars, violet
  flavour: For thirty years she made it all up. Then the cards began to answer.
  skills: [Old Lore, Second Wind]
  signature:
    name: Cut the Deck
    icon: cards
    levels:
      - abilities: {bonus: free rerolls per turn}
      - abilities: {when: you draw a mythos card, pay: {stress: 2}, once_per: turn, do: redraw}
      - replaces: 1
        abilities: {bonus: free rerolls per turn, amount: 3}
      - abilities: {bonus: free rerolls, whose: an investigator within 2}

- name: Captain Idris Bey
  title: Late of the mountain artillery
  icon: medal
  art: man, middle-aged, tanned, square-jawed, hook-nosed, stern, black short, handlebar, red fez, olive uniform, pistol, rays, olive
  flavour: He has one speech. It is four words long and it has never failed.
  skills: [Steady Aim, Thick Hide]
  signature:
    name: On My Mark
    icon: whistle
    levels:
      - abilities: {bonus: green dice, whose: an ally within 1, on: attacks}
      - abilities: {when: end of turn, do: {heal_stress: 1, who: each investigator within 1}}
      - replaces: 1
        abilities: {bonus: green dice, amount: 2, whose: an investigator within 1, on: attacks}
      - abilities:
          when: end of turn
          optional: yes
          do: {as: an ally within 1, do: {attack: an enemy here}}

- name: Pilar Quill
  title: Chemist, asked to leave three universities
  icon: flask
  art: woman, tanned, straight-nosed, eager, brown wild, goggles, white coat, flask, shelves, green
  flavour: She maintains that all three buildings were already leaning.
  skills: [Close Quarters, Light Step]
  signature:
    name: Volatile
    icon: flask
    levels:
      - abilities: {when: you attack, if: an elder sign, do: {deal_wounds: 1, to: each enemy there}}
      - abilities:
          - {when: you would catch fire, do: cancel}
          - {bonus: green dice, on: tests}
      - replaces: 1
        abilities: {when: you attack, do: {deal_wounds: 1 per elder sign, to: each enemy there}}
      - abilities: {when: start of turn, do: {deal_wounds: 2, to: each enemy here}}
