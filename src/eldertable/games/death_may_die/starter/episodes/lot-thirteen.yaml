name: Lot Thirteen
art: mirrors
icon: crate
flavour: Break into an auction house, dodge the watchman, and find four mirrors among the crates.
story: >
  Tomorrow Gaunt and Sallow will sell the effects of a gentleman who was found on both sides of his
  own looking glass. Lot Thirteen is four black mirrors. Shut in the dark, they reflect one another,
  and something is walking up that long corridor toward the front. The labels have been switched.
victory: >
  The sale opens at ten. Lot Thirteen, four frames, glass wanting, goes to a dealer for nine
  shillings. You pass a shop window on the way home, and stand there until you are sure that it is
  keeping time.
defeat: >
  The sale opens at ten, and the mirrors go to four good addresses. You are seen in the front row,
  looking rested, bidding with the wrong hand. From where you really are, you have an excellent view
  of the back of the glass.
goal: Open Crates until all four Black Mirrors stand in the light. Keep clear of the Watchman.
disrupted_when: at least 4 black mirrors
start: Coal Yard

spaces:
  - {name: Coal Yard, at: [0, 4], size: [2, 1], floor: earth, to: Loading Bay}
  - {name: Loading Bay, at: [1, 3], to: [Porters' Lodge, Furniture Store]}
  - {name: Porters' Lodge, at: [0, 3], floor: wood, staircase: A, holds: cultist}
  - {name: Furniture Store, at: [1, 2], floor: wood, to: [Long Gallery, South Corridor], holds: crate}
  - {name: Long Gallery, at: [1, 1], size: [2, 1], floor: wood, to: [Clock Room, Statue Court, Taxidermy]}
  - {name: Taxidermy, at: [1, 0], floor: wood, to: Attic, holds: [crate, stuffed thing]}
  - {name: Attic, at: [0, 0], floor: wood, staircase: A, gate: yellow, holds: crate}
  - {name: Statue Court, at: [3, 0], size: [1, 2], floor: tile, to: [Print Room, Saleroom], holds: cultist}
  - {name: Clock Room, at: [2, 0], floor: wood, to: Statue Court, holds: crate}
  - {name: Print Room, at: [4, 0], floor: wood, to: Partners' Office}
  - {name: Partners' Office, at: [5, 0], floor: wood, staircase: B, gate: red, holds: [crate, cultist]}
  - {name: South Corridor, at: [2, 2], size: [2, 1], floor: tile, to: [Saleroom, Packing Room]}
  - {name: Saleroom, at: [4, 1], size: [1, 2], floor: tile, to: [Strongroom, Front Hall], holds: watchman}
  - {name: Strongroom, at: [5, 1], size: [2, 1], floor: metal, holds: [crate, crate]}
  - {name: Packing Room, at: [3, 3], floor: wood, to: Front Hall, holds: cultist}
  - {name: Front Hall, at: [4, 3], size: [2, 1], floor: tile, staircase: B, gate: blue}

setup:
  - {lock: [Saleroom, Strongroom], with: grille}
  - {lock: [Porters' Lodge, Loading Bay], with: grille}
  - {lock: [Clock Room, Long Gallery], with: grille}

tokens:
  - name: Crate
    icon: crate
    flavour: This way up. Do not open. Do not listen.
    count: 7
    hides: [black mirror, black mirror, black mirror, black mirror, packing straw, ugly vase, occupant]
  - name: Black Mirror
    icon: mirror
    flavour: Your reflection arrives a moment late, out of breath.
    count: 4
    reveal: [{lose_sanity: 1}, {summon: reflection, at: here}]
  - name: Packing Straw
    plural: Packing Straw
    icon: fire
    flavour: Dry as a sermon, and you are holding a candle.
    count: 1
    reveal: [{remove: it}, {put: fire, on: here, count: 2}]
  - name: Ugly Vase
    icon: bottle
    flavour: It is only a vase. You could weep.
    count: 1
    reveal: [{remove: it}, {heal_stress: all}]
  - name: Occupant
    icon: skull
    flavour: It was listed as a hatstand.
    count: 1
    reveal: [{remove: it}, {summon: stuffed thing, at: here}]
  - name: Grille
    icon: lock
    flavour: Fitted to keep thieves out, and bent from the inside.
    count: 5
  - name: Watchman
    plural: Watchmen
    icon: lantern
    art: person, gold, man, old, ashen, moustache, peaked-cap, navy uniform, lantern
    flavour: Thirty years on the same round, the last six of them dead.
    count: 1
    figure: yes
    route: [Saleroom, Statue Court, Long Gallery, Furniture Store, South Corridor]

counters:
  - {name: Alarm, icon: bell, flavour: Somewhere upstairs a telephone is being lifted., max: 3}

actions:
  - name: Open a Crate
    icon: crate
    told: prises open a Crate
    safe: yes
    do: {turn_up: a crate here}
  - name: Pick a Lock
    icon: lockpicks
    told: sets to work on a lock
    do:
      for_each: a grille here
      do: {roll: {remove: it}, need: 2, or_else: {raise: alarm}}

advance:
  - {raise: alarm}
  - {lock: [Saleroom, Strongroom], with: grille}

abilities:
  - when: end of turn
    do:
      - {patrol: watchman}
      - {if: an investigator with a watchman, then: {raise: alarm}}
      - if: at least 3 alarm
        then: [{summon: cultist, at: watchman}, {reset: alarm}]

monsters:
  - name: Reflection
    icon: masks
    art: person, blue, man, short, mask, white suit, dagger, halo
    flavour: It parts its hair on the other side.
    health: 3
    dice: {black: 1}
    figures: 4
    abilities: {bonus: green dice, amount: 1 per item, on: enemy attacks}
  - name: Stuffed Thing
    icon: spider
    art: brown spider, orange, shelves
    flavour: The taxidermist had to guess, and guessed right.
    health: 5
    dice: {black: 2, green: 1}
    figures: 2
    abilities: {when: end of turn, if: fire there, do: {deal_wounds: 2, to: it}}

mythos:
  - name: Who Goes There?
    art: ghost, peaked-cap, lantern, shelves
    flavour: The lantern swings round, and there is nothing holding it but habit.
    summoning: yes
    effect: [{patrol: watchman, stops: 2}, {stress: 2, who: each investigator with a watchman}]
    summon: {enemy: cultist, gate: blue}
  - name: Closing Time
    flavour: All over the building, iron comes rattling down.
    summoning: yes
    effect: {lock: [Statue Court, Print Room], with: grille}
    summon: {enemy: cultist, gate: yellow}
  - name: Nearer the Glass
    art: mirrors, red
    flavour: It was a speck an hour ago. Now you can see that it is running.
    summoning: yes
    effect: {move: each reflection, toward: you, spaces: 2}
    summon: {enemy: reflection, gate: red}
  - name: Private View
    art: cultist, mask, cards, arches
    flavour: The bidders have come early, in their good robes.
    summoning: yes
    effect: {move: each cultist, toward: nearest crate, spaces: 1}
    summon: [{enemy: cultist, gate: red}, {enemy: cultist, gate: blue}]
  - name: Glass Eyes
    flavour: Every one of them has turned to the door that you came in by.
    summoning: yes
    effect: {move: nearest stuffed thing, toward: you, spaces: 2}
    summon: {enemy: stuffed thing, gate: yellow}
  - name: Going, Going
    flavour: A gavel falls in an empty room. You have been outbid for something of your own.
    summoning: yes
    effect: {pay: {discard: an item}, or_else: {lose_sanity: 1}}
  - name: A Dropped Crowbar
    flavour: It finds every step of the staircase.
    effect: [{raise: alarm}, {move: nearest enemy elsewhere, toward: you, spaces: 1 per alarm}]
  - name: The Wrong Side
    flavour: The lettering on the doors is backwards, and has been for some time.
    effect:
      if: a black mirror
      then: [{place: you, at: a random black mirror}, {stress: 1}]
      else: {stress: 1, who: everyone}

discoveries:
  - name: The Cataloguer
    art: woman, pale, haunted, bun, spectacles, grey suit, book, shelves
    flavour: She knows what is in every crate. It is why she is under the desk.
    effect:
      choose:
        - {label: Get her on her feet, pay: {stress: 2}, do: {claim: Miss Pruitt}}
        - {label: Take her list, do: {claim: Marked Catalogue}}
    left:
      name: Miss Pruitt
      art: woman, pale, haunted, bun, spectacles, grey suit, book, shelves
      type: companion
      icon: person
      health: 2
      abilities: {if: safe, pay: {stress: 1}, once_per: turn, use: {turn_up: a crate here}}
    right:
      name: Marked Catalogue
      type: item
      icon: book
      abilities: {pay: {discard: this card}, use: {move: you, toward: nearest crate elsewhere, spaces: 3}}

  - name: The Key Cupboard
    flavour: Sixty hooks, one key, and a wire running from it into the wall.
    effect:
      choose:
        - {label: Snatch it, do: [{raise: alarm, by: 2}, {claim: Master Key}]}
        - {label: Cut the wire, do: [{reset: alarm}, {claim: Wire Cutters}]}
    left: {name: Master Key, type: item, icon: key, abilities: {use: {remove: a grille here}}}
    right:
      name: Wire Cutters
      type: item
      icon: lockpicks
      abilities: {pay: {stress: 1}, once_per: turn, use: {lower: alarm}}

  - name: Another Burglar
    art: man, fair, wry, stubble, flat-cap, domino, black jersey, sack, moon
    flavour: You both say "I can explain" at the same time.
    effect:
      choose:
        - {label: Offer him a share, pay: {discard: an item}, do: {claim: Soapy Finch}}
        - {label: Offer him a head start, do: {claim: Jemmy}}
    left: {name: Soapy Finch, art: [man, fair, wry, stubble, flat-cap, domino, black jersey, sack, moon], type: companion, icon: person, health: 3, skill: Light Step}
    right: {name: Jemmy, type: item, icon: lockpicks, abilities: {bonus: green dice, amount: 2, on: tests}}

  - name: Lot Four
    flavour: A pair of duelling pistols. According to the provenance, both men lost.
    effect:
      choose:
        - {label: The one that fired first, do: {claim: Hasty Pistol}}
        - {label: The one that fired last, do: {claim: Spiteful Pistol}}
    left:
      name: Hasty Pistol
      type: item
      icon: gun
      abilities: {when: you would be attacked, pay: {discard: this card}, do: {deal_wounds: 3, to: it}}
    right:
      name: Spiteful Pistol
      type: item
      icon: gun
      abilities: {when: you take wounds, against: an enemy, once_per: turn, do: {deal_wounds: 1, to: it}}

  - name: Lot Nine
    flavour: A carriage clock with thirteen hours. The extra one has hardly been used.
    effect:
      choose:
        - {label: Wind it, pay: {lose_sanity: 1}, do: {claim: The Spare Hour}}
        - {label: Stop it, pay: {stress: 3}, do: {claim: Stopped Clock}}
        - {label: Leave it be}
    left:
      name: The Spare Hour
      type: item
      icon: clock
      abilities: {pay: {discard: this card}, use: {gain_actions: 3}}
    right:
      name: Stopped Clock
      type: item
      icon: clock
      abilities: {when: you draw a mythos card, whose: an investigator, pay: {discard: this card}, do: cancel}

  - name: Lot Twenty
    flavour: Portrait of a stranger, oil on canvas. It is getting more like you.
    effect:
      choose:
        - {label: Sit for it, do: [{heal_wounds: all}, {claim: Good Likeness}]}
        - {label: Cut it from the frame, do: {claim: Palette Knife}}
    left:
      name: Good Likeness
      type: condition
      icon: palette
      abilities: {when: you would take wounds, once_per: turn, do: [{prevent: 1}, {lose_sanity: 1}]}
    right:
      name: Palette Knife
      type: item
      icon: dagger
      abilities: {bonus: successes, on: attacks, against: a wounded enemy here}

  - name: Lot Thirty-One
    flavour: Milanese armour, one careful owner, still present.
    effect:
      choose:
        - {label: Ask him to come along, pay: [{stress: 1}, {raise: alarm}], do: {claim: Sir Ottavio}}
        - {label: Borrow a glove, do: {claim: Steel Gauntlet}}
    left:
      name: Sir Ottavio
      type: companion
      icon: shield
      health: 4
      abilities: {when: you run, if: a watchman within 1, do: {raise: alarm}}
    right:
      name: Steel Gauntlet
      type: item
      icon: fist
      abilities: {when: you attack, against: an enemy here, optional: yes, do: {move: it, away_from: you}}

  - name: A Dust Sheet
    flavour: There is a shape under it, about your height, standing the way that you stand.
    effect:
      roll: {claim: Borrowed Shroud}
      need: 2
      or_else: [{summon: reflection, at: here}, {claim: Back to Front}]
    left:
      name: Borrowed Shroud
      type: item
      icon: ghost
      abilities: {bonus: sneak, amount: 2}
    right:
      name: Back to Front
      type: condition
      icon: mirror
      abilities: [{bonus: tentacles as successes}, {cannot: trade}]

  - name: The Watchman's Supper
    flavour: His wife still sends it, every night. The tea is hot.
    effect:
      choose:
        - {label: Eat it, do: [{heal: 3}, {claim: Guilty Conscience}]}
        - {label: Leave it on his chair, pay: {stress: 1}, do: {claim: Watchman's Nod}}
    left:
      name: Guilty Conscience
      type: condition
      icon: eye
      abilities: {when: start of turn, if: a watchman within 1, do: {stress: 1}}
    right:
      name: Watchman's Nod
      type: condition
      icon: lantern
      abilities: {when: start of turn, do: {deal_wounds: 1, to: each enemy with a watchman}}

  - name: Lot Forty
    flavour: A monkey's paw. Two of the fingers are already down.
    effect:
      choose:
        - {label: Wish to be stronger, do: [level_up, {claim: The Small Print}]}
        - {label: Keep it for later, do: {claim: Last Finger}}
    left:
      name: The Small Print
      type: condition
      icon: book
      abilities: {when: the elder one advances, do: {take_wounds: 1}}
    right:
      name: Last Finger
      type: item
      icon: fist
      abilities: {pay: {flip: this card}, use: {destroy: a monster within 2}}

  - name: The Parrot
    flavour: It belonged to the late gentleman, and does his last words beautifully.
    effect:
      choose:
        - {label: Open the cage, do: {claim: Admiral}}
        - {label: Ask it to go on, pay: {lose_sanity: 1}, do: {claim: His Last Words}}
    left:
      name: Admiral
      type: companion
      icon: raven
      health: 1
      abilities: {when: an enemy is summoned, against: an enemy within 1, optional: yes, do: {move: you, spaces: 1}}
    right:
      name: His Last Words
      type: condition
      icon: sound
      abilities: {when: you would go mad, do: [cancel, {regain_sanity: 3}, {discard: this card}]}

  - name: The Restorer's Bench
    flavour: Turpentine, gold leaf, and a note that says "not the face, it bites".
    effect:
      choose:
        - {label: Take the turpentine, do: {claim: Turpentine}}
        - {label: Take the eyeglass, pay: {stress: 1}, do: {claim: Loupe}}
    left:
      name: Turpentine
      type: item
      icon: flask
      abilities:
        pay: {discard: this card}
        use: {for_each: an enemy adjacent, do: [{put: fire, on: there}, {deal_wounds: 2, to: each enemy there}]}
    right:
      name: Loupe
      type: item
      icon: eye
      art: lens
      abilities: {when: you investigate, do: {heal_stress: 1}}

  - name: Mr Gaunt
    art: man, old, pale, gaunt, wry, top-hat, black suit, watch, shelves
    flavour: The senior partner is working late. He asks what you would give to see morning.
    effect:
      choose:
        - {label: Sign, do: [{claim: On Account}, {investigate: 1}]}
        - {label: Haggle, pay: {stress: 2}, do: {claim: Ivory Gavel}}
    left:
      name: On Account
      type: condition
      icon: coin
      abilities:
        when: you reach a threshold
        do: {pay: {discard: an item}, then: {discard: this card}, or_else: {take_wounds: 1}}
    right:
      name: Ivory Gavel
      type: item
      icon: hammer
      abilities: {when: you wound an enemy, against: a cultist, do: {destroy: it}}

  - name: The Speaking Tube
    flavour: It whistles. You can hear your friends at the other end, and someone behind them.
    effect:
      choose:
        - {label: Shout a warning, do: [{raise: alarm}, {claim: Lookout}]}
        - {label: Keep listening, do: [{stress: 1}, {claim: Overheard Password}]}
    left:
      name: Lookout
      type: condition
      icon: whistle
      abilities: {bonus: free rerolls, on: enemy attacks, whose: an ally within 2}
    right:
      name: Overheard Password
      type: item
      icon: cultist
      abilities: {pay: {discard: this card}, use: {remove: each cultist here}}

  - name: Lot Fifty-Two
    flavour: A doll's house, the image of this building. There is a tiny light where you are.
    effect:
      choose:
        - {label: Pick yourself up, pay: {lose_sanity: 1}, do: {claim: Little You}}
        - {label: Pick up one of the others, do: {claim: Little Stranger}}
    left:
      name: Little You
      type: item
      icon: person
      abilities: {pay: {lose_sanity: 1}, once_per: turn, use: {place: you, at: a space within 2 elsewhere}}
    right:
      name: Little Stranger
      type: item
      icon: masks
      abilities: {pay: {discard: this card}, use: {place: an enemy here other than the elder one, at: Coal Yard}}
