- name: The Wax Choir
  great_old_one: {name: Ghatanothoa, sect: eye, symbols: [eye, eye, star, planet, shield]}
  cultists:
    - {name: Wax Soprano, symbols: [eye, star, star], worships: Ghatanothoa, abilities: {cannot: reroll, if: it here}}
    - {name: Wax Tenor, symbols: [eye, shield, star], worships: Ghatanothoa, abilities: {when: you defeat an enemy, do: {suffer: 1}}}
