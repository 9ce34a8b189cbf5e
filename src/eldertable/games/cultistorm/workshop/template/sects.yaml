# yaml-language-server: $schema=.schema.json#/properties/sects
#
# A table may choose a special sect in the lobby. Its Cultists replace as many of the usual ones.
- name: The Night Shift
  flavour: They have not been paid since June, and they have not stopped.
  great_old_one:
    name: The Grinder
    sect: planet # The Trophy that it gives.
    symbols: [planet, planet, shield, eye] # What it takes to defeat it.
    abilities: {bonus: hand size, amount: -1}
  cultists:
    - {name: The Miller, sect: planet, symbols: [planet, star, eye], worships: The Grinder}
    - {name: The Carter, sect: shield, symbols: [shield, shield, star], worships: The Grinder}
    - name: The Rat Catcher
      sect: eye
      symbols: [eye, tentacle, planet]
      worships: The Grinder
      abilities: {when: you defeat an enemy, do: {draw: 1}} # This enemy, that is.
