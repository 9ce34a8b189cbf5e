name: The Sleepwalkers
art: mountains
icon: sleep
flavour: Lead four dreaming patients down a mountain, before they walk where they are being called.
story: >
  The Kaltenberg Sanatorium promises its guests the deepest sleep in Europe. Four of them have not
  woken since October. Tonight they got up together, barefoot, and went out into the snow, each
  dreaming a quarter of the same door. The last cable car is waiting, and it will not wait long.
victory: >
  Halfway down, the car drops out of the cloud, and one of the patients asks whether she has missed
  breakfast. None of them remembers a door. You have them put on four different trains.
defeat: >
  The last car comes down empty, with the blankets folded on the seats. Above the sanatorium the
  footprints go up to a flat wall of snow, and no further. In the valley the baker has overslept,
  and so has everyone who might have woken him.
goal: Bring all four Sleepwalkers to the Cable Car. Left alone, they drift toward the Gates.
disrupted_when: at least 4 sleepwalkers at Cable Car
start: Cable Car

spaces:
  - {name: Cable Car, at: [3, 4], floor: metal, to: Winding House}
  - {name: Winding House, at: [3, 3], floor: metal, to: [Pine Walk, Skating Pond, Grand Foyer]}
  - {name: Pine Walk, at: [1, 3], size: [2, 1], floor: snow, to: [Ice House, Sun Terrace], holds: cultist}
  - {name: Ice House, at: [0, 3], floor: snow, tunnel: A, gate: blue}
  - {name: Skating Pond, at: [4, 3], size: [2, 1], floor: water, to: [Wayside Shrine, Winter Garden], holds: cultist}
  - {name: Wayside Shrine, at: [6, 3], floor: snow, gate: yellow, holds: [sleepwalker, night nurse]}
  - {name: Sun Terrace, at: [1, 2], floor: wood, to: [Dining Hall, West Ward], holds: [sleepwalker, cultist]}
  - {name: Dining Hall, at: [2, 2], floor: wood, to: Grand Foyer}
  - {name: Grand Foyer, at: [3, 1], size: [1, 2], floor: tile, to: [Dispensary, Music Room, Baths]}
  - {name: Music Room, at: [4, 2], floor: wood, to: Winter Garden}
  - {name: Winter Garden, art: [conservatory, lawn], at: [5, 2], floor: grass, to: East Ward, staircase: A}
  - {name: West Ward, at: [1, 1], floor: tile, to: Dispensary, holds: night nurse}
  - {name: Dispensary, at: [2, 1], floor: tile, to: Cold Room, holds: cultist}
  - {name: Baths, at: [4, 1], floor: water, to: East Ward}
  - {name: East Ward, at: [5, 1], floor: tile, holds: [sleepwalker, cultist]}
  - {name: Cold Room, at: [2, 0], floor: metal, to: Observatory, tunnel: A, holds: [sleepwalker, night-gaunt]}
  - {name: Observatory, at: [3, 0], size: [2, 1], staircase: A, gate: red, holds: night-gaunt}

tokens:
  - name: Sleepwalker
    icon: sleep
    art: person, blue, woman, brown long, white dress, candle, mist
    flavour: Eyes shut, smiling, and leaving no breath on the air.
    count: 4
    figure: yes

actions:
  - name: Lead by the Hand
    icon: footsteps
    told: takes a Sleepwalker by the hand
    safe: yes
    do:
      for_each: a sleepwalker here not at Cable Car
      do: [{move: it, toward: Cable Car}, {place: you, at: it}]
  - name: Whisper the Way
    icon: sound
    told: whispers the way down the mountain
    pay: {stress: 1}
    do:
      for_each: a sleepwalker within 1 not at Cable Car
      do: {roll: {move: it, toward: Cable Car}, need: 2}

advance:
  - {move: each unattended sleepwalker not at Cable Car, toward: nearest gate, spaces: 2}
  - {summon: night-gaunt, at: a gate with a sleepwalker}

monsters:
  - name: Night-Gaunt
    icon: bat
    art: gaunt-flyer, violet, moon
    flavour: It has no face, and it is looking right at you.
    health: 4
    dice: {black: 1, green: 2}
    figures: 3
    abilities:
      when: you are attacked
      if: an elder sign
      do: {move: a sleepwalker here not at Cable Car, toward: nearest gate, spaces: 2}
  - name: Night Nurse
    icon: medical-bag
    art: person, red, woman, bun, nurse-cap, white apron, syringe
    flavour: You are out of bed. She is not angry, only disappointed.
    health: 7
    dice: {black: 2, green: 2}
    figures: 2
    abilities: {when: you take wounds, do: {gain: Sedated}}

statuses:
  - name: Sedated
    icon: sleep
    abilities:
      - {bonus: run spaces, amount: -1}
      - {when: you rest, do: {discard: this card}}

mythos:
  - name: The Lullaby
    art: mountains, violet
    flavour: It comes from above the summit, where there is nowhere to stand.
    summoning: yes
    effect: {move: each unattended sleepwalker not at Cable Car, toward: nearest gate}
    summon: {enemy: cultist, gate: yellow}
  - name: Lights Out
    flavour: A bell, a click, and the squeak of sensible shoes.
    summoning: yes
    effect: {move: each night nurse, toward: you, spaces: 2}
    summon: {enemy: night nurse, gate: red}
  - name: Wings on the Snow
    art: gaunt-flyer, navy, moon
    flavour: The shadow arrives some time before the thing that casts it.
    summoning: yes
    effect: {place: nearest night-gaunt, at: nearest sleepwalker not at Cable Car}
    summon: {enemy: night-gaunt, gate: blue}
  - name: Talking in Their Sleep
    flavour: Four voices, far apart, finish one another's sentence.
    summoning: yes
    effect: {lose_sanity: 1, who: each investigator with a sleepwalker}
    summon: {enemy: cultist, gate: blue}
  - name: Heavy Eyelids
    flavour: The snow looks so very like a pillow.
    summoning: yes
    effect: {if: Sedated, then: {move: you, toward: nearest gate, spaces: 2}, else: {gain: Sedated}}
  - name: The Orderlies
    art: man, pale, square-jawed, fierce, bald, white coat, syringe, arches
    flavour: They have brought the coat with the long sleeves.
    summoning: yes
    effect: {move: each cultist, toward: nearest sleepwalker, spaces: 1}
    summon: {enemy: cultist, gate: red}
  - name: Whiteout
    flavour: You were holding somebody's hand a moment ago.
    summoning: yes
    effect:
      roll: []
      need: 2
      or_else: [{stress: 1}, {move: nearest sleepwalker not at Cable Car, away_from: Cable Car}]
  - name: The Dream Spills
    art: storm, navy
    flavour: You wake with a start. Then you wake again.
    effect: [{heal_stress: 1}, {draw_mythos: 1}]

discoveries:
  - name: The Mountain Guide
    art: woman, ruddy, calm, braid, red wool-cap, jersey, axe, moon
    flavour: She has brought down eleven bodies this winter. Three of them thanked her.
    effect:
      choose:
        - {label: Beg her to come, pay: {stress: 2}, do: {claim: Resi Aigner}}
        - {label: Borrow her axe, do: {claim: Ice Axe}}
    left: {name: Resi Aigner, art: [woman, ruddy, calm, braid, red wool-cap, jersey, axe, moon], type: companion, icon: person, health: 2, skill: Second Wind}
    right:
      name: Ice Axe
      type: item
      icon: hammer
      abilities: {bonus: green dice, on: attacks, against: an enemy here}

  - name: The Kennels
    flavour: One dog has not run away. He looks as if he has thought about it.
    effect:
      choose:
        - {label: Slip his chain, pay: {stress: 1}, do: {claim: Bishop}}
        - {label: Take the little barrel, do: {claim: Plum Brandy}}
    left:
      name: Bishop
      type: companion
      icon: dog
      health: 2
      abilities: {when: end of turn, do: {move: a sleepwalker here not at Cable Car, toward: Cable Car}}
    right:
      name: Plum Brandy
      type: item
      icon: bottle
      abilities: {pay: {discard: this card}, use: [{heal: 2}, {gain_actions: 1}]}

  - name: The Drug Cabinet
    flavour: One shelf is for putting them under. The other has never been opened.
    effect:
      choose:
        - {label: The upper shelf, do: {claim: Chloral Syringe}}
        - {label: The lower shelf, do: {claim: Waking Salts}}
    left:
      name: Chloral Syringe
      type: item
      icon: flask
      abilities: {when: you would be attacked, pay: {discard: this card}, do: cancel}
    right:
      name: Waking Salts
      type: item
      icon: flask
      abilities:
        pay: {take_wounds: 1}
        once_per: turn
        use: {gain_actions: 1}

  - name: An Empty Bed
    flavour: It is turned down, and warm, and the chart at its foot has your name on it.
    effect:
      choose:
        - {label: Only for a minute, do: [{heal: all}, {claim: Half Asleep}]}
        - {label: Read the chart, pay: {stress: 2}, do: {claim: Wide Awake}}
        - {label: Back away}
    left:
      name: Half Asleep
      type: condition
      icon: sleep
      abilities:
        - {bonus: black dice, amount: -1}
        - {when: you take wounds, do: {flip: this card}}
    right:
      name: Wide Awake
      type: condition
      icon: eye
      abilities: [{bonus: free rerolls per turn}, {bonus: rest, amount: -1}]

  - name: The Gramophone
    flavour: The record is labelled "Ward Three, breathing".
    effect:
      choose:
        - {label: Play it backwards, pay: {lose_sanity: 1}, do: {claim: Morning Song}}
        - {label: Take the horn, do: {claim: Brass Horn}}
    left:
      name: Morning Song
      type: item
      icon: sound
      abilities: {pay: {discard: this card}, use: {move: each sleepwalker, toward: Cable Car}}
    right:
      name: Brass Horn
      type: item
      icon: whistle
      abilities: {use: {move: an enemy adjacent, toward: you}}

  - name: The Director's Notes
    flavour: The handwriting improves steadily after the date of his death.
    effect:
      roll: {claim: The Kaltenberg Method}
      need: 2
      or_else: {claim: Night Terrors}
    left:
      name: The Kaltenberg Method
      type: item
      icon: book
      abilities: {when: you rest, pay: {stress: 2}, once_per: turn, do: {regain_sanity: 1}}
    right:
      name: Night Terrors
      type: condition
      icon: moon
      abilities:
        - {when: you rest, do: {lose_sanity: 1}}
        - {when: you reach a threshold, do: {discard: this card}}

  - name: The Boot Room
    flavour: Forty pairs, neatly ranged. Nobody has needed them.
    effect:
      choose:
        - {label: Take the skis, do: {claim: Hickory Skis}}
        - {label: Take the coat, do: {claim: Bearskin Coat}}
    left:
      name: Hickory Skis
      type: item
      icon: run
      abilities: {when: start of turn, optional: yes, do: {move: you, toward: Cable Car, spaces: 2}}
    right:
      name: Bearskin Coat
      type: item
      icon: coat
      abilities:
        when: you would take wounds
        optional: yes
        do: [{prevent: 1}, {add_marks: 1}, {if: at least 3 marks, then: {discard: this card}}]

  - name: The Insomniac
    art: man, old, pale, haunted, bald, handlebar, grey uniform, teacup, moon
    flavour: The colonel has not slept since 1916, and is the only guest with a complaint.
    effect:
      choose:
        - {label: Hear the whole complaint, pay: {stress: 3}, do: {claim: Colonel Brandt}}
        - {label: Relieve him of duty, do: {claim: Service Revolver}}
    left:
      name: Colonel Brandt
      art: man, old, pale, haunted, bald, handlebar, grey uniform, teacup, moon
      type: companion
      icon: medal
      health: 3
      abilities: {when: start of turn, do: {deal_wounds: 1, to: an enemy here}}
    right:
      name: Service Revolver
      type: item
      icon: gun
      abilities:
        pay: {stress: 1}
        once_per: turn
        use: [{deal_wounds: 1, to: an enemy within 1}, {add_marks: 1}, {if: at least 6 marks, then: {discard: this card}}]

  - name: Footprints
    flavour: They are yours. They are ahead of you.
    effect:
      choose:
        - {label: Follow them, do: [{place: you, at: nearest sleepwalker not at Cable Car}, {claim: Been Here Before}]}
        - {label: Scuff them out, pay: {stress: 1}, do: {claim: No Tracks}}
    left:
      name: Been Here Before
      type: condition
      icon: footsteps
      abilities: {when: you draw a mythos card, pay: {discard: this card}, do: redraw}
    right:
      name: No Tracks
      type: condition
      icon: snow
      abilities: {cannot: be followed, against: a cultist}

  - name: The Ward Cat
    flavour: She goes in and out of the patients' dreams, and comes back with feathers.
    effect:
      choose:
        - {label: Offer her something, pay: {discard: an item}, do: {claim: Duchess}}
        - {label: Pick up what she dropped, do: {claim: Black Feather}}
    left:
      name: Duchess
      type: companion
      icon: cat
      health: 2
      abilities: {when: you would lose sanity, once_per: turn, do: {prevent: 1}}
    right:
      name: Black Feather
      type: item
      icon: raven
      abilities: {pay: {discard: this card}, use: {place: you, at: an ally elsewhere}}

  - name: The Linen Store
    art: woman, young, fair, haunted, braid, headscarf, apron, candle, shelves
    flavour: A laundry maid is hiding behind the sheets, counting them to keep awake.
    effect:
      choose:
        - {label: Coax her out, pay: {stress: 1}, do: {claim: Little Vroni}}
        - {label: Take a uniform, do: {claim: Orderly's Whites}}
    left:
      name: Little Vroni
      art: woman, young, fair, haunted, braid, headscarf, apron, candle, shelves
      type: companion
      icon: person
      health: 1
      abilities: {when: end of turn, if: a sleepwalker here, do: {heal_stress: 2}}
    right:
      name: Orderly's Whites
      type: item
      icon: coat
      abilities:
        - {cannot: be attacked, against: a cultist}
        - {when: you attack, against: a cultist, do: {discard: this card}}

  - name: The Drift
    flavour: An arm sticks out of the snow, holding something up out of the wet.
    effect:
      choose:
        - {label: Dig with your hands, do: [{claim: Frostbitten}, level_up]}
        - {label: Take it and go, do: {claim: Avalanche Charge}}
    left:
      name: Frostbitten
      type: condition
      icon: snow
      abilities:
        - {bonus: black dice, amount: -1, on: attacks}
        - {when: you rest, if: an ally here, do: {discard: this card}}
    right:
      name: Avalanche Charge
      type: item
      icon: bomb
      abilities:
        action: yes
        pay: {discard: this card}
        use: [{deal_wounds: 2, to: each enemy within 1}, {stress: 1, who: each investigator within 1}]

  - name: The X-Ray Plates
    flavour: Four skulls. The same small door is drawn inside each, a little further open.
    effect:
      choose:
        - {label: Look through it, pay: {lose_sanity: 2}, do: {claim: Seen Through}}
        - {label: Put on the apron, do: {claim: Lead Apron}}
    left:
      name: Seen Through
      type: condition
      icon: skull
      abilities: {when: you would wound an enemy, against: an enemy other than a cultist, do: {increase: 1}}
    right:
      name: Lead Apron
      type: item
      icon: coat
      abilities: [{bonus: green dice, amount: -1, on: enemy attacks}, {bonus: run spaces, amount: -1}]

  - name: The Telephone
    flavour: The line has been down for a week. It is for you.
    effect:
      if: alone
      then: {pay: {lose_sanity: 1}, then: {claim: Voice on the Line}, or_else: {stress: 1}}
      else: {claim: Shared Secret}
    left:
      name: Voice on the Line
      type: condition
      icon: sound
      art: telephone
      abilities: {bonus: successes, on: tests}
    right:
      name: Shared Secret
      type: condition
      icon: chain
      abilities: {when: you rest, do: {heal_stress: 2, who: each ally here}}

  - name: The Bath Chair
    flavour: It rolls up beside you and stops, invitingly.
    effect:
      choose:
        - {label: Push it, do: {claim: Wicker Chair}}
        - {label: Lift the blanket, pay: {lose_sanity: 1}, do: {claim: The Oldest Guest}}
    left:
      name: Wicker Chair
      type: item
      icon: run
      abilities:
        pay: {discard: this card}
        use: {move: a sleepwalker here not at Cable Car, toward: Cable Car, spaces: 3}
    right: {name: The Oldest Guest, type: companion, icon: ghost, health: 2, skill: Thick Hide}
