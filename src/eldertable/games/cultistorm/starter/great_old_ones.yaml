- name: Cthulhu
  icon: squid
  art: green sleeper, sea
  flavour: He has not woken. This is only him turning over.
  story: >
    Everyone asleep in Saltmarrow sits up and says the same word. Beyond the harbour wall there is a
    new headland, with water pouring off it. It has not even opened its eyes.
  sect: star
  symbols: [star, shield, tentacle, eye, star]
  abilities:
    when: end of round
    do: {suffer: 1, who: sanest investigator}

- name: Yig
  icon: snake
  art: olive serpent, gold, rays
  flavour: He keeps count of his children, and of who trod on them.
  story: >
    The mooring ropes slip their bollards and go up the street together. So do the bell ropes, and
    the laces of your boots. Their father has come, with a list of everyone who ever used a spade on
    one of his children.
  sect: shield
  symbols: [shield, tentacle, eye, planet, shield]
  abilities:
    when: you defeat an enemy
    against: a shield cultist
    do: {suffer: 1}

- name: Dagon
  icon: fish-man
  art: blue leviathan, teal, sea
  flavour: The tide comes up the high street, and stands.
  story: >
    The tide comes up the high street, and stands. In the old families' houses, the front doors are
    already open. He stoops to look in at each one, like a man visiting his grandchildren.
  sect: tentacle
  symbols: [tentacle, eye, planet, star, tentacle]
  abilities:
    when: a great old one awakens
    do: {desecrate: each location}

- name: Nyarlathotep
  icon: masks
  art: pharaoh, red, rays
  flavour: You have met before. He was wearing someone you trusted.
  story: >
    A tall gentleman gets off the last tram and asks for you by name. He has your old schoolmaster's
    walk, and your mother's way of waiting for an answer. He says that he has only come to watch.
  sect: eye
  symbols: [eye, planet, star, shield, eye]
  abilities:
    when: start of combat
    do: {reroll_cultist_die: there}

- name: Bokrug
  icon: claw
  art: teal lizard, blue, moon
  flavour: The water lizard waited a thousand years for Sarnath. He is in more of a hurry now.
  story: >
    A green mist rises from every drain and rain barrel. Something long drags itself through it,
    reading the street names. He waited a thousand years to call on Sarnath, and has resolved to be
    more prompt.
  sect: planet
  symbols: [planet, star, shield, tentacle, planet]
  abilities:
    when: a great old one awakens
    do:
      lasting: 2
      then: {if: Bokrug, then: {terror: 3}}

- name: Azathoth
  icon: spiral
  art: chaos, orange, vortex
  flavour: Somewhere the flutes have stopped for breath.
  story: >
    There has been a thin piping behind everything since before you were born. You know this because
    it has stopped. In the hush, the middle of the sky begins to stir.
  wave: 2
  sect: star
  symbols: [star, shield, tentacle, eye, planet, star, shield]
  abilities: {bonus: pool dice, amount: -1}

- name: Yog-Sothoth
  icon: key
  art: spheres, violet, stars
  flavour: Every door in town now opens on the same place.
  story: >
    Every lock in town turns over at once. You open a cupboard and see the back of your own head,
    next Thursday, opening a cupboard. Behind that, the lights are crowding up to the gap.
  wave: 2
  sect: eye
  symbols: [eye, planet, planet, star, shield, tentacle, eye]
  abilities:
    when: you move
    do: {pay: {discard: 1}, or_else: {suffer: 1}}

- name: Shub-Niggurath
  icon: tree
  art: tree, olive, moon
  flavour: The woods are nearer than they were at supper, and they are lambing.
  story: >
    The woods were two miles off at supper. Now they are leaning on the churchyard wall, steaming,
    with their sides going in and out. All along the hedge, wet things are getting up on too many
    legs.
  wave: 2
  sect: tentacle
  symbols: [tentacle, tentacle, shield, eye, star, planet, tentacle]
  abilities:
    when: end of round
    do: {spawn: 1, at: a random location}
