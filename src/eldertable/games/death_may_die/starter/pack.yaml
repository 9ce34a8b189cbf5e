format: 1
game: death-may-die
name: The Elder Table starter box
about: Four episodes, two Elder Ones and ten investigators, written for Elder Table.

modes:
  - name: Normal
    flavour: The game as it is meant to be lost.
  - name: Easy
    flavour: For a first game. Everyone starts with a skill level and rerolls more freely.
    setup:
      - {level_up: yes, who: everyone}
    abilities:
      - {bonus: free rerolls per turn, amount: 1}
  - name: Hard
    flavour: The cult is ready for you, and what it calls is harder to kill.
    setup:
      - {summon: cultist, at: each gate}
    abilities:
      - {bonus: health, amount: 2, against: elder one}
