- name: The Red Mist
  icon: rage
  flavour: You come to with sore knuckles, and everyone is looking at you.
  effect:
    - if: an enemy here
      then:
        - {deal_wounds: 2, to: an enemy here}
        - {take_wounds: 1, who: each ally here}
      else: {stress: 2}

- name: The Counting
  icon: tally
  flavour: If the number comes out even, nothing bad can happen. It never comes out even.
  effect:
    - add_marks: 1
    - if: at least 3 marks
      then: [{remove_marks: all}, {heal_stress: all}]
      else: {stress: 1 per mark}

- name: The Tether
  icon: chain
  flavour: You know exactly how far away they are. It is always too far.
  partner: yes
  effect:
    - if: partner within 1
      then: {heal_stress: 2}
      else: [{move: you, toward: partner, spaces: 2}, {stress: 1, who: partner}]

- name: The Bolt
  icon: run
  flavour: Your legs have heard enough.
  effect:
    - if: safe
      then: {move: you, toward: starting space, spaces: 1}
      else: [{move: you, away_from: nearest gate, spaces: 2}, {heal_stress: 1}]

- name: The Magpie
  icon: raven
  flavour: It was only lying there, in their pocket.
  effect:
    - if: an ally's item within 1
      then: {take: an ally's item within 1}
      else:
        - pay: {discard: an item}
          then: {heal_stress: all}
          or_else: {stress: 2}

- name: The Beacon
  icon: lighthouse
  flavour: You are humming it again, and something is humming back.
  effect:
    - {move: nearest enemy elsewhere, toward: you, spaces: 2}
    - {if: safe, then: {heal_stress: 1}}

- name: The Cold
  icon: fire
  flavour: There is only one way to get warm, and you have the matches.
  effect:
    - {put: fire, on: here}
    - {deal_wounds: 1, to: each enemy here}

- name: The Other One
  icon: masks
  flavour: Somebody else has the use of your hands tonight. They are better with them.
  effect:
    - if: Not Yourself
      then: [{discard: Not Yourself}, {stress: 1}]
      else: {gain: Not Yourself}
  statuses:
    - name: Not Yourself
      icon: masks
      abilities:
        - {bonus: green dice, on: attacks}
        - {bonus: rest, amount: -1}
        - {cannot: trade}
