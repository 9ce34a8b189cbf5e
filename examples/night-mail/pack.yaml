format: 1
game: death-may-die
name: The Night Mail
about: One episode, for the starter box's investigators and Elder Ones.
