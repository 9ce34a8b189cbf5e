"""What a seat can work out: who may be a Cultist, and what each row may hide."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, combinations
from math import comb, prod
from typing import NamedTuple

from eldertable.games.dont_mess.habits import likelihood
from eldertable.games.dont_mess.state import Hand, Role
from eldertable.games.dont_mess.view import RowView, View

Hidden = tuple[int, int]
"""How many Elder Signs and Cthulhus lie face down."""
Weights = dict[Hidden, float]

TALK = 1.5
"""A trusted accusation multiplies the odds of a Cultist by one more than this."""
CHANGED_STORY = 1.5


class Odds(NamedTuple):
    """The chances that one face-down card of a row is an Elder Sign, or Cthulhu."""

    sign: float
    cthulhu: float


class Beliefs(NamedTuple):
    suspicion: list[float]
    """Each seat's chance of being a Cultist."""
    rows: list[Odds]


def beliefs(view: View, me: int) -> Beliefs:
    """Bayes' rule, a round at a time."""
    evidence = [1.0] * len(view.players)
    signs_left = len(view.players)
    for rows in view.rounds[:-1]:
        _read_round(rows, signs_left, _suspicion(view, me, evidence), evidence)
        signs_left -= sum(row.cards.count("elder-sign") for row in rows)
    _hear_talk(view, me, evidence)
    odds = _read_round(view.rounds[-1], signs_left, _suspicion(view, me, evidence), evidence)
    return Beliefs(_suspicion(view, me, evidence), odds)


def _suspicion(view: View, me: int, evidence: Sequence[float]) -> list[float]:
    """Weigh every way to hand out the other Cultist tokens. One may be the unseen spare."""
    in_cult = view.players[me].role == "cultist"
    tokens = view.investigators + view.cultists
    odds = [*evidence, 1.0]
    cults = list(combinations((n for n in range(tokens) if n != me), view.cultists - in_cult))
    weights = [prod(odds[seat] for seat in cult) for cult in cults]
    suspicion = [0.0] * tokens
    total = sum(weights)
    for cult, weight in zip(cults, weights, strict=True):
        for seat in cult:
            suspicion[seat] += weight / total
    suspicion[me] = float(in_cult)
    return suspicion[: len(view.players)]


def _hear_talk(view: View, me: int, evidence: list[float]) -> None:
    """A word counts for as much as its speaker is trusted."""
    suspicion = _suspicion(view, me, evidence)
    for speaker, player in enumerate(view.players):
        weight = 1 + TALK * (1 - suspicion[speaker])
        for seat in player.accuses:
            evidence[seat] *= weight
        for seat in player.vouches_for:
            evidence[seat] /= weight
        if me in player.accuses and view.players[me].role == "investigator":
            evidence[speaker] *= weight


def _read_round(
    rows: Sequence[RowView], signs: int, suspicion: Sequence[float], evidence: list[float]
) -> list[Odds]:
    """Add a round to the evidence. The rows must add up, so one claim casts doubt on another."""
    honest = [_weights(row, "investigator", signs) for row in rows]
    lying = [_weights(row, "cultist", signs) for row in rows]
    either = [
        {hidden: (1 - doubt) * weight + doubt * lie[hidden] for hidden, weight in truth.items()}
        for truth, lie, doubt in zip(honest, lying, suspicion, strict=True)
    ]
    nothing: Weights = {(0, 0): 1.0}
    before = list(accumulate(either[:-1], _together, initial=nothing))
    after = list(accumulate(either[:0:-1], _together, initial=nothing))[::-1]
    unfound = signs - sum(row.cards.count("elder-sign") for row in rows)

    odds = []
    for seat, row in enumerate(rows):
        rest = _together(before[seat], after[seat])
        fits = {(s, c): rest.get((unfound - s, 1 - c), 0) for s, c in either[seat]}
        evidence[seat] *= _total(lying[seat], fits) / _total(honest[seat], fits)
        evidence[seat] *= CHANGED_STORY ** (len(row.declarations) > 1)
        chances = {hidden: weight * fits[hidden] for hidden, weight in either[seat].items()}
        share = sum(chances.values()) * max(row.cards.count(None), 1)
        odds.append(
            Odds(
                sign=sum(s * chance for (s, _), chance in chances.items()) / share,
                cthulhu=sum(c * chance for (_, c), chance in chances.items()) / share,
            )
        )
    return odds


def _weights(row: RowView, role: Role, signs: int) -> Weights:
    """For all that the row may hide: the ways to deal it, times the chance of what was said."""
    size, down, shown = len(row.cards), row.cards.count(None), row.cards.count("elder-sign")
    if row.dealt:
        return {(row.dealt.signs - shown, row.dealt.cthulhu): 1.0}
    weights: Weights = {}
    for cthulhu in range(min(down, 1) + 1):
        for hidden in range(min(down - cthulhu, signs - shown) + 1):
            hand = Hand(shown + hidden, bool(cthulhu))
            ways = comb(down, hidden) * (down - hidden) ** cthulhu
            said = likelihood(row.declarations[-1], role, hand, size, min(size, signs))
            weights[hidden, cthulhu] = ways * said
    return weights


def _together(some: Weights, others: Weights) -> Weights:
    both: Weights = defaultdict(float)
    for (signs, cthulhu), weight in some.items():
        for (more_signs, more_cthulhu), other in others.items():
            if cthulhu + more_cthulhu < 2:
                both[signs + more_signs, cthulhu + more_cthulhu] += weight * other
    return both


def _total(weights: Weights, fits: Weights) -> float:
    return sum(weight * fits[hidden] for hidden, weight in weights.items())
