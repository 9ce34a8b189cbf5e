name: Sleeper

cultist: {health: 2, dice: {black: 1, green: 1}}

tokens:
  - {name: Slime, count: 2}

stages:
  - {name: Asleep}
  - {name: Stirring, health: 4, dice: {black: 1}, appears: red gate}
  - {name: Awake, health: 5, dice: {green: 1}}
  - {name: Risen, health: 6, dice: {black: 2}}

mythos:
  - {name: Omen, summoning: yes, copies: 8}
