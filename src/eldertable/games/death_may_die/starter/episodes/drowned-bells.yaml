name: The Drowned Bells
art: abbey
icon: bell
flavour: Smash the bells of a sea-eaten abbey before they finish their peal.
story: >
  St Orrin's Abbey went into the sea a century ago. This evening the tide drew back a mile, and
  there it stands, streaming weed, with lamps in the windows. Somebody has rehung the bells. Each
  stroke is answered from further out, and the answers are getting closer.
victory: >
  The tide comes in at a walking pace, and puts out the lamps one floor at a time. You watch from
  the causeway with bronze dust in your teeth. Far out, something calls twice more, waits, and gives
  up.
defeat: >
  The sea comes back over the abbey and does not stop at the shore. By morning it has taken three
  parishes. On still days the boats can hear more bells down there than St Orrin's ever had, and
  somebody new is learning to ring them.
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
  - {name: Charnel House, at: [4, 3], floor: earth, to: Sea Crypt, holds: [bell, deep one]}
  - {name: High Altar, at: [5, 1], size: [1, 2], floor: tile, gate: red, holds: [bell, drowned prior]}
  - {name: Sea Crypt, at: [5, 3], floor: water, tunnel: A, holds: deep one}

tokens:
  - name: Bell
    icon: bell
    flavour: Green bronze, warm to the touch.
    count: 4
    health: 10

counters:
  - {name: Tide, icon: wave, phases: [Low Tide, High Tide]}

actions:
  - name: Crack a Bell
    icon: hammer
    told: swings at a Bell
    do:
      - for_each: a bell here
        do:
          roll:
            - {deal_wounds: 1 per success, to: it}
            - {if: low tide, then: {deal_wounds: 1, to: it}}
  - name: Ring It False
    icon: sound
    told: rings a Bell false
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
    art: teal fish-man, sea
    flavour: It wears a wedding ring.
    health: 4
    dice: {black: 2, green: 1}
    figures: 3
    abilities: {bonus: green dice, on: enemy attacks, if: high tide}
  - name: Drowned Prior
    icon: ghost
    art: ghost, teal, mitre, bell, arches
    flavour: He has kept the hours for a hundred years, without once drawing breath.
    health: 7
    dice: {black: 2, green: 2}
    figures: 1
    abilities: {when: you are attacked, do: {mend: a bell, wounds: 1 per elder sign}}

mythos:
  - name: The Peal
    art: abbey, gold
    flavour: You feel it in your fillings.
    summoning: yes
    effect: {lose_sanity: 1, who: each investigator with a bell}
    summon: {enemy: cultist, gate: red}
  - name: The Tide Turns
    art: flood, blue
    flavour: The weed on the walls all lies down the other way.
    summoning: yes
    effect: [{raise: tide}, {move: each deep one, toward: you, spaces: 1}]
  - name: Vespers
    art: church, teal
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
    art: ghost, mitre, candle, arches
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
    summoning: yes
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

  - name: The Novice
    art: youth, ashen, haunted, cropped, brown robe, candle, arches
    flavour: A boy in a rotted habit asks whether it is still Tuesday.
    effect:
      choose:
        - {label: Tell him the truth, pay: {stress: 1}, do: {claim: Brother Wystan}}
        - {label: Tell him that it is, do: {claim: Wystan's Rosary}}
    left: {name: Brother Wystan, art: [youth, ashen, haunted, cropped, brown robe, candle, arches], type: companion, icon: person, health: 2, skill: Old Lore}
    right:
      name: Wystan's Rosary
      type: item
      icon: prayer
      abilities: {when: you would lose sanity, pay: {discard: this card}, do: {prevent: all}}

  - name: The Font
    flavour: The water in it rises and falls, a little ahead of the sea.
    effect:
      choose:
        - {label: Drink, do: [{heal_wounds: all}, {claim: Gills}]}
        - {label: Fill a flask, do: {claim: Font Water}}
    left:
      name: Gills
      type: condition
      icon: fish-man
      abilities:
        - {bonus: green dice, if: high tide}
        - {bonus: rest, amount: -1, if: low tide}
    right:
      name: Font Water
      type: item
      icon: bottle
      abilities: {pay: {discard: this card}, use: {deal_wounds: 3, to: a monster within 1}}

  - name: The Cockle Picker
    art: woman, old, ruddy, stern, headscarf, shawl, net, sea
    flavour: She followed the tide out with a rake and a dog, and has seen enough.
    effect:
      choose:
        - {label: Talk her into staying, pay: {stress: 2}, do: {claim: Old Nan Pascoe}}
        - {label: Ask for the dog, do: {claim: Bosun}}
    left:
      name: Old Nan Pascoe
      art: woman, old, ruddy, stern, headscarf, shawl, net, sea
      type: companion
      icon: person
      health: 3
      abilities: {bonus: run spaces, if: low tide}
    right:
      name: Bosun
      type: companion
      icon: dog
      health: 1
      abilities: {bonus: successes, on: attacks, against: a cultist}

  - name: The Tide Tables
    flavour: They run to the end of this week. The last entry is only a long line.
    effect:
      choose:
        - {label: Read to the end, pay: {lose_sanity: 1}, do: {claim: Abbot's Almanac}}
        - {label: Tear out the chart, do: {claim: Chart of the Drains}}
    left:
      name: Abbot's Almanac
      type: item
      icon: book
      abilities: {pay: {stress: 1}, once_per: turn, use: {raise: tide}}
    right:
      name: Chart of the Drains
      type: item
      icon: map
      abilities: {pay: {discard: this card}, use: {place: you, at: a space within 4}}

  - name: The Reliquary
    flavour: The saint's hand is still inside. It has been scratching at the lid.
    effect:
      roll: {claim: Hand of St Orrin}
      need: 2
      or_else: {claim: Held Fast}
    left:
      name: Hand of St Orrin
      type: item
      icon: fist
      abilities: {when: you would take wounds, against: a monster, once_per: turn, do: {prevent: 1}}
    right:
      name: Held Fast
      type: condition
      icon: chain
      abilities:
        - {bonus: run spaces, amount: -1}
        - {action: yes, use: {flip: this card}}

  - name: The Wreckers' Cache
    flavour: Somebody got here before you, forty years ago, and meant to come back.
    effect:
      choose:
        - {label: Take the powder, do: {claim: Blasting Powder}}
        - {label: Take the rum, do: {claim: Navy Rum}}
    left:
      name: Blasting Powder
      type: item
      icon: bomb
      abilities:
        pay: {discard: this card}
        use: [{deal_wounds: 3, to: a bell here}, {deal_wounds: 2, to: each enemy here}, {put: fire, on: here}]
    right:
      name: Navy Rum
      type: item
      icon: bottle
      abilities: {pay: {discard: this card}, use: {heal_stress: all, who: each investigator here}}

  - name: The Confessional
    flavour: There is breathing behind the grille, slow and wet and patient.
    effect:
      choose:
        - {label: Confess, do: [{heal_stress: all}, {claim: Penance}]}
        - {label: Listen, pay: {lose_sanity: 1}, do: {claim: What the Prior Did}}
        - {label: Walk on}
    left:
      name: Penance
      type: condition
      icon: prayer
      abilities:
        - {cannot: reroll}
        - {when: you kill an enemy, do: [{discard: this card}, {heal_wounds: 2}]}
    right:
      name: What the Prior Did
      type: condition
      icon: eye
      abilities: {bonus: green dice, on: attacks, against: an enemy other than a cultist}

  - name: The Bell Rope
    flavour: It hangs from nothing that you can see, and something is tugging it gently.
    effect:
      choose:
        - {label: Cut it down, do: {claim: Tarred Rope}}
        - label: Tug back
          do: [{claim: Green Clapper}, {move: nearest enemy elsewhere, toward: you, spaces: 1}]
    left: {name: Tarred Rope, type: item, icon: rope, abilities: {bonus: carry}}
    right:
      name: Green Clapper
      type: item
      icon: hammer
      abilities: {when: you attack, if: a tentacle, do: {deal_wounds: 2, to: it}}

  - name: The Coastguard
    art: man, fair, stern, beard, peaked-cap, navy uniform, pistol, sea
    flavour: He has been holding this doorway since dusk, and he has one cartridge left.
    effect:
      choose:
        - {label: Take the blow meant for him, pay: {take_wounds: 1}, do: {claim: Officer Trewin}}
        - {label: Send him for help, do: {claim: Flare Pistol}}
    left: {name: Officer Trewin, art: [man, fair, stern, beard, peaked-cap, navy uniform, pistol, sea], type: companion, icon: person, health: 2, skill: Steady Aim}
    right:
      name: Flare Pistol
      type: item
      icon: gun
      abilities:
        pay: {discard: this card}
        use: {for_each: an enemy within 2, do: [{deal_wounds: 2, to: it}, {put: fire, on: there}]}

  - name: The Rock Pool
    flavour: There is a gold crown at the bottom, made for a head of the wrong shape.
    effect:
      if: low tide
      then:
        choose:
          - {label: Try it on, pay: {lose_sanity: 2}, do: {claim: Pale Tiara}}
          - {label: Bathe your cuts, do: {heal_wounds: 2}}
      else: {claim: Soaked Through}
    left:
      name: Pale Tiara
      type: item
      icon: crown
      abilities: [{cannot: be attacked, against: a deep one}, {bonus: tentacles as successes}]
    right:
      name: Soaked Through
      type: condition
      icon: wave
      abilities:
        - {when: you would catch fire, do: cancel}
        - {when: you rest, do: [{stress: 1}, {discard: this card}]}

  - name: The Infirmary Press
    flavour: The labels have floated off. One jar is still moving.
    effect:
      choose:
        - {label: The quiet jar, do: {claim: Comfrey Salve}}
        - {label: The other jar, pay: {stress: 1}, do: {claim: Abbey Leeches}}
    left:
      name: Comfrey Salve
      type: item
      icon: medical-bag
      art: jar
      abilities: {pay: {discard: this card}, use: {heal_wounds: 3, who: an investigator here}}
    right:
      name: Abbey Leeches
      type: item
      icon: flask
      art: green, jar
      abilities: {when: you reach a threshold, do: {heal_wounds: 2}}

  - name: The Storm Lantern
    flavour: It has been burning under water since 1826.
    effect:
      choose:
        - {label: Open the shutter, do: {claim: Lantern Unshuttered}}
        - {label: Keep it dark, do: {claim: Lantern Shuttered}}
    left:
      name: Lantern Unshuttered
      type: item
      icon: lantern
      abilities:
        - {bonus: free rerolls, on: attacks}
        - {when: you run, optional: yes, do: {flip: this card}}
    right:
      name: Lantern Shuttered
      type: item
      icon: lantern
      abilities: [{bonus: sneak}, {when: you rest, optional: yes, do: {flip: this card}}]

  - name: The Anchoress
    art: woman, old, ashen, gaunt, calm, white veil, robe, candle, arches
    flavour: They walled her in before the sea came. She says that it has been no trouble.
    effect:
      choose:
        - {label: Pass something through the slot, pay: {discard: an item}, do: [level_up, {claim: Her Blessing}]}
        - {label: Ask what she has learned, do: [{lose_sanity: 1}, {claim: Her Patience}]}
    left:
      name: Her Blessing
      type: condition
      icon: candle
      abilities: {when: you destroy a token, do: {heal: 3}}
    right: {name: Her Patience, type: condition, icon: candle, abilities: {bonus: rest, amount: 2}}

  - name: The Thirteenth Stroke
    flavour: You counted twelve. Then you heard the one that is meant only for you.
    effect:
      pay: {stress: 3}
      then: {claim: Perfect Pitch}
      or_else: {claim: Ringing Ears}
    left:
      name: Perfect Pitch
      type: condition
      icon: sound
      abilities: {when: you roll, if: at least 2 elder signs, do: {gain_actions: 1}, once_per: turn}
    right:
      name: Ringing Ears
      type: condition
      icon: bell
      abilities:
        - {when: the elder one advances, do: {stress: 2}}
        - {when: you reach a threshold, do: {flip: this card}}
