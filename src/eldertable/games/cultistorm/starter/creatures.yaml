- name: Night Things
  creatures:
    - {name: Night-Gaunt, sect: star, symbols: [eye, star, star], worships: Nug, abilities: {demands: planet}}
    - {name: Night-Gaunt, sect: shield, symbols: [eye, star, shield], worships: Nug, abilities: {demands: planet}}
    - {name: Night-Gaunt, sect: tentacle, symbols: [eye, star, tentacle], worships: Nug, abilities: {demands: planet}}
    - {name: Night-Gaunt, sect: eye, symbols: [eye, star, eye], worships: Nug, abilities: {demands: planet}}
    - {name: Night-Gaunt, sect: planet, symbols: [eye, star, planet], worships: Nug, abilities: {demands: planet}}
