# yaml-language-server: $schema=../.schema.json#/properties/episodes
#
# Indent with spaces. Inside { } or [ ], put quotes round any text that has a comma.
name: The Old Mill
icon: fire
flavour: Burn the grey flour before the town bakes with it.
story: >
  The wheel has been turning all week, and the stream has been dry since June.
victory: >
  The wheel slows, and stops. The town goes without bread for a week, and complains.
defeat: >
  The loaves rise beautifully. By evening they have not stopped.

# The goal is in your own words. The rule itself is `disrupted_when`.
goal: Burn all three Sacks.
disrupted_when: no sack
start: Lane

# Write each passage on one side only, and the map lays itself out. It needs one Gate of each
# colour. Spaces that share a `staircase` label are adjacent.
spaces:
  - {name: Lane, floor: earth, to: [Yard, Orchard]}
  - {name: Orchard, floor: grass, to: Millpond, gate: blue}
  - {name: Yard, floor: earth, to: [Stable, Mill Floor], holds: cultist}
  - {name: Stable, floor: wood, holds: sack}
  - {name: Millpond, floor: water, to: Wheel Pit, holds: cultist}
  - {name: Mill Floor, to: [Wheel Pit, Granary], staircase: A, gate: yellow}
  - {name: Wheel Pit, floor: water, holds: [sack, rat king]}
  - {name: Granary, floor: wood, holds: cultist}
  - {name: Loft, floor: wood, staircase: A, gate: red, holds: [sack, cultist]}

tokens:
  - {name: Sack, count: 3, health: 6, flavour: It is warm.}

# What investigators can do here besides Run, Attack, Rest and Trade. You write what happens,
# and the card's text is made from that.
actions:
  - name: Burn a Sack
    told: sets light to a Sack
    do:
      for_each: a sack here # The player picks one, which is then "it".
      do:
        roll: {deal_wounds: 1 per success, to: it}

# This happens whenever the Elder One advances.
advance: {summon: cultist, at: red gate}

monsters:
  - name: Rat King
    flavour: Forty tails, one knot, one opinion.
    health: 4
    dice: {black: 2, green: 1}
    figures: 2
    abilities: {when: you are attacked, if: an elder sign, do: {stress: 1}}

# These are shuffled with the Elder One's eight. Three Summoning symbols make it advance.
mythos:
  - name: Scratching
    summoning: yes
    copies: 2
    effect: {move: each rat king, toward: you, spaces: 2}
    summon: {enemy: rat king, gate: blue}
  - name: The Night Shift
    summoning: yes
    copies: 3
    summon: {enemy: cultist, gate: yellow}
  - name: Grey Dust
    summoning: yes
    effect: {pay: {stress: 1}, or_else: {lose_sanity: 1}}
  - name: Sparks
    copies: 2
    effect: {put: fire, on: each space with a sack}

# Whoever ends their actions in a Safe space draws one. Its effect says which side they claim.
discoveries:
  - name: The Hayloft
    flavour: Somebody is hiding here, behind something sharp.
    effect:
      choose:
        - {label: Coax him out, pay: {stress: 2}, do: {claim: Carter}}
        - {label: Take the fork, do: {claim: Pitchfork}}
    left: {name: Carter, type: companion, health: 2, abilities: {bonus: run spaces}}
    right: {name: Pitchfork, type: item, abilities: {bonus: green dice, on: attacks}}
  - name: The Miller's Lunch
    flavour: The bread is grey.
    effect: {roll: {claim: Flask}, need: 1, or_else: {claim: Grey Cough}}
    left:
      name: Flask
      type: item
      abilities: {pay: {discard: this card}, use: {heal_stress: all}}
    right: {name: Grey Cough, type: condition, abilities: {bonus: rest, amount: -1}}
