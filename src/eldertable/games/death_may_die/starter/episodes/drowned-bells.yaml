name: The Drowned Bells
icon: bell
flavour: Smash the bells of a sea-eaten abbey before they finish their peal.
story: >
  St Orrin's Abbey went into the sea a century ago. This evening the tide drew back a mile, and
  there it stands, streaming weed, with lamps in the windows. Somebody has rehung the bells. Each
  stroke is answered from further out, and the answers are getting closer.
goal: Destroy all four Bells. They crack more easily at Low Tide.
disrupted_when: no bell
start: Causeway

spaces:
  - {name: Causeway, at: [0, 2], floor: sand, to: [Gatehouse, Mussel Beds]}
  - {name: Mussel Beds, at: [0, 3], size: [2, 1], floor: water, to: Graveyard, tunnel: A}
  - {name: Gatehouse, at: [1, 2], to: [Cloister, Almonry]}
  - {name: Almonry, at: [1, 1], floor: wood, to: Refectory, holds: cultist}
  - {name: Refectory, at: [1, 0], size: [2, 1], floor: wood, to: [Scriptorium, Well Court], gate: yellow}
  - {name: Well Court, at: [2, 1], floor: grass, to: Cloister, holds: bell}
  - {name: Cloister, at: [2, 2], floor: tile, to: [Nave, Graveyard]}
  - {name: Graveyard, at: [2, 3], size: [2, 1], floor: earth, to: Charnel House, gate: blue, holds: cultist}
  - {name: Scriptorium, at: [3, 0], floor: wood, to: [Nave, Belfry]}
  - {name: Nave, at: [3, 1], size: [1, 2], floor: tile, to: [Choir, Lady Chapel], holds: cultist}
  - {name: Belfry, at: [4, 0], floor: wood, staircase: A, holds: [bell, cultist]}
  - {name: Choir, at: [4, 1], floor: tile, to: High Altar}
  - {name: Lady Chapel, at: [4, 2], to: Charnel House, staircase: A}
  - {name: Charnel House, at: [4, 3], floor: earth, to: Sea Crypt, holds: bell}
  - {name: High Altar, at: [5, 1], size: [1, 2], floor: tile, gate: red, holds: [bell, drowned prior]}
  - {name: Sea Crypt, at: [5, 3], floor: water, tunnel: A, holds: deep one}

tokens:
  - name: Bell
    icon: bell
    flavour: Green bronze, warm to the touch.
    count: 4
    health: 4

counters:
  - {name: Tide, icon: wave, phases: [Low Tide, High Tide]}

actions:
  - name: Crack a Bell
    icon: hammer
    do:
      - for_each: a bell here
        do:
          roll:
            - {deal_wounds: 1 per success, to: it}
            - {if: low tide, then: {deal_wounds: 1, to: it}}
  - name: Ring It False
    icon: sound
    if: a bell here
    pay: {lose_sanity: 1}
    do: {deal_wounds: 2, to: each enemy within 1}

advance:
  - raise: tide
  - {summon: deep one, at: Sea Crypt}

abilities:
  - {when: you destroy a token, against: a bell, do: {move: nearest enemy elsewhere, toward: you, spaces: 2}}

monsters:
  - name: Deep One
    icon: fish-man
    flavour: It wears a wedding ring.
    health: 3
    dice: {black: 2}
    figures: 3
    abilities: {bonus: green dice, on: enemy attacks, if: high tide}
  - name: Drowned Prior
    icon: ghost
    flavour: He has kept the hours for a hundred years, without once drawing breath.
    health: 6
    dice: {black: 1, green: 2}
    figures: 1
    abilities: {when: you are attacked, do: {mend: a bell, wounds: 1 per elder sign}}

mythos:
  - name: The Peal
    flavour: You feel it in your fillings.
    summoning: yes
    effect: {lose_sanity: 1, who: each investigator with a bell}
    summon: {enemy: cultist, gate: red}
  - name: The Tide Turns
    flavour: The weed on the walls all lies down the other way.
    summoning: yes
    effect: [{raise: tide}, {move: each deep one, toward: you, spaces: 1}]
  - name: Vespers
    flavour: The choir stalls are full, and dripping.
    summoning: yes
    effect: {move: each cultist, toward: nearest bell, spaces: 2}
    summon: {enemy: cultist, gate: yellow}
  - name: Up Through the Floor
    flavour: A gravestone slides aside from beneath.
    summoning: yes
    effect: {if: high tide, then: {move: nearest monster, toward: you, spaces: 2}}
    summon: {enemy: deep one, gate: blue}
  - name: The Prior's Rounds
    flavour: Wet sandals, unhurried.
    summoning: yes
    effect: {move: drowned prior, toward: you, spaces: 2}
    summon: {enemy: drowned prior, gate: red}
  - name: Bronze Remembers
    flavour: The crack closes like a mouth.
    summoning: yes
    effect: [{mend: each bell, wounds: 1}, {if: a condition, then: {stress: 2}}]
  - name: Falling Masonry
    flavour: It was only the sea that held the roof up.
    effect: {roll_against: {green: 2}}
  - name: Sanctuary Lamps
    flavour: Whale oil, a hundred years old and eager.
    effect: {put: fire, on: each space with a bell}
    summon: {enemy: cultist, gate: blue}

discoveries:
  - name: The Founder's Tools
    flavour: A bell founder's chest, and his bones curled round it.
    effect:
      choose:
        - {label: Prise his fingers open, pay: {stress: 2}, do: {claim: Founder's Maul}}
        - {label: Take what he dropped, do: {claim: Tuning Fork}}
    left:
      name: Founder's Maul
      type: item
      icon: hammer
      abilities: {bonus: green dice}
    right:
      name: Tuning Fork
      type: item
      icon: sound
      abilities: {bonus: free rerolls, on: tests}
