name: Lucia Ferro
title: Astronomer
icon: star
art: woman, middle-aged, tanned, straight-nosed, calm, black bun, spectacles, blue suit, telescope, stars, navy
flavour: She predicted all this to the minute. She spoils the Cultists' dice and holds back the Terror.
fights: ranged

knowledge:
  - name: Ephemeris
    flavour: Their stars are not right. She has checked.
    abilities: {use: {blank_cultist_die: here}}
  - name: Leap Second
    flavour: She has been saving them up.
    abilities:
      - {when: the terror marker would move, pay: {discard: 1}, once_per: round, do: cancel}
      - gives: planet
  - name: The Ninth Planet
    flavour: She found it first, and had the sense not to publish.
    abilities: {gives: star or planet or eye, whose: each investigator}

deck:
  - name: Correct Their Sums
    icon: tally
    flavour: They have forgotten to allow for precession.
    symbol: star or planet
    combat: {bonus: ignore cultist die}
    copies: 3
  - name: Conjunction
    icon: moon
    flavour: For nine minutes the sky is on your side.
    symbol: eye
    combat: {gives: [star, planet or eye]}
    copies: 3
  - name: Borrowed Lens
    icon: eye
    flavour: Hold it by the edges, and do not look at the Pleiades.
    symbol: tentacle or eye
    search: 1
    combat: {gives: shield or tentacle or eye}
    optional: {reroll_cultist_die: here}
    copies: 2
  - name: A Sense of Scale
    icon: spiral
    flavour: None of this matters in the least. It is oddly restful.
    symbol: shield
    support: [{heal: 1}, {draw: 1}]
    copies: 2
  - name: Not Yet Midnight
    icon: hourglass
    flavour: The town clock has always been fast.
    symbol: planet
    support: {calm: 1}
    combat: {gives: star or tentacle}
  - name: Cloud Cover
    icon: fog
    flavour: For once in her life she is glad of it.
    symbol: star or tentacle
    unique: yes
    support: {blank_cultist_die: a location}
    optional: {heal: 1}
  - name: Retrograde
    icon: clock
    flavour: It only seems to go backwards. Tonight that will do.
    symbol: eye
    unique: yes
    support: {calm: 1}
  - name: The Comet Returns
    icon: meteor
    flavour: Seventy years late, and exactly where she said.
    symbol: any
    unique: yes
    no_draw: yes
    support: {lasting: 2, who: you, abilities: {gives: any}}
