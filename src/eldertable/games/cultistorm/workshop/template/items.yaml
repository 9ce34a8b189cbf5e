# yaml-language-server: $schema=.schema.json#/properties/items
#
# You write what a card does, and its text is made from that. Indent with spaces. Inside { } or
# [ ], put quotes round any text that has a comma.
- name: Pitchfork
  duration: permanent
  abilities: {gives: star or shield, against: a cultist}

- name: The Miller's Flask
  duration: discard # It goes after one use.
  copies: 2
  abilities: {use: {heal: 2}}

- name: Grey Bread
  duration: event # An Unexpected Event happens at once, to whoever draws it.
  effect: {pay: {discard: 1}, or_else: {suffer: 1}}
