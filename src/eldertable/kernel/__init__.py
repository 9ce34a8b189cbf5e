"""What every game stands on: state, steps, prompts, chance, events and observations.

The kernel does no I/O and knows no game.
"""
