name: The Night Mail
icon: coffin
flavour: Throw four caskets off a moving train before it reaches Arkham.
story: >
  The 11.40 from Boston carries letters, milk, nineteen passengers and four lead caskets, each
  with a first-class ticket. It has not stopped at the last three stations. The driver does not
  answer, the caskets have begun to hum in harmony, and Arkham is the end of the line.
goal: >
  Carry four Caskets to an Open Door and heave them out. It is easier on the Viaduct. The roofs are
  the quick way, but not in the Tunnel.
disrupted_when: at least 4 overboard
start: Dining Car

spaces:
  - {name: Guard's Van, floor: wood, to: Mail Van, staircase: A, gate: red, holds: [casket, cultist]}
  - {name: Mail Van, floor: wood, to: Third Class, holds: [open door, cultist]}
  - {name: Third Class, floor: wood, to: [Kitchen, Dining Car], holds: cultist}
  - {name: Kitchen, floor: tile, to: Cold Store}
  - {name: Cold Store, floor: metal, holds: [casket, pallbearer]}
  - {name: Dining Car, floor: tile, to: Corridor, staircase: B}
  - {name: Corridor, floor: wood, to: [Berth Nine, Saloon], gate: yellow}
  - {name: Berth Nine, floor: wood, holds: [casket, cultist]}
  - {name: Saloon, floor: tile, to: Tender, holds: cultist}
  - {name: Tender, floor: earth, to: Footplate, staircase: C, holds: open door}
  - {name: Footplate, floor: metal, holds: [casket, conductor]}
  - {name: Rear Roof, floor: snow, to: Middle Roof, staircase: A}
  - {name: Middle Roof, floor: snow, to: Front Roof, staircase: B, gate: blue}
  - {name: Front Roof, floor: snow, staircase: C}

tokens:
  - name: Casket
    icon: coffin
    flavour: It is heavier at one end, and the end keeps changing.
    count: 4
    carried: {bonus: run spaces, amount: -1}
  - name: Open Door
    icon: door
    flavour: Sixty miles an hour of nothing at all.
    count: 2

counters:
  - {name: Overboard, icon: tally, max: 4}
  - {name: Line, icon: map, phases: [Moor, Tunnel, Viaduct]}

actions:
  - name: Shoulder a Casket
    icon: coffin
    told: shoulders a Casket
    if: not your casket
    do: {take: a casket here}
  - name: Heave It Out
    icon: door
    told: drags a Casket to the door
    if: [an open door here, your casket]
    do:
      roll: [{remove: one of your caskets}, {raise: overboard}]
      need: 2

advance: {summon: pallbearer, at: red gate}

abilities:
  - {bonus: successes, on: tests, if: viaduct}
  - when: end of turn
    do:
      - if: [tunnel, {any: [you at Rear Roof, you at Middle Roof, you at Front Roof]}]
        then: {roll_against: {black: 2}}
      - raise: line

monsters:
  - name: Pallbearer
    icon: ghoul
    flavour: It has the right clothes, and nearly the right number of arms.
    health: 4
    dice: {black: 2, green: 1}
    figures: 3
    abilities: {when: you are attacked, if: an elder sign, do: {drop: your casket}}
  - name: Conductor
    icon: whistle
    flavour: He punches your ticket, and you feel it.
    health: 7
    dice: {black: 2, green: 2}
    figures: 1
    abilities: {bonus: green dice, on: enemy attacks, if: tunnel}

discoveries:
  - name: The Sorter
    flavour: He has pigeonholed every letter on the train, and is starting on the teeth.
    effect:
      choose:
        - {label: Lead him away, pay: {stress: 2}, do: {claim: Mr Pruitt}}
        - {label: Borrow his barrow, do: {claim: Mail Barrow}}
    left: {name: Mr Pruitt, type: companion, icon: person, health: 2, skill: Old Lore}
    right:
      name: Mail Barrow
      type: item
      icon: crate
      abilities: {bonus: run spaces, if: your casket}
  - name: The Fireman's Locker
    flavour: He will not be needing it. Most of him is in the firebox.
    effect:
      choose:
        - {label: Take the shovel, pay: {stress: 1}, do: {claim: Coal Shovel}}
        - {label: Take the gloves, do: {claim: Stoker's Gloves}}
    left: {name: Coal Shovel, type: item, icon: shovel, abilities: {bonus: green dice, on: attacks}}
    right:
      name: Stoker's Gloves
      type: item
      icon: fist
      abilities: {when: you would catch fire, do: {prevent: 1}}
  - name: The Honeymooners
    flavour: She has noticed that he has not blinked since Salem.
    effect:
      choose:
        - {label: Get her out, pay: {stress: 2}, do: {claim: The Bride}}
        - {label: Take the champagne, do: {claim: Magnum}}
    left:
      name: The Bride
      type: companion
      icon: person
      health: 2
      abilities: {bonus: successes, on: attacks, against: a monster}
    right:
      name: Magnum
      type: item
      icon: bottle
      abilities: {pay: {discard: this card}, use: {heal_stress: 2, who: each investigator here}}
  - name: Lost Property
    flavour: Eleven umbrellas, a revolver, and a hat that you lost next year.
    effect: {roll: {claim: Service Revolver}, need: 2, or_else: {claim: Your Own Hat}}
    left: {name: Service Revolver, type: item, icon: gun, abilities: {bonus: range}}
    right:
      name: Your Own Hat
      type: item
      icon: coat
      abilities: {when: you would take wounds, pay: {discard: this card}, do: {prevent: 2}}
  - name: The Window
    flavour: Your reflection is in the seat opposite, and it is asleep.
    effect:
      choose:
        - {label: Wake it, do: [{lose_sanity: 1}, {claim: Night Eyes}]}
        - {label: Pull down the blind, do: [{heal_stress: 2}, {claim: Drowsy}]}
    left: {name: Night Eyes, type: condition, icon: eye, abilities: {bonus: green dice, amount: 2, if: tunnel}}
    right:
      name: Drowsy
      type: condition
      icon: sleep
      abilities:
        - {bonus: run spaces, amount: -1, if: moor}
        - {when: you rest, do: {discard: this card}}
  - name: The Guard's Dog
    flavour: It has been pointing at the luggage for forty miles.
    effect: {pay: {stress: 1}, then: {claim: Bradshaw}, or_else: {claim: Guard's Whistle}}
    left: {name: Bradshaw, type: companion, icon: dog, health: 1, abilities: {bonus: sneak}}
    right:
      name: Guard's Whistle
      type: item
      icon: whistle
      abilities: {pay: {stress: 1}, once_per: turn, use: {move: an ally, toward: you}}
  - name: The Timetable
    flavour: The stations after Arkham have been added by hand.
    effect:
      choose:
        - {label: Read to the end, do: [{lose_sanity: 1}, {claim: Working Timetable}]}
        - {label: Tear out the map, do: {claim: Gradient Map}}
    left:
      name: Working Timetable
      type: item
      icon: book
      abilities: {pay: {stress: 1}, once_per: turn, use: {raise: line}}
    right: {name: Gradient Map, type: item, icon: map, abilities: {bonus: free rerolls, on: tests}}
  - name: The Second Sitting
    flavour: The soup is still hot, and the diners are still holding their spoons.
    effect:
      choose:
        - {label: Eat, do: [{heal_wounds: 2}, {claim: Something You Ate}]}
        - {label: Take the carving knife, pay: {stress: 1}, do: {claim: Carving Knife}}
    left:
      name: Something You Ate
      type: condition
      icon: tentacles
      abilities:
        - {bonus: tentacles as successes, on: attacks}
        - {bonus: rest, amount: -1}
    right:
      name: Carving Knife
      type: item
      icon: dagger
      abilities: {bonus: successes, on: attacks, against: a cultist}
  - name: The Stowaway
    flavour: She has ridden the rods for ten years, and never seen the roof so busy.
    effect: {pay: {stress: 2}, then: {claim: Boxcar Annie}, or_else: {claim: Luggage Strap}}
    left: {name: Boxcar Annie, type: companion, icon: person, health: 2, skill: Light Step}
    right: {name: Luggage Strap, type: item, icon: rope, abilities: {bonus: green dice, on: tests}}
  - name: The Emergency Box
    flavour: Penalty for improper use, five dollars.
    effect:
      choose:
        - {label: Take the detonators, do: {claim: Fog Detonators}}
        - {label: Take the bandages, do: {claim: Bandages}}
    left:
      name: Fog Detonators
      type: item
      icon: bomb
      abilities: {pay: {discard: this card}, use: {deal_wounds: 2, to: each enemy here}}
    right:
      name: Bandages
      type: item
      icon: medical-bag
      abilities: {pay: {discard: this card}, use: {heal_wounds: 3, who: an investigator here}}
