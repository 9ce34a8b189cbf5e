"""Cultistorm as numbers. Locations, enemies and cards each keep their own cells."""

from collections.abc import Iterator
from typing import Any, get_args

from eldertable.games.cultistorm.cards.box import Box
from eldertable.games.cultistorm.cards.models import CultistCard
from eldertable.games.cultistorm.cards.symbols import SYMBOLS
from eldertable.games.cultistorm.rules import fights
from eldertable.games.cultistorm.rules.actions import items, support
from eldertable.games.cultistorm.state.pieces import RE_CHOOSE, Face
from eldertable.games.cultistorm.state.position import Phase
from eldertable.games.cultistorm.verbs.base import ChooseHow
from eldertable.games.cultistorm.verbs.decks import LookAtTerror
from eldertable.games.cultistorm.view.table import InvestigatorView, LocationView, View
from eldertable.kernel.game import Game
from eldertable.kernel.plugins.encoding import Layout, Sheet, ahead, spelled
from eldertable.kernel.state import Observation
from eldertable.kernel.steps import Question
from eldertable.packs.encoding import CardEncoding

FACES = get_args(Face)
_MOST_SEARCHED = 12
_MOST_SWAPPED = 40
"""With more Items than this, their pairs are too many to have an action each."""
_TABLE = (
    *("round", "terror_first", "cultists", "threshold", "trophies_to_seal"),
    *("cultist_deck", "item_deck", "last_round"),
)
_LOCATION = ("active", "sealed", "trophies", "ward", "due")
_BOARD = (
    *("insanity", "permanent", "protected", "ranged", "hand_size", "deck"),
    *("free_move", "took_die", "searched", "ready", "fought"),
)
_SLOT = ("gems", "crystals", "activates")
_WORDS = (
    *("pass", "unpass", "refill", "keep-nothing", "agree", "refuse"),
    *("spare-nothing", "stand-down"),
)


def _layout(pack: Box, seats: range) -> Layout:
    return {
        "swap": [("offered", "wanted"), pack.items],
        "table": [_TABLE],
        "mode": [pack.modes],
        "phase": [get_args(Phase)],
        "lead": [seats],
        "pool": [FACES],
        "trophy-supply": [SYMBOLS],
        "item-discards": [pack.items],
        "circle": [range(pack.numbers.terror_slots), (*_SLOT, "marker")],
        "terror": [[*pack.terrors, *pack.final_acts]],
        "lasting": [pack.cards],
        "lasting-for": [seats],
        "location": [pack.locations, ("place", *_LOCATION, "cultists", "marker", "fighting")],
        "location-symbol": [pack.locations, SYMBOLS],
        "cultist-die": [pack.locations, SYMBOLS],
        "seal": [pack.locations, seats],
        "enemy": [pack.enemies, ("height", "eaten", "in_front")],
        "enemy-at": [pack.enemies, pack.locations],
        "needs": [pack.enemies, SYMBOLS],
        "targets": [seats, pack.enemies],
        "investigator": [seats, pack.investigators],
        "investigator-at": [seats, pack.locations],
        "board": [seats, (*_BOARD, "hand", "knowledge", "spared")],
        "symbols": [seats, ("hand", "boons", "trophies"), SYMBOLS],
        "dice": [seats, FACES],
        "cards": [("hand", "discards"), pack.action_cards],
        "support": [seats, pack.action_cards],
        "items": [seats, ("held", "found"), pack.items],
    }


def _actions(pack: Box, seats: range) -> Iterator[str]:
    allies = ahead(seats[1:])
    kept = [key for key, item in pack.items.items() if item.duration != "event"]
    givers = [key for key, card in pack.cards.items() if not isinstance(card, CultistCard)]
    yield from _WORDS
    yield from spelled(("start", "activate", "move", "place", "take-seal", "seal"), pack.locations)
    yield from spelled(("take-die", "choose", "learn", "gain-trophy", "lose-trophy"), SYMBOLS)
    yield from spelled("take-die", RE_CHOOSE, SYMBOLS)
    yield from spelled(("reroll:own", "reroll:pool", "lose-die"), FACES)
    yield from spelled("turn-die", FACES, SYMBOLS)
    yield from spelled(("target", "untarget", "fight"), pack.enemies)
    yield from spelled("spare", [*SYMBOLS, *givers])
    yield from spelled(("discard", "recall"), pack.action_cards)
    yield from spelled("support", pack.action_cards, allies)
    yield from spelled("search", range(1, _MOST_SEARCHED + 1))
    yield from spelled("calm", range(1, pack.numbers.terror_slots + 1))
    yield from spelled(("keep", "drop"), kept)
    yield from spelled("give", kept, allies)
    for item in kept if len(kept) <= _MOST_SWAPPED else ():
        yield from spelled("swap", item, allies, [other for other in kept if other != item])


class CultistormEncoding(CardEncoding):
    def __init__(self, game: Game) -> None:
        self._pack = pack = Box.of(game)
        seats, things = range(game.players), [*pack.locations, *pack.enemies]
        layout = _layout(pack, seats)
        cards = [*pack.items, *pack.action_cards, *pack.cultists, *pack.terrors]
        actions = [*_actions(pack, seats)]
        if any(isinstance(effect, LookAtTerror) for effect in pack.effects.values()):
            slots = range(1, pack.numbers.terror_slots)
            layout = {**layout, "terror-seen": [slots, pack.terrors]}
            actions += spelled("look", slots)
        super().__init__(game, layout, actions, things, ["left"], cards)

    def plain(self, move: str) -> str:
        verb, _, source = move.partition(":")
        return f"spare:{fights.card_of(source)}" if verb == "spare" else move

    def write_table(self, seen: Observation, sheet: Sheet) -> None:
        view: View = seen.typed_view
        sheet.note("table", fields=_TABLE, of=view)
        sheet["mode", view.mode] = sheet["phase", view.phase] = 1
        sheet["lead", self.after(seen, view.lead)] = 1
        sheet.count("pool", each=view.pool)
        sheet.count("item-discards", each=view.item_discards)
        for symbol, left in view.trophy_supply.items():
            sheet["trophy-supply", symbol] = left
        for number, slot in enumerate(view.circle):
            sheet.note("circle", number, fields=_SLOT, of=slot)
            sheet["terror-seen", number + 1, slot.card] = 1
        sheet["circle", view.terror_marker, "marker"] = 1
        sheet.count("terror", each=(view.terror_card, view.final_act))
        for lasting in view.lasting:
            sheet["lasting", lasting.source] += lasting.markers
            sheet.count("lasting-for", each=(self.after(seen, s) for s in lasting.holders or ()))
        for number, location in enumerate(view.locations):
            sheet["location", location.id, "place"] = number + 1
            sheet["location", location.id, "marker"] = number == view.cultist_marker
            sheet["seal", location.id, self.after(seen, location.seal_holder)] = 1
            _write_location(sheet, location)
        sheet["location", view.fighting_at, "fighting"] = 1
        for seat, board in enumerate(view.investigators):
            self._write_board(sheet, board, self.after(seen, seat))

    def _write_board(self, sheet: Sheet, board: InvestigatorView, who: int | None) -> None:
        sheet["investigator", who, board.id] = sheet["investigator-at", who, board.location] = 1
        sheet.note("board", who, fields=_BOARD, of=board)
        for field in ("hand", "knowledge", "spared"):
            sheet["board", who, field] = len(getattr(board, field))
        for card in board.hand:
            sheet.count("symbols", who, "hand", each=self._pack.action_cards[card].symbol)
        for pip in (pip for boon in board.boons for pip in boon.pips):
            sheet.count("symbols", who, "boons", each=pip)
        sheet.count("symbols", who, "trophies", each=board.trophies)
        sheet.count("dice", who, each=board.dice)
        sheet.count("targets", who, each=board.targets)
        # A card belongs to one Investigator's deck, so its key says whose hand it is in.
        sheet.count("cards", "hand", each=board.hand)
        sheet.count("cards", "discards", each=board.discards)
        sheet.count("support", who, each=(given.card for given in board.support))
        sheet.count("items", who, "held", each=board.items)
        sheet.count("items", who, "found", each=board.found)

    def write_question(self, seen: Observation, sheet: Sheet, asked: Question[Any]) -> None:
        match asked:
            case items.Swap():
                sheet["swap", "offered", asked.offered] = sheet["swap", "wanted", asked.wanted] = 1
                self.mention(seen, sheet, asked.asker)
            case support.OptionalEffect():
                sheet["cause", asked.card] = 1
                self.mention(seen, sheet, asked.receiver)
            case ChooseHow():
                sheet["detail", "left"] = asked.left


def _write_location(sheet: Sheet, location: LocationView) -> None:
    at = location.id
    sheet.note("location", at, fields=_LOCATION, of=location)
    sheet["location", at, "cultists"] = len(location.column)
    sheet["location-symbol", at, location.symbol] = sheet["cultist-die", at, location.die] = 1
    for height, enemy in enumerate([*location.column, *location.old_ones], 1):
        sheet["enemy", enemy.id, "height"] = height
        sheet["enemy", enemy.id, "eaten"] = len(enemy.eaten)
        sheet["enemy", enemy.id, "in_front"] = enemy.in_front
        sheet["enemy-at", enemy.id, at] = 1
        sheet.count("needs", enemy.id, each=enemy.needs)
