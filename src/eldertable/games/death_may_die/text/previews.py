"""What a command will do, in a line: its price, the hits that land and the harm that is taken."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from eldertable.games.death_may_die.cards.numbers import OWN_ROLLS
from eldertable.games.death_may_die.rules import free_actions
from eldertable.games.death_may_die.rules.actions import Act
from eldertable.games.death_may_die.rules.attack import HitMore, SplitHits
from eldertable.games.death_may_die.rules.converting import ConvertSymbols
from eldertable.games.death_may_die.rules.dice import on_the_table, tally
from eldertable.games.death_may_die.rules.running import Leave, Running
from eldertable.games.death_may_die.rules.wounds import ShareWounds
from eldertable.games.death_may_die.state import events as e
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.naming import DeathMayDieQuestion, Naming
from eldertable.games.death_may_die.text.runs import spaces_of
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.games.death_may_die.verbs.rolls import MakeRoll, ReadRoll
from eldertable.games.death_may_die.view.outcomes import (
    blank_roll,
    holds_effect_alone,
    outcomes,
    this_effect,
    with_all_followers,
)
from eldertable.kernel.errors import listing
from eldertable.kernel.events import Event, GameOver
from eldertable.kernel.plugins.wording import count
from eldertable.kernel.trial import Trial
from eldertable.packs.language.control import If
from eldertable.packs.language.effects import capital, changes_within
from eldertable.packs.language.events import Prevented
from eldertable.packs.language.windows import Reacting

Consequence = tuple[str, str, str]
"""Whom it befalls, a verb, and the rest: ("ada", "take", "{} wound{s}")."""
Clause = tuple[str, str]
"""A verb, and the rest with its number filled in."""

_TRACKS = {
    "stress": (("take", "{} stress"), ("heal", "{} stress")),
    "wounds": (("take", "{} wound{s}"), ("heal", "{} wound{s}")),
    "sanity": (("lose", "{} sanity"), ("regain", "{} sanity")),
}
_THIRD_PERSON = {"be": "is", "go": "goes", "reach": "reaches", "catch": "catches"}
_TRACK, _RITUAL, _GAME = "the Summoning track", "the ritual", "the game"


def changes(events: Iterable[Event]) -> Counter[Consequence]:
    total: Counter[Consequence] = Counter()
    for change, amount in filter(None, map(_change, events)):
        total[change] += amount
    return total


def _change(event: Event) -> tuple[Consequence, int] | None:
    match event:
        case e.TrackMoved():
            return (event.who, *_TRACKS[event.track][event.change < 0]), abs(event.change)
        case e.PieceWounded():
            return (event.piece, *_TRACKS["wounds"][event.change < 0]), abs(event.change)
        case e.CompanionWounded():
            return (event.card, "take", "{} wound{s}"), 1
        case e.CaughtFire():
            return (event.who, "catch", "{} Fire"), event.tokens
        case e.PieceDestroyed():
            return (event.piece, *(("be", "destroyed") if event.token else ("die", ""))), 1
        case e.StageDefeated():
            return (f"stage {event.stage}", "fall", ""), 1
        case e.ThresholdReached():
            return (event.who, "reach", "a threshold (insanity, then a level up)"), 1
        case e.Eliminated():
            return (event.who, *(("die", "") if event.fate == "killed" else ("go", "mad"))), 1
        case e.CounterChanged():
            return (event.counter, "become", str(event.value)), 1
        case e.Advanced():
            return (_TRACK, "advance", "{} space{s}"), 1
        case e.RitualDisrupted():
            return (_RITUAL, "be", "disrupted"), 1
        case GameOver():
            return (_GAME, "be", "won" if event.winners else "lost"), 1
    return None


class Previews(Naming):
    def preview(
        self,
        position: DeathMayDiePosition,
        question: DeathMayDieQuestion,
        command: str,
        trial: Trial[DeathMayDiePosition],
    ) -> str:
        rules, running = self.game.rules, bool(spaces_of(command))
        whole = holds_effect_alone(position, trial)
        first = unasked = trial if whole else this_effect(rules, position, command)
        if running:
            first = with_all_followers(rules, position, command, first)
        ends = outcomes(rules, first)
        totals = [changes(end.events) for end in ends or [first]]
        by_hand = any(end.position.waits_for_hands for end in ends or ())
        you = position.id_of(question.seat)
        if not running:  # A Run names its followers with its route.
            for total, end in zip(totals, ends or [first], strict=True):
                total.update(self._followers(you, end.events))
        lines = list(self._sentences(you, totals))
        if isinstance(question, Act) and free_actions.payers(position, command):
            lines.insert(0, "It takes no action.")
        lines += (self._stopped(event) for event in first.events if isinstance(event, e.Forbidden))
        if running:
            lines[:0] = self._route(position, question, command, first, first is not unasked)
        elif command == "keep":
            lines = _roll(position, first.events, lines, sure=ends is not None and not by_hand)
            each = [self._modifiers(position, end.events) for end in ends or [first]]
            lines += [line for line in each[0] if all(line in others for others in each)]
        elif command.startswith("action:") and first.until == "chance":
            lines += self._with_blank_dice(position, command)
        if ends is None:
            lines.append("Choices come next, and more may follow.")
        elif any(total != totals[0] for total in totals):
            lines.append(_next_choice(question.seat, first))
        if (lines and command == "keep") and any(end.until == "chance" for end in ends or ()):
            lines.append("A roll or a draw follows.")
        if by_hand:
            lines.append("A step by hand comes next.")
        return " ".join(lines)

    def _with_blank_dice(self, position: DeathMayDiePosition, command: str) -> list[str]:
        """What a test does without a symbol: a bonus that is sure, or the price of failing."""
        if not (rolled := blank_roll(self.game.rules, position, command)):
            return []
        kept = this_effect(self.game.rules, rolled, "keep")
        if not changes(kept.events):
            return []
        asked = rolled.prompts[0].question
        return [f"If every die is blank: {self.preview(rolled, asked, 'keep', kept)}"]

    def _stopped(self, event: e.Forbidden) -> str:
        deed = "being moved" if event.deed == "move" else "investigating"
        return f"{self.card(event.source)} keeps {self.called(event.thing)} from {deed}."

    def _modifiers(self, position: DeathMayDiePosition, events: Iterable[Event]) -> list[str]:
        """The cards that make the wounds differ from the successes on the dice."""
        assert position.roll is not None
        roll = position.roll
        target = roll.it if roll.kind in OWN_ROLLS else None
        tested = roll.source if roll.kind == "test" else None
        added: Counter[str] = Counter()
        prevented: Counter[str] = Counter()
        missing = 0
        for event in events:
            match event:
                case e.RollKept():
                    missing += event.successes
                case Prevented(amount=int(amount)):
                    prevented[event.source] += amount
                case e.PieceWounded() if event.piece == target and event.change > 0:
                    if event.source in self.pack.cards and event.source != tested:
                        added[event.source] += event.change
                    else:
                        missing -= event.change
        # What a card adds is counted as it lands, so its prevented part must not count again.
        stopped = min(missing, prevented.total()) if target and not tested else prevented.total()
        lines = [f"{self.card(card)} adds {amount}." for card, amount in added.items()]
        if tested and missing < 0 and (reasons := _reasons_for_wounds(position)):
            lines.append(f"{self.card(tested)} adds {-missing} ({reasons}).")
        if stopped > 0:
            cards = listing(map(self.card, prevented), "and")
            lines.append(f"{cards} prevent{'s' * (len(prevented) == 1)} {stopped}.")
        return lines

    def _followers(self, you: str, events: Iterable[Event]) -> dict[Consequence, int]:
        moves = (event for event in events if isinstance(event, e.Moved))
        return {
            (enemy, "follow", "you" if move.thing == you else self.called(move.thing)): 1
            for move in moves
            for enemy in move.followers
        }

    def _route(
        self,
        position: DeathMayDiePosition,
        asked: DeathMayDieQuestion,
        command: str,
        trial: Trial[DeathMayDiePosition],
        asks: bool,
    ) -> list[str]:
        run = asked.running if isinstance(asked, Leave) else asked
        seat, source = (run.runner, run.source) if isinstance(run, Running) else (run.seat, "run")
        moves = (event for event in trial.events if isinstance(event, e.Moved))
        steps = [m for m in moves if m.source == source and m.thing == position.id_of(seat)]
        spaces = len(spaces_of(command))
        lines = [f"{count(spaces, 'space')}."]
        if followers := self.all_called(steps[-1].followers if steps else ()):
            lines.append(f"{followers} will follow{', unless left behind' if asks else ''}.")
        elif len(steps) == spaces:
            lines.append("Nothing follows.")
        return lines if len(steps) == spaces else [*lines, "Something stops you on the way."]

    def _sentences(self, you: str, totals: Sequence[Counter[Consequence]]) -> Iterator[str]:
        """Those who fare alike share a sentence. Where the totals differ, it gives their range."""
        clauses: dict[str, list[Clause]] = {}
        for change in dict.fromkeys(change for total in totals for change in total):
            who, verb, rest = change
            least, most = min(t[change] for t in totals), max(t[change] for t in totals)
            amount = most if least == most else f"{least} to {most}" if least else f"up to {most}"
            if verb == "become":
                rest = self.counter_value(who, int(rest))
            if "{}" in rest:
                rest = rest.format(amount, s="s" * (most > 1))
            elif not least:
                verb = f"may {verb}"
            clauses.setdefault(who, []).append((verb, rest))
        alike: dict[tuple[Clause, ...], list[str]] = {}
        for who, said in clauses.items():
            subject = "you" if who == you else who if " " in who else self.called(who)
            alike.setdefault(tuple(said), []).append(subject)
        for shared, subjects in alike.items():
            yield _sentence(subjects, shared)


def _reasons_for_wounds(position: DeathMayDiePosition) -> str:
    """The conditions that hold, and under which the test on the table deals wounds."""
    reading = position.prompts[0].rest[-1]
    if not isinstance(reading, ReadRoll):
        return ""
    test = position.pack.effects[reading.effect]
    assert isinstance(test, MakeRoll)
    results = tally(position, on_the_table(position))
    scope = replace(reading.scope, number=results.successes, results=tuple(results))
    reasons = [
        step.condition.text()
        for step in test.outcome(results.successes)
        if isinstance(step, If)
        and step.condition.holds(position, scope)
        and any(change.what is What.DAMAGE for change in changes_within(step.then))
    ]
    return listing(reasons, "and") if reasons else ""


def _next_choice(seat: int, trial: Trial[DeathMayDiePosition]) -> str:
    """Who settles a range, and how."""
    asked = trial.position.prompts[0].question
    if asked.seat != seat:
        return "It depends on what a teammate then chooses."
    match asked:
        case SplitHits() | HitMore():
            return "You then choose who is hit."
        case ConvertSymbols():
            return "You then choose which symbols to change."
        case ShareWounds():
            return "You then choose who takes each wound."
        case Reacting():
            return "It depends on which cards you then use."
    return "It depends on what you then choose."


def _roll(
    position: DeathMayDiePosition, events: Iterable[Event], lines: list[str], sure: bool
) -> list[str]:
    assert position.roll is not None
    kept = next((event for event in events if isinstance(event, e.RollKept)), None)
    if kept and kept.need is not None:
        return ["Enough." if kept.successes >= kept.need else "Not enough.", *lines]
    if lines or not (kept and sure):
        return lines
    if position.roll.kind in OWN_ROLLS:
        return ["No hit lands."] if position.roll.kind == "attack" else []
    return ["No wound, and no sanity lost."]


def _sentence(subjects: list[str], clauses: Sequence[Clause]) -> str:
    several = len(subjects) > 1

    def agreeing(verb: str) -> str:
        if several or subjects == ["you"] or verb.startswith("may "):
            return "are" if verb == "be" else verb
        return _THIRD_PERSON.get(verb, f"{verb}s")

    said = listing((f"{agreeing(verb)} {rest}".strip() for verb, rest in clauses), "and")
    return f"{capital(listing(subjects, 'and'))}{' each' * several} {said}."
