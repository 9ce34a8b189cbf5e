- name: Cthulhu
  icon: squid
  art: green sleeper, sea
  flavour: He has not woken. This is only him turning over.
  sect: star
  symbols: [star, shield, tentacle, eye, star]
  abilities:
    when: end of round
    do: {suffer: 1, who: sanest investigator}

- name: Yig
  icon: snake
  art: olive serpent, gold, rays
  flavour: He keeps count of his children, and of who trod on them.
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
  sect: tentacle
  symbols: [tentacle, eye, planet, star, tentacle]
  abilities:
    when: a great old one awakens
    do: {desecrate: each location}

- name: Nyarlathotep
  icon: masks
  art: pharaoh, red, rays
  flavour: You have met before. He was wearing someone you trusted.
  sect: eye
  symbols: [eye, planet, star, shield, eye]
  abilities:
    when: start of combat
    do: {reroll_cultist_die: there}

- name: Bokrug
  icon: claw
  art: teal lizard, blue, moon
  flavour: The water lizard waited a thousand years for Sarnath. He is in more of a hurry now.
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
  wave: 2
  sect: star
  symbols: [star, shield, tentacle, eye, planet, star, shield]
  abilities: {bonus: pool dice, amount: -1}

- name: Yog-Sothoth
  icon: key
  art: spheres, violet, stars
  flavour: Every door in town now opens on the same place.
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
  wave: 2
  sect: tentacle
  symbols: [tentacle, tentacle, shield, eye, star, planet, tentacle]
  abilities:
    when: end of round
    do: {spawn: 1, at: a random location}
