"""Bayes' rule over the roles, the hands and each player's style.

Roles and hands are weighed jointly and exactly. Styles are summed up seat by seat at the end of
each round, since weighing them jointly as well would cost thousands of times as much.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from eldertable.games.dont_mess.expert.case import Case, Secrets
from eldertable.games.dont_mess.expert.deals import (
    CTHULHU,
    HANDS,
    SIGNS,
    Floats,
    hands_that_add_up,
    shares,
    ways_to_hold,
)
from eldertable.games.dont_mess.expert.odds import Odds
from eldertable.games.dont_mess.expert.styles import STYLES, likelihoods
from eldertable.games.dont_mess.state import ROLES, Role

CORRECTIONS: dict[Role | None, tuple[float, float]] = {
    "investigator": (1.5, 0.01),
    "cultist": (0.88, 0.07),
    None: (1.35, 0.04),
}
"""A power for each cult's chance, and a share of belief that is kept for surprises.

The model of the players is not exact. Set against the truth in simulated games, it leaves a
Cultist too sure and everyone else too doubtful.
"""


class Memory(NamedTuple):
    """What the finished rounds have taught."""

    cults: Floats
    styles: Floats
    """By seat and role, the chance of each style."""


@lru_cache(maxsize=128)
def believed(case: Case, secrets: Secrets | None) -> Odds:
    """What a seat with these secrets believes, or a spectator."""
    odds = _posterior(case, secrets) if secrets else public(case)
    power, surprise = CORRECTIONS[secrets.role if secrets else None]
    possible = shares(np.sign(odds.chances))
    return replace(odds, chances=(1 - surprise) * shares(odds.chances**power) + surprise * possible)


@lru_cache(maxsize=128)
def public(case: Case) -> Odds:
    """What follows from the evidence that all share, by which the others' acts are judged."""
    return _posterior(case, None)


def _posterior(case: Case, secrets: Secrets | None) -> Odds:
    hands = _hands(case, secrets, _memory(case, secrets))
    weights = hands[:, 0].sum(-1)
    for fit in case.stances.values():
        weights = weights * fit
    hands, face_down = shares(hands), np.maximum(case.face_down, 1)
    return Odds(
        cults=case.cults,
        chances=shares(weights),
        face_down=case.face_down,
        sign=np.maximum(hands @ SIGNS - case.signs_shown, 0) / face_down,
        cthulhu=hands @ CTHULHU / face_down,
    )


@lru_cache(maxsize=128)
def likely_picks(case: Case) -> Floats:
    """By picker, role and whether they hold Cthulhu, the chance that they would pick each row."""
    return public(case).likely_picks(case.fresh_advice)


def _hands(case: Case, secrets: Secrets | None, memory: Memory) -> Floats:
    """The weight of each cult together with each hand of each seat."""
    told = (memory.styles[:, :, None] @ _told(case))[:, :, 0]
    fits = ways_to_hold(case.size) * case.clues * told
    if secrets and case.round < len(secrets.hands):
        fits[secrets.seat] = np.eye(len(HANDS))[HANDS.index(secrets.hands[case.round])]
    fits = fits[np.arange(case.players), case.cults]
    for speaker, (row, fit) in case.advice.items():
        fits[:, row] *= fit[case.cults[:, speaker]]
    return memory.cults[:, None, None] * hands_that_add_up(fits, case.signs)


def _told(case: Case) -> Floats:
    """By seat, role, style and hand, the chance of the seat's story."""
    return np.array([likelihoods(story, case.size, case.signs) for story in case.stories])


def _memory(case: Case, secrets: Secrets | None) -> Memory:
    if case.previous:
        then = secrets and secrets._replace(hands=secrets.hands[: case.round])
        return _learnt(case.previous, then)
    cults = np.ones(len(case.cults))
    if secrets:
        cults *= case.cults[:, secrets.seat] == ROLES.index(secrets.role)
    return Memory(cults, np.tile(np.transpose([*STYLES.values()]), (case.players, 1, 1)))


@lru_cache(maxsize=256)
def _learnt(ended: Case, secrets: Secrets | None) -> Memory:
    memory = _memory(ended, secrets)
    hands = _hands(ended, secrets, memory)
    by_role = np.einsum("csr,csh->srh", np.eye(len(ROLES))[ended.cults], hands)
    styled = memory.styles[..., None] * _told(ended)
    styled /= styled.sum(2, keepdims=True)
    styles = shares((styled @ by_role[..., None])[..., 0])
    # A seat's own other role has no chance, and so teaches nothing.
    styles = np.where(styles.any(-1, keepdims=True), styles, memory.styles)
    return Memory(shares(hands[:, 0].sum(-1)), styles)
