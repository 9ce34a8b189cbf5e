format: 1
game: cultistorm
name: The Elder Table starter box
about: Five cults besiege the port of Saltmarrow, and eight townspeople notice. Written for Elder Table.

numbers:
  terror_slots: 5
  activation_slots: [2, 4]
  final_act_gems: 3
  # Five players can lock away 25 of one symbol in Knowledge, and a seal takes 5 more.
  trophies: 30
  wards: 1

modes:
  - name: Normal
    icon: moon
    flavour: The town is on its own.

  - name: Easy
    icon: lantern
    flavour: For a first game. Somebody has left a light on for you.
    setup: {activate: a location}
    abilities: [{bonus: hand size}, {bonus: free supports}]
