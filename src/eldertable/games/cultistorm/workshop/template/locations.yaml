# yaml-language-server: $schema=.schema.json#/properties/locations
#
# Each game draws five. Once it is active, a Location works for those who stand there.
- name: The Old Mill
  flavour: The wheel turns, and the stream has been dry since June.
  abilities: {pay: {discard: 1}, use: {gain_dice: 1}, once_per: round}
