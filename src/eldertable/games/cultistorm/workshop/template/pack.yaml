# yaml-language-server: $schema=.schema.json
#
# A pack for Cultistorm. A line that begins with # is a comment, like this one.
#
#   eldertable pack check FOLDER          finds mistakes, and plays some trial games
#   eldertable serve --pack FOLDER        lets you play it
#   eldertable pack reference cultistorm  lists every key and word
format: 1
game: cultistorm
name: My First Box
about: A few cards and a sect, to be rewritten.
story: The ferry has stopped running, and the ferryman will not say who paid him to stop.
victory: The ferry sails at seven, as if nothing had happened.
defeat: The ferry sails at seven, very low in the water, with nobody aboard.

# Each other file holds one list: items.yaml holds `items`. What a pack leaves out comes from the
# starter box. To write your own, add investigators.yaml, cultists.yaml, great_old_ones.yaml or
# final_acts.yaml.
#
# These lists get the starter's cards beside yours. Take one out to play with yours alone.
with_starter: [locations, items, terrors]
