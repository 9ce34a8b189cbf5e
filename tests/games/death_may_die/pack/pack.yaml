# The cards here do nothing, so that a test shows only the rule or the card that it adds.
format: 1
game: death-may-die
name: Bare Boards

insanities:
  - {name: Dread, effect: []}
  - {name: Gloom, effect: []}
  - {name: Panic, effect: []}
  - {name: Spite, effect: []}
  - {name: Tremor, effect: []}

skills:
  - name: Grit
    levels: &idle
      - &nothing {abilities: {bonus: actions, amount: 0}}
      - *nothing
      - *nothing
      - *nothing
  - {name: Wits, levels: *idle}
  - {name: Lore, levels: *idle}

investigators:
  - {name: Ada, skills: [Grit, Wits], signature: {name: Aim, levels: *idle}}
  - {name: Bo, skills: [Grit, Wits], signature: {name: Brawn, levels: *idle}}
  - {name: Cy, skills: [Grit, Wits], signature: {name: Cunning, levels: *idle}}
  - {name: Di, skills: [Grit, Wits], signature: {name: Daring, levels: *idle}}
  - {name: Ed, skills: [Grit, Wits], signature: {name: Energy, levels: *idle}}
