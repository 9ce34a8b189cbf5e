"""Looking at, burying and storing the cards of a deck, for every game that is played from a pack.

A game's own list holds all the cards that are left in a deck, in no order. `order` keeps the few
whose place is settled: an unordered middle, between a known top and a known bottom.
"""
