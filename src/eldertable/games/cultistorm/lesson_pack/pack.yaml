# The last two rounds of a game. The script in ../lesson.py relies on these numbers.
format: 1
game: cultistorm
name: The Last Two Nights

numbers: {terror_slots: 4, activation_slots: 2}

modes:
  name: Late in the Game
  flavour: Your friends have been busy.
  setup:
    - {gain_trophies: 1, of: star, who: each ally}
    - {gain_trophies: 2, of: shield, who: each ally}
    - {gain_trophies: 2, of: tentacle, who: each ally}
    - {gain_trophies: 2, of: planet, who: each ally}

locations:
  - {name: Observatory, icon: star, abilities: {gives: star}}
  - {name: Chapel, icon: candle, abilities: {gives: shield}}
  - {name: Docks, icon: anchor, abilities: {bonus: free moves}}
  - {name: Asylum, icon: medical-bag, abilities: {use: {heal: 2}}}
  - {name: Mill, icon: gear, abilities: {bonus: ranged}}

investigators:
  - name: Amos Reed
    title: Sexton
    art: man, old, ruddy, gaunt, hook-nosed, stern, white short, stubble, black wide-hat, brown coat, shovel, graves, green
    icon: shovel
    fights: melee
    knowledge: &knowledge
      - {name: Back Streets, abilities: {bonus: free moves}}
      - {name: Second Sight, abilities: {bonus: ignore cultist die}}
      - {name: The Last Word, abilities: {gives: any}}
    deck: &deck
      - {name: Lantern, icon: lantern, symbol: star, combat: {gives: star}, copies: 3}
      - {name: Railing, icon: sword, symbol: shield, combat: {gives: shield}, copies: 3}
      - {name: Rope, icon: rope, symbol: tentacle, combat: {gives: tentacle}, copies: 3}
      - {name: Warning, icon: whistle, symbol: eye, combat: {gives: eye}, copies: 3}
      - {name: Almanac, icon: book, symbol: planet, combat: {gives: planet}, copies: 3}
  - name: Hester Vane
    icon: book
    art: woman, old, pale, plump, straight-nosed, stern, grey bun, nurse-cap, navy apron, syringe, arches, teal
    fights: ranged
    knowledge: *knowledge
    deck: *deck
  - name: Jonah Pike
    icon: harpoon
    art: man, middle-aged, ruddy, square-jawed, fierce, orange short, beard, gold souwester, eyepatch, navy jersey, harpoon, sea, blue
    fights: melee
    knowledge: *knowledge
    deck: *deck

great_old_ones:
  - {name: Dagon, icon: fish-man, sect: tentacle, symbols: [star, shield, tentacle, eye]}
  - {name: Cthulhu, icon: squid, sect: star, symbols: [star, shield, tentacle, eye, planet], wave: 2}

cultists:
  - {name: Stargazer, art: "person, man, bald, spectacles, grey suit, stars", sect: star, symbols: [shield, tentacle, planet], worships: Dagon}
  - {name: Bell Ringer, sect: planet, symbols: [star, shield, eye], worships: Dagon}
  - {name: Netmaker, sect: planet, symbols: [tentacle, eye, planet], worships: Dagon}
  - {name: Night Nurse, art: "person, woman, bun, nurse-cap, white apron", sect: tentacle, symbols: [star, shield, tentacle], worships: Dagon}
  - {name: Miller, sect: shield, symbols: [star, tentacle, planet], worships: Dagon}
  - {name: Chorister, sect: tentacle, symbols: [eye, eye, planet], worships: Dagon}
  - {name: Stevedore, sect: shield, symbols: [star, star, tentacle], worships: Dagon}
  - {name: Orderly, sect: planet, symbols: [shield, eye, eye], worships: Dagon}
  - {name: Carter, sect: eye, symbols: [planet, planet, shield], worships: Dagon}
  - {name: Lamplighter, sect: tentacle, symbols: [eye, eye, star], worships: Dagon}
  - {name: Curate, sect: star, symbols: [tentacle, tentacle, eye], worships: Dagon}
  - {name: Pilot, sect: eye, symbols: [shield, shield, planet], worships: Dagon}
  - {name: Postmistress, sect: star, symbols: [eye, planet, shield], worships: Dagon}
  - {name: Alderman, sect: shield, symbols: [star, eye, tentacle], worships: Dagon}

terrors:
  - name: High Water
    icon: wave
    flavour: The tide comes up the high street, and it is hungry.
    gems: 2
    effect: [{awaken: 1}, {feed: each great old one}]
  - {name: Bad Dreams, icon: sleep, gems: 3, effect: {suffer: 1, who: everyone}}
  - {name: Procession, icon: torch, gems: 3, effect: {spawn: 1, at: cultist marker}}
  - {name: Fog, icon: fog, gems: 3, effect: {discard: 1, who: everyone}}

final_acts: {name: The Stars Are Right, effect: {awaken: 2}}
