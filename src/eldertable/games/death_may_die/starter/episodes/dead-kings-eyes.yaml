name: The Dead King's Eyes
art: desert
icon: coin
flavour: Win back the grave money from the ghouls, and weigh down both eyes of a buried king.
story: >
  The expedition took it for a city until they had mapped it. It is a face, half a mile from brow
  to chin, and for five thousand years a few small coins have kept it asleep. Now the diggers have
  been paid in those coins, the ghouls have had the diggers, and the sand is sliding off the lids.
victory: >
  The wind spends all night putting the sand back. By dawn there is a low hill where the nose was,
  and you mark it on the map as a low hill. Before leaving, each of you turns out your pockets.
defeat: >
  The lids slide back a little before dawn, and the camp goes down the cheek with the sand. For a
  long time the king only looks at the stars, working out how late it is. Forty miles off, two dunes
  draw up like knees.
goal: Kill enemies for their Obols, gather them up, and have three on each Eye at the same time.
disrupted_when: [at least 3 obols at West Eye, at least 3 obols at East Eye]
start: Diggers' Camp

spaces:
  - {name: Diggers' Camp, at: [2, 4], size: [3, 1], floor: sand, to: Hall of Teeth}
  - {name: West Jaw, at: [1, 3], floor: earth, to: [Hall of Teeth, Bone Midden], holds: cultist}
  - {name: Hall of Teeth, at: [2, 3], size: [3, 1], to: [East Jaw, Breathing Shaft]}
  - {name: East Jaw, at: [5, 3], floor: earth, to: Embalmers' Court, holds: cultist}
  - {name: Bone Midden, at: [1, 2], size: [2, 1], floor: earth, to: West Eye, holds: ghoul}
  - {name: Breathing Shaft, at: [3, 1], size: [1, 2], floor: sand, to: [Crown, Embalmers' Court], holds: cultist}
  - {name: Embalmers' Court, at: [4, 2], size: [2, 1], floor: tile, to: East Eye, holds: ghoul}
  - {name: Whispering Well, at: [0, 1], size: [1, 2], floor: water, to: Bone Midden, tunnel: A, gate: blue}
  - {name: West Eye, at: [1, 1], size: [2, 1], floor: tile, to: Gallery of Wives, holds: eyelid}
  - {name: East Eye, at: [4, 1], size: [2, 1], floor: tile, to: Gallery of Wars, holds: eyelid}
  - {name: Echo Pit, at: [6, 1], size: [1, 2], floor: sand, to: Embalmers' Court, tunnel: A, gate: yellow}
  - {name: Gallery of Wives, at: [1, 0], size: [2, 1], to: Crown}
  - {name: Crown, at: [3, 0], floor: metal, to: Gallery of Wars, gate: red, holds: royal treasurer}
  - {name: Gallery of Wars, at: [4, 0], size: [2, 1]}

tokens:
  - name: Obol
    icon: coin
    flavour: It weighs as much as a bad conscience.
    count: 10
    carried: {when: end of turn, do: {move: nearest ghoul, toward: you}}
  - name: Eyelid
    icon: eye
    flavour: Forty tons of basalt, trembling.
    count: 2

actions:
  - name: Rob the Dead
    icon: coin
    told: robs the dead
    if: no eyelid here
    do: {take: each obol here}
  - name: Weigh Down a Lid
    icon: eye
    told: weighs down one of the king's eyelids
    if: [an eyelid here, at most 2 obols here]
    do: {drop: one of your obols}

advance:
  - {lose_sanity: 1, who: each investigator with an eyelid}
  - {summon: ghoul, at: a random gate}

abilities:
  # Nothing falls on an Eye, or fighting there would do the whole task.
  - when: you kill an enemy
    against: an enemy other than the elder one
    do:
      if: an eyelid there
      then: {put: obol, on: you}
      else: {put: obol, on: there}

monsters:
  - name: Ghoul
    icon: ghoul
    art: olive ghoul, graves
    flavour: It has the foreman's watch, and some of the foreman.
    health: 4
    dice: {black: 1, green: 2}
    figures: 4
    abilities: {when: you are attacked, if: an elder sign, do: {remove: one of your obols}}
  - name: Royal Treasurer
    icon: skull
    art: mummy, gold, crown, key, arches
    flavour: The accounts are six coins short, and he has all the time in the world.
    health: 7
    dice: {black: 3}
    figures: 1
    abilities:
      - {bonus: green dice, amount: 1 per your obol, on: enemy attacks}
      - {when: you kill an enemy, do: {put: obol, on: you}}

mythos:
  - name: The Lids Flutter
    art: desert, navy
    flavour: Somewhere a small coin rolls a long way.
    summoning: yes
    effect: {move: an unattended obol with an eyelid, toward: Hall of Teeth}
    summon: {enemy: cultist, gate: red}
  - name: The Smell of Money
    art: ghoul, gold, graves
    flavour: A meeping starts up in the walls.
    summoning: yes
    effect: {move: each ghoul, toward: nearest investigator holding an obol, spaces: 2}
    summon: {enemy: ghoul, gate: blue}
  - name: The Audit
    art: mummy, book, shelves
    flavour: A dry finger runs down a column, and stops.
    summoning: yes
    effect: [{move: royal treasurer, toward: you, spaces: 2}, {stress: 1 per your obol}]
    summon: {enemy: royal treasurer, gate: red}
  - name: He Breathes In
    flavour: Every torch in the dig leans the same way.
    summoning: yes
    effect: {move: everyone, toward: Breathing Shaft}
    summon: {enemy: cultist, gate: yellow}
  - name: Pay Day
    art: man, ashen, gaunt, haunted, turban, robe, shovel, flames
    flavour: The diggers have come back for their wages.
    summoning: yes
    effect: {remove: each obol with an enemy without an eyelid}
    summon: [{enemy: cultist, gate: blue}, {enemy: cultist, gate: yellow}]
  - name: Table Manners
    flavour: They do not wait for you to be dead. They only prefer it.
    effect: {if: a ghoul within 1, then: {attacked_by: nearest ghoul}, else: {summon: ghoul, at: yellow gate}}
  - name: Burning Natron
    flavour: The embalmers' jars go up one after another.
    effect:
      if: fire
      then: {for_each: nearest fire, do: {put: fire, on: each space next to it}}
      else: {put: fire, on: here}
  - name: The King Dreams of You
    art: desert, violet
    flavour: You are very small, and you are in his eye.
    summoning: yes
    effect:
      if: a condition
      then: {roll_against: {black: 2}, do: {stress: 1 per success, or_wounds: yes}}
      else: {stress: 1}

discoveries:
  - name: The Paymaster's Tin
    flavour: He kept one back for himself. It is under his tongue.
    effect:
      choose:
        - {label: Reach in, do: [{put: obol, on: you}, {claim: Grave Robber}]}
        - {label: Take his keys and pistol, do: {claim: Paymaster's Derringer}}
    left:
      name: Grave Robber
      type: condition
      icon: skull
      abilities: {bonus: green dice, on: enemy attacks, against: a monster}
    right:
      name: Paymaster's Derringer
      type: item
      icon: gun
      abilities: {pay: {discard: this card}, use: {attack: an enemy within 1}}

  - name: A Civil Ghoul
    art: man, old, ashen, gaunt, hook-nosed, wry, bald, monocle, bow-tie, graves
    flavour: He was at Harvard, he says, before he changed his diet.
    effect:
      choose:
        - {label: Pay his fee, pay: {remove: one of your obols}, do: {claim: Mr Winthrop}}
        - {label: Share his lunch, do: [{heal_wounds: 2}, {claim: An Acquired Taste}]}
        - {label: Make your excuses}
    left: {name: Mr Winthrop, art: [man, old, ashen, gaunt, hook-nosed, wry, bald, monocle, bow-tie, graves], type: companion, icon: ghoul, health: 4, skill: Close Quarters}
    right:
      name: An Acquired Taste
      type: condition
      icon: ghoul
      abilities: {when: you kill an enemy, against: a cultist, do: [{heal_wounds: 1}, {lose_sanity: 1}]}

  - name: The Armoury
    flavour: The guards were buried standing up, and have not yet been told to stand down.
    effect:
      choose:
        - {label: Wrench a blade free, do: [{roll_against: {green: 2}}, {claim: Sickle Sword}]}
        - {label: Pick up a shield, do: {claim: Oxhide Shield}}
    left:
      name: Sickle Sword
      type: item
      icon: dagger
      abilities: [{bonus: split hits}, {bonus: green dice, on: attacks, against: an enemy here}]
    right:
      name: Oxhide Shield
      type: item
      icon: shield
      abilities: {bonus: free rerolls, on: enemy attacks}

  - name: The Epigrapher
    art: woman, middle-aged, bronze, bun, spectacles, white coat, brush, arches
    flavour: She has been reading the same wall for three days, and it has started to skip ahead.
    effect:
      choose:
        - {label: Drag her away, pay: {stress: 2}, do: {claim: Dr Nasrallah}}
        - {label: Read over her shoulder, pay: {lose_sanity: 1}, do: {claim: The King's Name}}
    left:
      name: Dr Nasrallah
      art: woman, middle-aged, bronze, bun, spectacles, white coat, brush, arches
      type: companion
      icon: person
      health: 2
      abilities: {when: you roll, if: an elder sign, once_per: turn, do: {heal: 1, who: an investigator here}}
    right:
      name: The King's Name
      type: item
      icon: book
      abilities: {pay: {discard: this card}, use: {move: each enemy here, away_from: you, spaces: 2}}

  - name: Four Jars
    flavour: Three hold what you would expect. The fourth is beating.
    effect:
      choose:
        - {label: Take the fourth, pay: [{stress: 2}, {lose_sanity: 1}], do: {claim: Spare Heart}}
        - {label: Take the wrappings, do: {claim: Resin Bandages}}
    left:
      name: Spare Heart
      type: item
      icon: heart
      abilities: {when: you would be killed, do: [cancel, {heal_wounds: 2}, {discard: this card}]}
    right:
      name: Resin Bandages
      type: item
      icon: bandage
      abilities: {when: you rest, do: {heal_wounds: 1, who: an investigator here}}

  - name: The Water Carrier
    art: youth, bronze, eager, cropped, red fez, white robe, jar, rays
    flavour: Nobody told him that the dig was over, so he has kept coming.
    effect:
      choose:
        - {label: Keep him by you, pay: {stress: 1}, do: {claim: Young Tariq}}
        - {label: Send him home, do: {claim: Goatskin}}
    left:
      name: Young Tariq
      art: youth, bronze, eager, cropped, red fez, white robe, jar, rays
      type: companion
      icon: person
      health: 1
      abilities: {use: {take: an obol within 1 without an eyelid}}
    right:
      name: Goatskin
      type: item
      icon: bottle
      abilities: {pay: {discard: this card}, use: [{remove: each fire within 1}, {heal_stress: 3}]}

  - name: The Weighing Room
    flavour: One pan holds a feather. The other is just your size.
    effect:
      roll: {claim: Light of Heart}
      need: 2
      or_else: {claim: Found Wanting}
    left: {name: Light of Heart, type: condition, icon: wind, abilities: {bonus: free runs, if: no stress}}
    right:
      name: Found Wanting
      type: condition
      icon: chain
      abilities:
        - {when: start of turn, if: your obol, do: {stress: 1}}
        - {when: you kill an enemy, against: a monster, do: {flip: this card}}

  - name: The Scarab
    flavour: It is lapis and gold, and it has just moved to the other side of the shelf.
    effect:
      choose:
        - {label: Pin it on, do: {claim: Scarab Brooch}}
        - {label: Let it burrow, pay: {take_wounds: 1}, do: {claim: Under the Skin}}
    left:
      name: Scarab Brooch
      type: item
      icon: gem
      abilities: {when: you would take wounds, optional: yes, do: [{prevent: 2}, {flip: this card}, {lose_sanity: 1}]}
    right:
      name: Under the Skin
      type: condition
      icon: spider
      abilities: {bonus: successes, on: attacks, if: at least 2 wounds}

  - name: The Photographer's Tent
    flavour: In every plate, the face has a slightly different expression.
    effect:
      choose:
        - {label: Take the flash, do: {claim: Magnesium Flash}}
        - {label: Study the plates, pay: {stress: 1}, do: {claim: Aerial Survey}}
    left:
      name: Magnesium Flash
      type: item
      icon: lantern
      abilities: {pay: {discard: this card}, use: {deal_wounds: 2, to: each monster within 1}}
    right:
      name: Aerial Survey
      type: item
      icon: map
      abilities: {action: yes, if: safe, use: {place: you, at: a space with an eyelid elsewhere}}

  - name: The Empty Throne
    flavour: The cushion has been plumped.
    effect:
      choose:
        - {label: Sit, do: [{claim: Pretender}, {summon: ghoul, at: nearest gate}]}
        - {label: Kneel, do: [{heal_stress: 2}, {claim: Loyal Subject}]}
    left:
      name: Pretender
      type: condition
      icon: medal
      abilities: {when: start of turn, optional: yes, do: {move: a cultist within 2, spaces: 2}}
    right:
      name: Loyal Subject
      type: condition
      icon: prayer
      abilities:
        - {cannot: be attacked, against: a royal treasurer}
        - {cannot: attack, against: a royal treasurer}

  - name: The Little Servants
    art: gold mummy, shovel, arches
    flavour: Three hundred clay workmen, one for each day. They all look up.
    effect:
      choose:
        - {label: Give them an order, pay: {lose_sanity: 1}, do: {claim: Clay Foreman}}
        - {label: Pocket one, do: {claim: Clay Double}}
    left:
      name: Clay Foreman
      art: orange mummy, shovel
      type: companion
      icon: shovel
      health: 2
      abilities: {use: {give: one of your obols, to: an ally within 3}}
    right: {name: Clay Double, art: [brown mummy, mask], type: companion, icon: person, health: 2}

  - name: The Patron
    art: man, old, ruddy, plump, stern, handlebar, white wide-hat, monocle, white suit, rays
    flavour: Lord Averill paid for all this, and would like to know who is in charge.
    effect:
      choose:
        - {label: Say that you are, do: {claim: Lord Averill}}
        - {label: Say that he is, pay: {stress: 1}, do: {claim: Elephant Gun}}
    left:
      name: Lord Averill
      art: man, old, ruddy, plump, stern, handlebar, white wide-hat, monocle, white suit, rays
      type: companion
      icon: person
      health: 4
      abilities: {when: you rest, do: {stress: 1}}
    right:
      name: Elephant Gun
      type: item
      icon: gun
      abilities:
        when: you would wound an enemy
        pay: {stress: 2}
        once_per: turn
        do: {increase: 2}

  - name: A Sound of Sand
    flavour: The floor is an hourglass, and you are standing in the top half.
    effect:
      pay: {stress: 2}
      then: {claim: Knotted Line}
      or_else: [{place: you, at: Bone Midden}, {claim: Turned Ankle}]
    left: {name: Knotted Line, type: item, icon: rope, abilities: {use: {move: an ally within 2 elsewhere, toward: you}}}
    right:
      name: Turned Ankle
      type: condition
      icon: footsteps
      abilities:
        - {when: you run, do: {stress: 1}}
        - {when: you rest, do: {discard: this card}}

  - name: The Youngest Queen
    art: woman, young, ashen, stern, black bob, crown, white dress, rays
    flavour: She was buried alive to keep him company, and has views on his waking.
    effect:
      choose:
        - {label: Lend her your eyes, pay: {lose_sanity: 2}, do: {claim: Queen's Grudge}}
        - {label: Close her coffin, do: {claim: Lotus Wreath}}
    left:
      name: Queen's Grudge
      type: condition
      icon: ghost
      abilities: {bonus: green dice, amount: 2, on: attacks, against: elder one}
    right:
      name: Lotus Wreath
      type: item
      icon: crown
      abilities: {pay: {discard: this card}, use: [{discard: a condition}, {regain_sanity: 1}]}

  - name: The Forger's Bench
    flavour: Somebody has been making antiquities. Some of them have started to work.
    effect:
      choose:
        - {label: Melt something down, pay: {discard: an item}, do: [{put: obol, on: you}, {claim: Crucible}]}
        - {label: Take the rejects, do: {claim: Bag of Slugs}}
    left:
      name: Crucible
      type: item
      icon: fire
      abilities: {when: you attack, if: an elder sign, optional: yes, do: [{deal_wounds: 2, to: it}, {put: fire, on: here}]}
    right:
      name: Bag of Slugs
      type: item
      icon: coin
      art: sack
      abilities: {pay: {discard: this card}, use: {move: each monster within 2, toward: farthest gate, spaces: 3}}
