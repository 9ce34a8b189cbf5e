name: House
disrupted_when: at least 3 seals
start: Hall

# Porch - Hall ---- Study - Library - Gallery - Tower (red)
#          |          |
#        Kitchen - Parlour
#          |
#        Cellar ..stairs.. Attic (blue) ..tunnel.. Well (yellow)
spaces:
  - {name: Porch, at: [0, 0], to: Hall}
  - {name: Hall, at: [1, 0], to: [Study, Kitchen]}
  - {name: Study, at: [2, 0], to: [Library, Parlour]}
  - {name: Library, at: [3, 0], to: Gallery}
  - {name: Gallery, at: [4, 0], to: Tower}
  - {name: Tower, at: [5, 0], gate: red}
  - {name: Kitchen, at: [1, 1], to: [Parlour, Cellar]}
  - {name: Parlour, at: [2, 1]}
  - {name: Cellar, at: [1, 2], staircase: A}
  - {name: Attic, at: [3, 2], staircase: A, tunnel: A, gate: blue}
  - {name: Well, at: [5, 2], tunnel: A, gate: yellow}

monsters:
  - {name: Ghoul, health: 3, dice: {black: 2}, figures: 2}

tokens:
  - {name: Relic, count: 3}
  - {name: Door, count: 2, health: 2, attackable: yes}

counters:
  - {name: Seals, max: 3}

actions:
  - {name: Chant, do: {raise: seals}}
  - {name: Decipher, safe: yes, do: {roll: {raise: seals}, need: 2}}

mythos:
  - {name: Silence, copies: 8}

discoveries:
  - name: Desk
    effect: {choose: [{do: {claim: Lamp}}, {pay: {stress: 2}, do: {claim: Clerk}}]}
    left: {name: Lamp, type: item}
    right: {name: Clerk, type: companion, health: 2, skill: Grit}
  - name: Kennel
    effect: {claim: Dog}
    left: {name: Dog, type: companion, health: 1, skill: Lore}
    right: {name: Bite, type: condition}
  - name: Casket
    effect: {claim: Charm}
    left: {name: Charm, type: item}
    right: {name: Curse, type: condition}
