"""Finds out whether every part of a card can do something, by playing it in random positions."""

from functools import cache

from msgspec.structs import replace

from eldertable import State, games
from eldertable.games.cultistorm import events
from eldertable.games.cultistorm.content import cards
from eldertable.games.cultistorm.content.pips import Gives
from eldertable.games.cultistorm.pieces import OldOne
from eldertable.games.cultistorm.rules import cultists, dice, fights, setup
from eldertable.games.cultistorm.symbols import SYMBOLS
from eldertable.kernel.chance import Seeded
from eldertable.packs.abilities import Ability, Activated
from eldertable.packs.effects import within
from tests.support.exercising import any_kind, effects_of, own_fields, watching


def parts_of(card):
    """What must be seen to work: each effect, each option and each passive ability.

    Symbols must also win a fight, and a Final Act's own ending must come.
    """
    parts, own = effects_of(card), own_fields(card)
    lasting = [ability for effect in within(own) for ability in getattr(effect, "abilities", ())]
    for ability in (*own, *lasting):
        if isinstance(ability, Ability) and not isinstance(ability, Activated):
            parts[ability.address] = ability.text()
        if isinstance(ability, Gives):
            parts[card.key, "paid"] = "winning a fight"
    if isinstance(card, cards.FinalAct) and (card.rounds or card.lost_when):
        parts[card.key, "final-act"] = "its ending"
    return parts


def idle_parts(card, pack, tries=600):
    """The words of each part that never did anything."""
    wanted, seen = parts_of(card), set()
    with watching(wanted, seen, _trace):
        for seed in range(tries):
            if wanted.keys() <= seen:
                break
            _play_with(card, pack, Seeded.of(card.key, seed), seen)
    return [words for part, words in wanted.items() if part not in seen]


def _trace(state):
    """Whatever an effect may change. Events alone would count a mere announcement."""
    boards = [replace(board, ready=False) for board in state.investigators]
    terror = (state.circle, state.final_crystals, state.terror_due, state.terror_marker)
    table = (state.locations, state.pool, state.item_deck, state.lasting, state.at_hand)
    return repr([boards, terror, table])


def _play_with(card, pack, chance, seen):
    game = _game_with(card, pack)
    storm = setup.set_up(game, chance.copy())
    home = chance.pick(storm.locations)
    _scatter(storm, home, chance)
    _bring_in(card, storm, home, chance)
    storm.abilities_changed()
    storm.run()
    state = State(game, storm)
    spans = [getattr(effect, "lasting", 1) for effect in within(own_fields(card))]
    rounds = (card.rounds or 3) if isinstance(card, cards.FinalAct) else max(spans, default=1)
    while state.result is None and state.position.round <= rounds:
        seat = state.waiting[0]
        state.play(seat, _choose(state, seat, card, home, chance))
    if state.result:
        seen.add((state.position.final_act, state.result.ending))
    for event in state.position.history.events():
        if isinstance(event, events.Defeated):
            seen.update((fights.card_of(source), "paid") for source in event.paid)


def _choose(state, seat, card, home, chance):
    """A team that gathers at one Location, favours the card, fights and spares its sanity."""
    storm, moves = state.position, state.moves(seat)
    wished = [m for m in moves if card.key in m and m.startswith(("use:", "support:"))]
    wished += [m for m in moves if m.startswith(("fight:", "seal:", f"start:{home.id}"))]
    if wished and chance.below(4):
        return chance.pick(wished)
    rash = ("target:", "untarget:", "spare", "stand-down")
    if dice.reroll_cost(storm, seat) and chance.below(20):
        rash += ("reroll:",)
    if storm.investigators[seat].madness > 2:
        rash += ("move:", "support:", "learn:")
    move = any_kind([m for m in moves if not m.startswith(rash)] or moves, chance)
    if move != "pass":
        return move
    targets = [m for m in moves if m.startswith("target:")]
    beatable = [m for m in targets if fights.can_beat(storm, seat, m.removeprefix("target:"))]
    return chance.pick(beatable or ["pass"])


def _game_with(card, pack):
    owner = card.key.partition("/")[0]
    return _game(
        pack,
        mode=card.id if isinstance(card, cards.Mode) else next(iter(pack.modes)),
        investigator_0=owner if owner in pack.investigators else "random",
    )


@cache
def _game(pack, **options):
    return games.load(pack.game, 3, options, pack)


def _scatter(storm, home, chance):
    """A position from anywhere in a game."""
    for location in storm.locations:
        if location is not home:
            location.sealed = not chance.below(4)
        location.active = not chance.below(3)
        location.trophies = 0 if location.sealed else chance.pick([0, 1, 3])
    home.seal_holder = 0
    if not chance.below(3):
        home.column += (cultists.draw(storm),)
    if not chance.below(3):
        _awaken(storm, home, chance.pick(storm.pack.contents.great_old_ones).id, chance)
    items = [key for key in storm.item_deck if storm.pack.items[key].duration != "event"]
    for board in storm.investigators:
        board.insanity, board.permanent = chance.below(3), not chance.below(4)
        board.trophies = (chance.pick(SYMBOLS),) * chance.below(3)
        board.discards, board.deck = board.deck[-1:], board.deck[:-1]
        board.items = (chance.pick(items),) if items and chance.below(2) else ()
    storm.item_discards = tuple(items[:1])


def _awaken(storm, home, old_one, chance):
    home.old_ones = (OldOne(old_one),)
    home.column = home.column[: chance.below(3)]


def _bring_in(card, storm, home, chance):
    board, pack = storm.investigators[0], storm.pack
    match card:
        case cards.LocationCard():
            for location in storm.locations:
                location.id = home.id if location.id == card.id else location.id
            home.id, home.active = card.id, True
        case cards.ActionCard():
            board.hand = (card.key,)
        case cards.Knowledge():
            board.knowledge = ("star",) * (1 + pack.investigators[board.id].knowledge.index(card))
        case cards.Item(duration="event"):
            storm.item_deck = [card.key]
        case cards.Item():
            board.items = (card.key,)
        case cards.Terror():
            first, second, *rest = storm.circle
            storm.circle = (first, replace(second, card=card.key, crystals=card.gems - 1), *rest)
        case cards.FinalAct():
            storm.cultist_discards = tuple(storm.cultist_deck[1:])
            del storm.cultist_deck[1:]
            storm.chance = _Favouring(word=chance.below(2**30), wish=card.key)
        case cards.CultistCard() if chance.below(2):
            storm.cultist_deck = [card.id, *(id for id in storm.cultist_deck if id != card.id)]
            storm.chance = _Favouring(word=chance.below(2**30), wish=card.id)
        case cards.CultistCard():
            home.column = (card.id, *home.column[1:])
        case cards.OldOneCard() if chance.below(2):
            _awaken(storm, home, card.id, chance)
        case cards.OldOneCard():
            _summon(card, storm, chance)


def _summon(card, storm, chance):
    """The first Cultist of the game completes a column, and worships it."""
    believers = [id for id, one in storm.pack.cultists.items() if one.worships.id == card.id]
    if waiting := [id for id in believers if id in storm.cultist_deck]:
        storm.cultist_deck.remove(waiting[0])
        location = storm.locations[1]
        while len(location.column) < 3:
            location.column += (cultists.draw(storm),)
        storm.cultist_deck.append(waiting[0])
        storm.chance = _Favouring(word=chance.below(2**30), wish=waiting[0])


class _Favouring(Seeded, tag="seeded"):
    """A draw that could give the card gives it."""

    wish: str = ""

    def pick(self, outcomes):
        return self.wish if self.wish in outcomes else super().pick(outcomes)
