- name: The Sky Comes Off
  icon: lightning
  flavour: It lifts at one corner, like the lid of a pot.
  effect: {awaken: 2}

- name: The Last Spring Tide
  icon: wave
  flavour: The almanac gives the hour of high water. It gives none for the ebb.
  abilities:
    - {demands: tentacle, against: a cultist unsealed}
    - {demands: planet, against: a cultist unsealed, if: at least 3 players}
  rounds: 3

- name: Herald and King
  icon: crown
  flavour: The first is only here to hold the door. You find that you are past being afraid.
  effect: [{heal: 1, who: everyone}, {awaken: 1}, {awaken: 2}]
  abilities: {gives: any, against: a great old one}

- name: The Town Converts
  icon: cultist
  flavour: One by one the windows go dark, and the neighbours come out singing.
  abilities:
    when: end of round
    do:
      - {spawn: 1, at: least crowded location}
      - if: at least 3 players
        then: {repeat: 2, do: {spawn: 1, at: least crowded location}}
      - {suffer: 1, who: each investigator unsealed}
  lost_when: at least 11 cultists
