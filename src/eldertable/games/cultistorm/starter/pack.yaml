format: 1
game: cultistorm
name: The Elder Table starter box
about: A town under siege and eight Investigators, written for Elder Table.

modes:
  - name: Normal
  - name: Easy
    abilities: [{bonus: hand size}, {bonus: free supports}]
