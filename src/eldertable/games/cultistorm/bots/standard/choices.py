"""The small questions that cards and rules ask."""

from collections.abc import Callable, Sequence

from eldertable.games.cultistorm.bots.standard import changes
from eldertable.games.cultistorm.bots.standard.card_traits import loan
from eldertable.games.cultistorm.bots.standard.judge import Judge
from eldertable.games.cultistorm.bots.standard.resources import Resources
from eldertable.games.cultistorm.cards import tallies
from eldertable.games.cultistorm.cards.symbols import SYMBOLS, Symbol
from eldertable.games.cultistorm.cards.tallies import ONE, Tally, shortfall
from eldertable.games.cultistorm.rules import fights, terror
from eldertable.games.cultistorm.rules.actions import items, support, trophies
from eldertable.games.cultistorm.state.pieces import RE_CHOOSE
from eldertable.packs.language import control, effects, windows


def _readiness(judge: Judge, seat: int) -> Callable[[Tally], float]:
    """How well the seat would stand with some symbols more or less: for its targets, or for any."""
    position, resources = judge.position, Resources(judge, seat)
    if targets := resources.board.targets:
        sets = {targets, *((enemy,) for enemy in targets)}
        balances = [resources.balance(position.location_of(seat), fight) for fight in sorted(sets)]
    else:
        enemies = (enemy for at in position.locations for enemy in at.enemies)
        balances = [resources.held - judge.needs(enemy) for enemy in enemies]
    return lambda change: sum(0.4 ** shortfall(balance + change) for balance in balances)


def best_face(judge: Judge) -> Symbol:
    readiness = _readiness(judge, judge.seat)
    return max(SYMBOLS, key=lambda symbol: readiness(ONE[symbol]))


def refill(judge: Judge, moves: Sequence[str]) -> str:
    """Cards are discarded to see more of the deck. Flexible and unique ones are kept."""
    position, board = judge.position, judge.position.investigators[judge.seat]
    deck = position.pack.decks[board.id]
    usual = sum(map(judge.card, deck)) / len(deck)
    worst = min(board.hand, key=judge.card, default=None)
    return f"discard:{worst}" if worst and judge.card(worst) < usual - 0.02 else "refill"


def how(judge: Judge, moves: Sequence[str]) -> str:
    """Which card, Item, Trophy, die or crystal. A move's first word says what becomes of it."""
    position, seat = judge.position, judge.seat
    verb = moves[0].partition(":")[0]
    if verb in ("discard", "recall", "choose", "turn-die", "lose-die"):
        readiness = _readiness(judge, seat)
        return max(moves, key=lambda move: readiness(_change(judge, move)))

    def worth(move: str) -> float:
        verb, _, thing = move.partition(":")
        match verb:
            case "keep":
                return judge.item(seat, thing)
            case "drop":
                return -judge.item(seat, thing)
            case "gain-trophy":
                return judge.trophy(seat, trophies.symbol_in(move))
            case "lose-trophy":
                return -judge.lacking[trophies.symbol_in(move)]
            case "calm":
                return _crystal(judge, int(thing) - 1)
            case "activate":
                return changes.shrine(judge, position.location(thing))
        return 0.0

    return max(moves, key=worth)


def _change(judge: Judge, move: str) -> Tally:
    verb, *things = move.split(":")
    if verb in ("discard", "recall"):
        symbols = tallies.of_pip(judge.position.pack.action_cards[things[0]].symbol)
        return symbols if verb == "recall" else -symbols
    faces = [0 if face == RE_CHOOSE else ONE[trophies.symbol_in(face)] for face in things]
    return faces[0] if verb == "choose" else sum(faces[1:]) - faces[0]


def _crystal(judge: Judge, at: int) -> float:
    """The Final Act is put off first, and then whichever card is nearest to flipping."""
    position = judge.position
    if at == len(position.circle):
        return 1.0
    return -judge.crystals_to_flip(at)


def terror_to_see(judge: Judge, moves: Sequence[str]) -> str:
    """Of the cards that it has not seen, the one that is nearest to flipping."""
    known = {one.pile for one in judge.position.placed if one.card}

    def urgency(move: str) -> tuple[bool, int]:
        at = int(move.removeprefix("look:")) - 1
        return terror.pile_of(at) not in known, -judge.crystals_to_flip(at)

    return max(moves, key=urgency)


def decide(judge: Judge, question: control.Decide, moves: Sequence[str]) -> str:
    position, scope = judge.position, question.scope
    choice = position.pack.effects[question.effect]
    assert isinstance(choice, control.ChoiceEffect)
    readiness = _readiness(judge, scope.you) if position.phase == "investigator" else None

    def worth(move: str) -> float:
        branch = choice.branches()[move]
        symbols, blanks, _ = loan(position, branch.do, scope)
        if not readiness or not (symbols or blanks):
            return judge.branch(branch, scope)
        die = position.location_of(scope.you).die
        symbols += ONE[die] if blanks and die else 0
        weight = 3.0 if position.investigators[scope.you].targets else 0.3
        return judge.branch(branch, scope) + weight * (readiness(symbols) - readiness(0))

    return max(moves, key=worth)


def pick(judge: Judge, question: effects.Pick, moves: Sequence[str]) -> str:
    effect = judge.position.pack.effects[question.effect]
    here = judge.position.investigators[question.scope.you].location

    def worth(move: str) -> float:
        thing = move.removeprefix("pick:")
        # Of things that seem alike, a good one is best had where one stands.
        near = effect.harmless and thing == here
        return judge.effect(effect, question.scope, (*question.chosen, (thing,))) + 0.3 * near

    return max(moves, key=worth)


def offer(judge: Judge, question: windows.Offer, moves: Sequence[str]) -> str:
    options = question.options(judge.position)

    def worth(move: str) -> float:
        if move not in options:
            return -0.001
        return judge.use(windows.trigger_of(judge.position, options[move]), options[move].scope)

    return max(moves, key=worth)


def optional(judge: Judge, question: support.OptionalEffect, moves: Sequence[str]) -> str:
    extra = judge.position.pack.action_cards[question.card].optional
    return "accept" if judge.worth(extra, question.scope) > 0 else "decline"


def swap(judge: Judge, question: items.Swap, moves: Sequence[str]) -> str:
    """A teammate who asks has a reason, so only an Item that this round's fight needs is kept."""
    position, seat = judge.position, judge.seat
    targets = position.investigators[seat].targets
    paying = (fights.proposal(position, seat, enemy, ()) or () for enemy in targets)
    needed = any(fights.card_of(s.id) == question.wanted for payment in paying for s in payment)
    return "refuse" if needed else "agree"
