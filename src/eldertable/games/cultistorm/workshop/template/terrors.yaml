# yaml-language-server: $schema=.schema.json#/properties/terrors
#
# A Terror card strikes once it has as many crystals as `gems`.
- name: Grey Dust
  flavour: It settles on everything, and spells something.
  gems: 2
  effect:
    - {suffer: 1, who: each investigator with a great old one}
    - {lasting: 1, abilities: {cannot: search}}
