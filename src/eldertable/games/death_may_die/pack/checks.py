"""Errors in a pack that is well formed but cannot be played."""

from collections import Counter
from collections.abc import Sequence

from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.cards.models import CULTIST, Box, Episode, Space, Status
from eldertable.games.death_may_die.cards.pairing import GATES, passage, passages
from eldertable.games.death_may_die.pack.placement import DeathMayDiePlacement
from eldertable.games.death_may_die.state.pieces import kind_of
from eldertable.games.death_may_die.verbs.cards import Claim, Gain, Redraw
from eldertable.games.death_may_die.verbs.pieces import Lock
from eldertable.games.death_may_die.verbs.rolls import MakeRoll, TakeTheAttack
from eldertable.kernel.errors import listing, quoted
from eldertable.packs.building import trail_of, with_trails
from eldertable.packs.language.abilities import Trigger
from eldertable.packs.model import Card
from eldertable.packs.problems import Diagnostics, Trail

_ONLY_WHEN = {Redraw: "you draw a mythos card", TakeTheAttack: "you would be attacked"}


def find_errors(pack: BoxSet) -> Diagnostics:
    yield from _ids(pack)
    yield from _effects(pack)
    yield from DeathMayDiePlacement(pack.contents).find_errors(pack.contents)
    for investigator, trail in with_trails(pack.contents.investigators, "investigators"):
        if len(set(investigator.skill_keys)) < len(investigator.skill_keys):
            yield (*trail, "skills"), "An investigator's three skills must all differ."
    for box, trail in pack.boxes():
        yield from _box(box, trail)
    for episode, trail in with_trails(pack.contents.episodes, "episodes"):
        yield from map_errors(episode.spaces, trail)
        for monster, at in with_trails(episode.monsters, *trail, "monsters"):
            if monster.id == CULTIST:
                yield at, "Cultists come with the Elder One. Give this monster another name."
        yield from _with_each_elder_one(pack, episode, trail)
    for elder_one, trail in with_trails(pack.contents.elder_ones, "elder_ones"):
        if elder_one.stages[0].reveal:
            cause = "Stage one shows from the start, and is never revealed. Use `setup`."
            yield (*trail, "stages", 0, "reveal"), cause
        for stage, at in with_trails(elder_one.stages, *trail, "stages"):
            if any(ability.topic == "end of turn" for ability in stage.abilities):
                yield (*at, "abilities"), "A stage acts at the end of a turn through `end_of_turn`."


def _ids(pack: BoxSet) -> Diagnostics:
    """Moves name investigators, spaces and pieces alike, so no two may be confused."""
    people: list[tuple[Card, Trail]] = [*with_trails(pack.contents.investigators, "investigators")]
    people += with_trails(pack.contents.elder_ones, "elder_ones")
    kinds = {k.id for box, _ in pack.boxes() for k in (*box.enemies(), *box.tokens, pack.fire)}
    episodes = [*with_trails(pack.contents.episodes, "episodes")]
    spaces = [space for e, at in episodes for space in with_trails(e.spaces, *at, "spaces")]
    taken = kinds | {space.id for space, _ in spaces}
    for card, trail in people:
        if card.id in taken:
            yield trail, f"{quoted(card.name)} is also the name of a space, a piece or a figure."
        taken.add(card.id)
    for card, trail in (*people, *spaces):
        if kind_of(card.id) in kinds and kind_of(card.id) != card.id:
            yield trail, f"{quoted(card.name)} would be taken for a numbered piece."
    for card, trail in (*people, *episodes):
        if card.id == "random":
            yield trail, "The name 'Random' is kept for a random draw."


def _effects(pack: BoxSet) -> Diagnostics:
    for address, effect in pack.effects.items():
        trail = trail_of(address)
        if isinstance(effect, Claim):
            if pack.sides[effect.claim.id].id not in _claimable(pack, trail):
                yield trail, "Only a Discovery card's `effect` can claim, and only its own sides."
        elif isinstance(effect, Gain) and not isinstance(pack.sides[effect.gain.id], Status):
            yield trail, "`gain` takes one of the `statuses`. A Discovery card's side is claimed."
        elif isinstance(effect, MakeRoll) and effect.or_else and not effect.need:
            yield trail, "A roll with `or_else` must say how many successes it will `need`."
        elif isinstance(effect, Lock):
            episode = pack.contents.episodes[int(trail[1])]
            if passage(effect.lock[0].id, effect.lock[1].id) not in passages(episode.spaces):
                yield trail, "No passage joins these two spaces."
        elif window := _ONLY_WHEN.get(type(effect)):
            around = (a for at, a in pack.abilities.items() if address.startswith(f"{at}."))
            if not any(isinstance(a, Trigger) and a.topic == window for a in around):
                yield trail, f"This works only under `when: {window}`."


def _claimable(pack: BoxSet, trail: Trail) -> list[str]:
    """The ids of the sides that an effect at this place in the pack may claim."""
    match trail:
        case "episodes", int(episode), "discoveries", int(card), "effect", *_:
            return [side.id for side in pack.contents.episodes[episode].discoveries[card].sides()]
    return []


def _box(box: Box, trail: Trail) -> Diagnostics:
    kinds = {kind.id: kind for kind in box.tokens}
    for kind, at in with_trails(box.tokens, *trail, "tokens"):
        for id, hidden in Counter(ref.id for ref in kind.hides).items():
            if id in kinds and (kinds[id].hides or hidden > kinds[id].count):
                cause = "is itself face down" if kinds[id].hides else f"needs a `count` of {hidden}"
                yield (*at, "hides"), f"{quoted(kinds[id].name)} {cause}."


def map_errors(spaces: Sequence[Space], trail: Trail) -> Diagnostics:
    for colour in GATES:
        gates = sum(space.gate.count(colour) for space in spaces)
        if gates != 1:
            yield (*trail, "spaces"), f"A map has one {colour} Gate, and this has {gates}."
    cells: dict[tuple[int, int], str] = {}
    for space, at in with_trails(spaces, *trail, "spaces"):
        if any(to.id == space.id for to in space.to):
            yield (*at, "to"), "A passage cannot lead back to its own space."
        for link in ("staircase", "tunnel"):
            label = getattr(space, link)
            if label and sum(getattr(other, link) == label for other in spaces) < 2:
                yield (*at, link), f"No other space has the {link} {quoted(label)}."
        if not space.at:
            continue
        (left, top), (width, height) = space.at, space.size
        own = {(left + x, top + y): space.name for x in range(width) for y in range(height)}
        if covered := sorted({cells[cell] for cell in own if cell in cells}):
            yield (*at, "at"), f"This space overlaps {listing(map(quoted, covered), 'and')}."
        cells |= own


def _with_each_elder_one(pack: BoxSet, episode: Episode, trail: Trail) -> Diagnostics:
    placed = Counter(piece.id for space in episode.spaces for piece in space.holds)
    for elder_one in pack.elder_ones.values():
        pairing = pack.pairings[episode.id, elder_one.id]
        for id, count in placed.items():
            enemy = pairing.enemies.get(id)
            supply = enemy.figures if enemy else pairing.tokens[id].count
            if count > supply:
                owner = f"{elder_one.name} brings" if id == CULTIST else "there are"
                cause = f"The map holds {count} of {quoted(pack.names[id])}, and {owner} {supply}."
                yield (*trail, "spaces"), cause
