"""Death May Die as numbers. A place is a space's number in its episode, so maps share cells."""

from collections.abc import Iterable, Iterator
from typing import Any, get_args

from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.cards.models import FIRE, Box
from eldertable.games.death_may_die.cards.moments import FREE_ACTIONS
from eldertable.games.death_may_die.cards.numbers import RollKind
from eldertable.games.death_may_die.cards.pairing import GATES, passage
from eldertable.games.death_may_die.rules import (
    attack,
    converting,
    free_actions,
    paths,
    running,
    trade,
    wounds,
)
from eldertable.games.death_may_die.rules.actions import RestForCard
from eldertable.games.death_may_die.state.pieces import Fate
from eldertable.games.death_may_die.state.position import Phase
from eldertable.games.death_may_die.verbs.symbols import Convert
from eldertable.games.death_may_die.verbs.tracks import Rest
from eldertable.games.death_may_die.view.board import View
from eldertable.kernel.game import Game
from eldertable.kernel.plugins.encoding import Layout, Sheet, ahead, spelled
from eldertable.kernel.state import Observation
from eldertable.kernel.steps import Question
from eldertable.packs.encoding import CardEncoding

_MOST_HITS = 8
_TABLE = (
    *("turn", "actions_left", "free_runs", "track", "stage", "disrupted", "fire_reserve"),
    *("mythos_deck", "summoning_symbols", "discovery_deck"),
)
_BOARD = ("wounds", "stress", "sanity", "thresholds", "bonus_dice", "fire", "insanity_marks")
_ENEMY = ("wounds", "health", "black_dice", "green_dice", "follows")
_ROLL = ("need", "successes", "elder_signs", "tentacles", "free_rerolls")
_RUN = ("spaces", "sneaks", "begun")
_RITUAL = ("have", "need", "met")
_HELD = ("wounds", "marks")
_SKILL = ("level", "earned", "marks")
_DETAILS = ("left", "more", "amount", "spaces")
_WORDS = (
    *("end-actions", "continue", "hold-cards", "stop", "go", "roll", "keep", "take-wounds"),
    *("trade", "end-trade", "agree", "refuse"),
)


def _numbered(kinds: Iterable[tuple[str, int]]) -> list[str]:
    return [*dict.fromkeys(f"{kind}-{n + 1}" for kind, count in kinds for n in range(count))]


class _Names:
    """All that the boxes of a pack can put on the table."""

    def __init__(self, pack: BoxSet) -> None:
        boxes: list[Box] = [*pack.episodes.values(), *pack.elder_ones.values()]
        kinds = [pack.fire, *(kind for box in boxes for kind in box.tokens)]
        self.spaces = [space.id for episode in pack.episodes.values() for space in episode.spaces]
        self.enemies = _numbered((kind.id, kind.figures) for b in boxes for kind in b.enemies())
        self.enemies += pack.elder_ones
        self.token_kinds = [kind.id for kind in kinds]
        self.tokens = _numbered((kind.id, kind.count) for kind in kinds)
        self.targets = self.enemies + _numbered((k.id, k.count) for k in kinds if k.attackable)
        self.counters = [counter.id for box in boxes for counter in box.counters]
        self.tradable = _numbered((kind.id, kind.count) for kind in kinds if kind.tradable)
        free = (one for one in pack.abilities.values() if one.topic in FREE_ACTIONS)
        self.free_actions = [*dict.fromkeys(free_actions.name_of(pack, one) for one in free)]
        verbs = {type(effect) for effect in pack.effects.values()}
        self.converts, self.rests = Convert in verbs, Rest in verbs
        black, green = pack.numbers.black_die, pack.numbers.green_die
        self.dice = spelled("black", black) + spelled("green", green)


def _layout(pack: BoxSet, names: _Names, seats: range) -> Layout:
    episodes = pack.episodes.values()
    places = range(max(len(episode.spaces) for episode in episodes))
    conditions = max(len([*episode.disrupted_when.comparisons()]) for episode in episodes)
    return {
        "table": [_TABLE],
        "episode": [pack.episodes],
        "elder-one": [pack.elder_ones],
        "mode": [pack.modes],
        "phase": [get_args(Phase)],
        "active": [seats],
        "ritual": [range(conditions), _RITUAL],
        "counters": [names.counters],
        "mythos-discards": [pack.mythos],
        "resolving": [[*pack.mythos, *pack.discoveries]],
        "adjacent": [places, places],
        "place": [places, ("distance", "enemies", "fire", *GATES)],
        "investigator": [seats, pack.investigators],
        "investigator-at": [seats, places],
        "board": [seats, (*_BOARD, *get_args(Fate))],
        "skills": [seats, pack.skills, _SKILL],
        "insanity": [seats, [card.key for card in pack.insanities.values()]],
        "partner": [seats, seats],
        "cards": [seats, pack.sides, ("held", *_HELD)],
        "carried": [seats, names.token_kinds],
        "enemy": [names.enemies, (*_ENEMY, "distance")],
        "enemy-at": [names.enemies, places],
        "token": [names.tokens, ("out", "wounds")],
        "token-at": [names.tokens, places],
        "face-down": [names.token_kinds],
        "run": [_RUN],
        "roll": [(*_ROLL, *get_args(RollKind))],
        "dice": [names.dice],
        **({"free-actions": [names.free_actions]} if names.free_actions else {}),
    }


def _actions(pack: BoxSet, names: _Names, seats: range) -> Iterator[str]:
    allies, numbers = ahead(seats[1:]), pack.numbers
    stress = [f"{n}-stress" for n in range(numbers.max_stress + 1)]
    hurt = [f"{n}-wounds" for n in range(numbers.fatal_wounds)]
    sides = pack.sides.items()
    yield from _WORDS
    yield from spelled(("run", "to"), names.spaces)
    yield from spelled("run", names.spaces, "with", allies)
    yield from spelled(("bring", "partner"), allies)
    yield from spelled("attack", names.targets)
    yield from spelled(("face", "leave", "hit"), names.enemies)
    yield from spelled("hit", names.targets, range(1, _MOST_HITS + 1))
    yield from spelled(("reroll", "stress-reroll"), names.dice)
    yield from spelled(("rest", "heal"), stress, hurt)
    yield from spelled("action", [a.id for e in pack.episodes.values() for a in e.actions])
    yield from spelled("level", pack.skills)
    yield from spelled("shield", [key for key, side in sides if side.health])
    yield from spelled("pass", [k for k, side in sides if side.type != "condition"], ahead(seats))
    yield from spelled("pass", names.tradable, ahead(seats))
    yield from spelled("convert", converting.FACES if names.converts else ())


class DeathMayDieEncoding(CardEncoding):
    def __init__(self, game: Game) -> None:
        self._pack = pack = BoxSet.of(game)
        names, seats = _Names(pack), range(game.players)
        self._tokens = frozenset(names.tokens)
        # A word that a pack does not use must not change its layout.
        self._asked: dict[type, bool] = {
            converting.ConvertSymbols: names.converts,
            RestForCard: names.rests,
        }
        things = [*names.spaces, *names.enemies, *names.tokens, *pack.sides]
        layout, actions = _layout(pack, names, seats), _actions(pack, names, seats)
        super().__init__(game, layout, actions, things, _DETAILS, [*pack.mythos, *pack.discoveries])

    def meets(self, question: type[Question[Any]]) -> bool:
        return super().meets(question) and self._asked.get(question, True)

    def plain(self, move: str) -> str:
        return move.partition(":via:")[0]

    def write_table(self, seen: Observation, sheet: Sheet) -> None:
        view: View = seen.typed_view
        sheet.note("table", fields=_TABLE, of=view)
        sheet["episode", view.episode] = sheet["elder-one", view.elder_one] = 1
        sheet["mode", view.mode] = sheet["phase", view.phase] = 1
        sheet["active", self.after(seen, view.active)] = 1
        for number, progress in enumerate(view.ritual):
            sheet.note("ritual", number, fields=_RITUAL, of=progress)
        for counter, count in view.counters.items():
            sheet["counters", counter] = count
        for action, count in view.free_actions.items():
            sheet["free-actions", action] = count
        sheet.count("mythos-discards", each=view.mythos_discards)
        sheet.count("resolving", each=view.resolving)
        for kinds in view.face_down.values():
            sheet.count("face-down", each=kinds)
        sheet.note("run", fields=_RUN, of=view.run)
        if roll := view.roll:
            sheet.note("roll", fields=_ROLL, of=roll)
            sheet["roll", roll.kind] = 1
            sheet.count("dice", each=(f"{die.colour}:{die.face}" for die in roll.dice))
        self._write_map(seen, sheet)
        self._write_boards(seen, sheet)

    def _write_map(self, seen: Observation, sheet: Sheet) -> None:
        view: View = seen.typed_view
        pairing = self._pack.pairings[view.episode, view.elder_one]
        place = {space: number for number, space in enumerate(pairing.spaces)}
        locked = {passage(t.space, t.bars) for t in view.tokens if t.space and t.bars}
        graph = pairing.graph(tuple(sorted(locked)))
        steps = graph.distance[view.investigators[seen.seat].space]
        for space, number in place.items():
            sheet.count("adjacent", number, each=map(place.get, graph.adjacent[space]))
            sheet["place", number, "distance"] = steps.get(space, len(place))
        for colour, space in pairing.gates.items():
            sheet["place", place[space], colour] = 1
        for seat, board in enumerate(view.investigators):
            sheet["investigator-at", self.after(seen, seat), place[board.space]] = not board.fate
        for enemy in view.enemies:
            sheet.note("enemy", enemy.id, fields=_ENEMY, of=enemy)
            sheet["enemy", enemy.id, "distance"] = steps.get(enemy.space, len(place))
            sheet["enemy-at", enemy.id, place[enemy.space]] = 1
            sheet["place", place[enemy.space], "enemies"] += 1
        for token in view.tokens:
            sheet["carried", self.after(seen, token.carrier), token.kind] += 1
            if token.id in self._tokens:  # Stand-ins for Fire are only ever carried.
                sheet["token", token.id, "out"] = 1
                sheet["token", token.id, "wounds"] = token.wounds
            if token.space:
                sheet["token-at", token.id, place[token.space]] = 1
                sheet["place", place[token.space], "fire"] += token.kind == FIRE

    def _write_boards(self, seen: Observation, sheet: Sheet) -> None:
        view: View = seen.typed_view
        for seat, board in enumerate(view.investigators):
            who = self.after(seen, seat)
            sheet["investigator", who, board.id] = sheet["insanity", who, board.insanity] = 1
            sheet["board", who, board.fate] = 1
            sheet["partner", who, self.after(seen, board.partner)] = 1
            sheet.note("board", who, fields=_BOARD, of=board)
            for skill in board.skills:
                sheet.note("skills", who, skill.skill, fields=_SKILL, of=skill)
            for held in board.cards:
                sheet["cards", who, held.card, "held"] = 1
                sheet.note("cards", who, held.card, fields=_HELD, of=held)

    def write_question(self, seen: Observation, sheet: Sheet, asked: Question[Any]) -> None:
        if roll := seen.typed_view.roll:
            self.mention(seen, sheet, roll.it)
        match asked:
            case attack.SplitHits():
                sheet.note("detail", fields=("left", "more"), of=asked)
            case attack.HitMore():
                sheet["detail", "more"] = asked.more
                self.mention(seen, sheet, *asked.chosen)
            case wounds.ShareWounds() | converting.ConvertSymbols():
                sheet["detail", "left"] = asked.left
            case wounds.Heal():
                sheet["detail", "amount"] = asked.amount
            case paths.Travel():
                sheet["detail", "spaces"] = asked.spaces
                self.mention(seen, sheet, asked.mover)
            case running.Running():
                sheet["for", self.after(seen, asked.runner)] = 1
            case running.Leave():
                sheet["for", self.after(seen, asked.running.runner)] = 1
                self.mention(seen, sheet, asked.to, *asked.allies, *asked.behind)
            case trade.Consent():
                self.mention(seen, sheet, asked.card, asked.receiver)
