"""Cthulhu Dice has no secret but the rolls to come."""

from tests.conformance.invariants import Invariants


def conserved(state):
    circle = state.position
    cultists = state.game.players * state.game.options["cultists"]
    assert len(circle.sanity) == cultists
    assert sum(circle.sanity) + circle.cthulhu == 3 * cultists
    assert min(*circle.sanity, circle.cthulhu) >= 0


INVARIANTS = Invariants(conserved=conserved, games=2, every=3)
