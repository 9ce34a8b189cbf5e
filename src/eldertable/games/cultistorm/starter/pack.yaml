format: 1
game: cultistorm
name: The Elder Table starter box
about: Five cults besiege the port of Saltmarrow, and eight townspeople notice. Written for Elder Table.
story: >
  Saltmarrow has always had its societies, and they have always hated one another. On Monday all
  five booked the same hall. Since then the gulls have gone inland, the chandler has sold out of
  candles, and there are places in town where the rain falls through the pavement and goes on
  falling.
victory: >
  The last gate shuts with a noise like a cork. At six the milk comes round, and the neighbours take
  it in without meeting your eye.
defeat: >
  The morning train stops where Saltmarrow was, from habit. The guard looks at the mud for a minute,
  and crosses a line out of his timetable.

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
