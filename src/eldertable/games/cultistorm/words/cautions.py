"""Why a move is not allowed, and when a legal one is sure to lose the game."""

from collections.abc import Sequence

from eldertable.games.cultistorm.content.pips import symbols_words
from eldertable.games.cultistorm.rules import (
    combat,
    dice,
    endings,
    fights,
    investigators,
    sealing,
    support,
    trophies,
)
from eldertable.games.cultistorm.rules.cultists import open_to_cultists
from eldertable.games.cultistorm.state import INSANE_AT, Storm
from eldertable.games.cultistorm.symbols import missing
from eldertable.games.cultistorm.verbs.minds import Suffer
from eldertable.games.cultistorm.words.naming import Naming
from eldertable.kernel.steps import Question
from eldertable.packs.control import Decide
from eldertable.packs.effects import Effect
from eldertable.packs.play import Scope
from eldertable.packs.windows import Offer, trigger_of


class Cautions(Naming):
    def barred(self, state: Storm, question: Question[Storm]) -> dict[str, str]:
        seat, reasons = question.seat, {}
        if isinstance(question, investigators.Act):
            reasons = self._in_planning(state, seat)
        elif isinstance(question, combat.Fight):
            targets = state.investigators[seat].targets
            reasons = {f"fight:{enemy}": self._no_fight(state, seat, enemy) for enemy in targets}
        legal = question.moves(state)
        kinds = {move.partition(":")[0] for move in legal}
        waiting = "Terror resolves before anything else." if state.interruptions else None
        return {
            m: waiting or why for m, why in reasons.items() if m not in legal and m not in kinds
        }

    def _in_planning(self, state: Storm, seat: int) -> dict[str, str]:
        board, pack = state.investigators[seat], self.pack

        def forbidden(deed: str, who: int = seat) -> str | None:
            card = state.cannot(deed, who)
            return f"{self.card(card)} forbids it." if card else None

        no_icons = "Your hand shows no search icon." if state.item_deck else "No Items are left."
        reasons = {
            "move": forbidden("move") or "",
            "search": forbidden("search")
            or ("You have searched this round." if board.searched else no_icons),
            "take-die": "A second die waits until everyone has one."
            if state.pool
            else "The pool is empty.",
            "learn": _no_lesson(len(board.knowledge)),
        }
        for location in state.locations:
            why = (
                "Both your Target markers are placed."
                if location.id == board.location
                else "You are not there."
            )
            reasons |= {
                f"target:{enemy}": why for enemy in location.enemies if enemy not in board.targets
            }
            reasons[f"place:{location.id}"] = (
                "It is sealed."
                if location.sealed
                else f"You have no {location.symbol.title()} Trophy."
            )
            reasons[f"use:{pack.locations[location.id].key}"] = _no_use(
                location.active, location.id == board.location
            )
        for ally in (other for other in state.seats if other != seat):
            why = (
                forbidden("support")
                or forbidden("be supported", ally)
                or f"{self.called(state.id_of(ally))} could not resolve it."
            )
            reasons |= {f"support:{card}:{state.id_of(ally)}": why for card in board.hand}
        return reasons

    def _no_fight(self, state: Storm, seat: int, enemy: str) -> str:
        if not fights.in_reach(state, seat, enemy):
            return f"{self.called(enemy)} is out of your reach."
        lacking = missing(fights.bill(state, seat, enemy))
        return (
            f"You lack {symbols_words(lacking)}." if lacking else "It takes what you are sparing."
        )

    def warning(self, state: Storm, question: Question[Storm], move: str) -> str | None:
        seat, (verb, _, thing) = question.seat, move.partition(":")
        board = state.investigators[seat]
        dread = _insanity_of(state, question, move)
        dread = 0 if state.reactions("you would suffer insanity", Scope("", seat)) else dread
        learning = len(board.knowledge) + 1 if verb == "learn" else 0
        dread = max(0, dread - bool(board.protected)) + (learning == 3 and not board.permanent)
        if board.madness + dread >= INSANE_AT:
            return f"This drives {self.called(board.id)} insane, and the game is lost."
        if (
            learning > 1
            and state.cultists >= state.threshold
            and open_to_cultists(state.where(seat))
        ):
            return "The Cultist that this brings breaks the threshold, and the game is lost."
        if verb == "fight" and _ends_the_final_act(state, seat, thing):
            return "Killing the last Great Old One while a Location is unsealed loses the game."
        return None


def _no_lesson(level: int) -> str:
    if level == len(trophies.PRICES):
        return "You have learned all three abilities."
    return "It costs 2 Trophies of one symbol." if level else "It costs 1 Trophy."


def _no_use(active: bool, here: bool) -> str:
    if not active:
        return "It has not been activated."
    return "It has nothing that you can use now." if here else "You are not there."


def _ends_the_final_act(state: Storm, seat: int, enemy: str) -> bool:
    in_play = [old_one.id for location in state.locations for old_one in location.old_ones]
    wins = sealing.is_last(state, state.where(seat))
    return endings.last_kill_loses(state) and in_play == [enemy] and not wins


def _insanity_of(state: Storm, question: Question[Storm], move: str) -> int:
    """The Insanity that a move is sure to cost its own seat."""
    seat, (verb, *parts) = question.seat, move.split(":")
    asked: object = question
    match verb:
        case _ if isinstance(asked, Decide):
            branch = state.pack.effects[asked.effect].branches()[move]  # type: ignore[attr-defined]
            return _suffered(state, asked.scope, branch.pay + branch.do)
        case "use" if isinstance(asked, Offer):
            reaction = asked.options(state)[move]
            return _suffered(state, reaction.scope, trigger_of(state, reaction).pay)
        case "use":
            use = investigators.usable(state, seat)[move]
            return _suffered(state, use.scope, state.pack.abilities[use.ability].pay)  # type: ignore[attr-defined]
        case "move":
            return investigators.move_cost(state, seat)
        case "reroll":
            return dice.reroll_cost(state, seat)
        case "support":
            return support.cost(state, seat, state.pack.action_cards[parts[0]])
        case "fight":
            return int(parts[0] in state.pack.old_ones)
        case "seal" if not sealing.is_last(state, state.where(seat)):
            return len(state.where(seat).column)
    return 0


def _suffered(state: Storm, scope: Scope, effects: Sequence[Effect]) -> int:
    first = effects[0] if effects else None
    return first.suffer.value(state, scope) if isinstance(first, Suffer) and first.who.is_you else 0
