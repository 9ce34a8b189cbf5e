# yaml-language-server: $schema=.schema.json
#
# A pack for Cthulhu: Death May Die. A line that begins with # is a comment, like this one.
#
#   eldertable pack check FOLDER             finds mistakes, and plays some trial games
#   eldertable serve --pack FOLDER           lets you play it
#   eldertable pack reference death-may-die  lists every key and word
format: 1
game: death-may-die
name: My First Box
about: One episode, to be rewritten.

# The episode is in episodes/. Each file there is one more.
#
# What a pack leaves out comes from the starter box: here the investigators, skills, insanities
# and Elder Ones. To write your own, add investigators.yaml, skills.yaml, insanities.yaml or a
# folder elder_ones/.
#
# To keep the starter's episodes beside yours, remove the # from the next line.
# with_starter: episodes
