name: Hester Vane
title: Asylum Matron
icon: medical-bag
art: woman, old, pale, plump, straight-nosed, stern, grey bun, nurse-cap, navy apron, syringe, arches, teal
flavour: Thirty years of telling people that it is not real. She keeps the team sane, and owes some apologies.
fights: melee

knowledge:
  - name: Bedside Manner
    flavour: And how long have we been seeing the angles?
    abilities: {when: you support, once_per: round, do: {heal: 1, who: maddest investigator}}
  - name: Night Rounds
    flavour: A lamp, a list and soft shoes.
    abilities:
      - {when: end of round, do: {heal: 1, who: each investigator here}}
      - gives: shield
  - name: The Talking Cure
    flavour: She has heard worse, and from nicer people.
    abilities:
      - use: {heal_permanent: yes, who: an investigator}
      - gives: any

deck:
  - name: Steady Hands
    icon: hand
    flavour: Breathe out, and then do it.
    symbol: shield or eye
    combat: [{gives: shield or eye or star}, {when: you defeat an enemy, do: {heal: 1}}]
    copies: 3
  - name: Bromide
    icon: flask
    flavour: It tastes of pennies and Sunday afternoons.
    symbol: star
    support: {heal: 2}
    copies: 2
  - name: Restraints
    icon: chain
    flavour: Canvas and buckles do not care what you worship.
    symbol: shield or planet
    combat: {gives: [shield, tentacle or planet]}
    copies: 2
  - name: Case Notes
    icon: scroll
    flavour: Bed nine described this very thing in 1911.
    symbol: eye
    search: 1
    combat: {gives: [any, any], if: at least 2 insanity}
    copies: 2
  - name: Smelling Salts
    icon: bottle
    flavour: Back you come.
    symbol: tentacle
    support: {draw: 1}
    optional: {move: you, to: receiver}
    copies: 2
  - name: Tea, Very Sweet
    icon: heart
    flavour: The world can end when you have finished it.
    symbol: star or shield
    unique: yes
    support: {heal: 2}
    optional: {heal: 1}
  - name: Matron's Voice
    icon: sound
    flavour: Even the thing in the doorway stands up straighter.
    symbol: eye
    unique: yes
    support: {protect: you, rounds: 2}
    combat: {gives: any}
  - name: Sit Up All Night
    icon: candle
    flavour: She is there when you wake, and she looks dreadful.
    symbol: any
    unique: yes
    no_draw: yes
    support: {choose: [{do: {heal: all}}, {do: heal_permanent}]}
