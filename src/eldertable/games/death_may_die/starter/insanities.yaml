- name: The Red Mist
  icon: rage
  flavour: You come to with sore knuckles, and everyone is looking at you.
  story: >
    Somebody is shouting, and you wish that they would stop. Then there is a gap. You come to with a
    raw throat and sore knuckles, and your friends are standing further off.
  effect:
    - if: an enemy here
      then:
        - {deal_wounds: 2, to: an enemy here}
        - {take_wounds: 1, who: each ally here}
      else: {stress: 2}

- name: The Counting
  icon: tally
  flavour: If the number comes out even, nothing bad can happen. It never comes out even.
  story: >
    There were nineteen steps on the way in, and you have nine buttons. If it all comes out even,
    nothing bad can happen. You must have missed one, so you begin again.
  effect:
    - add_marks: 1
    - if: at least 3 marks
      then: [{remove_marks: all}, {heal_stress: all}]
      else: {stress: 1 per mark}

- name: The Tether
  icon: chain
  flavour: You know exactly how far away they are. It is always too far.
  story: >
    There is a thread tied under your breastbone, and one of the others has the far end. You can
    feel each step that they take. It is not a long thread.
  partner: yes
  effect:
    - if: partner within 1
      then: {heal_stress: 2}
      else: [{move: you, toward: partner, spaces: 2}, {stress: 1, who: partner}]

- name: The Bolt
  icon: run
  flavour: Your legs have heard enough.
  story: >
    You decide, quite calmly, to stand your ground. You are still pleased with the decision when you
    notice the walls going by.
  effect:
    - if: safe
      then: {move: you, toward: starting space, spaces: 1}
      else: [{move: you, away_from: nearest gate, spaces: 2}, {heal_stress: 1}]

- name: The Magpie
  icon: raven
  flavour: It was only lying there, in their pocket.
  story: >
    Things are not safe with other people. They put them down, they bleed on them, they die. It will
    all be much better off in your coat.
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
  story: >
    You have had five notes in your head since you got here, and it is a relief to hum them.
    Somewhere out of sight, something supplies the sixth.
  effect:
    - {move: nearest enemy elsewhere, toward: you, spaces: 2}
    - {if: safe, then: {heal_stress: 1}}

- name: The Cold
  icon: fire
  flavour: There is only one way to get warm, and you have the matches.
  story: >
    It starts in the marrow and works outward. You can see your breath, though nobody else can. It
    is remarkable how much of this place would burn.
  effect:
    - {put: fire, on: here}
    - {deal_wounds: 1, to: each enemy here}

- name: The Other One
  icon: masks
  flavour: Somebody else has the use of your hands tonight. They are better with them.
  story: >
    Somebody behind your eyes asks politely whether you would like a rest. Your hands retie your
    bootlace, with a knot that you never learned.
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
