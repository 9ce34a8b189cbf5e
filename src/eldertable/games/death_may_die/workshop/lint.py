"""Warnings about a pack that loads but will play badly."""

from collections import Counter
from math import inf

from eldertable.games.death_may_die.cards import models
from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.cards.pairing import MapGraph
from eldertable.games.death_may_die.rules import setup
from eldertable.games.death_may_die.rules.dice import SUCCESS_BONUSES
from eldertable.games.death_may_die.rules.turn import SYMBOLS_TO_ADVANCE
from eldertable.games.death_may_die.workshop.reach import Reach
from eldertable.games.death_may_die.workshop.ritual import RitualCheck
from eldertable.kernel.chance import Seeded
from eldertable.kernel.errors import EndlessMove, listing, quoted
from eldertable.packs.building import with_trails
from eldertable.packs.language.by_hand import ByHand
from eldertable.packs.model import inside
from eldertable.packs.problems import Diagnostics, Trail

_SLOW_ADVANCE = 8
"""Turns between advances. The starter box takes about 4."""


def lint(pack: BoxSet) -> Diagnostics:
    contents = pack.contents
    for box, trail in pack.boxes():
        reach = Reach(box)
        if not reach.by_hand:
            yield from _unused(box, trail, reach)
        if isinstance(box, models.Episode):
            yield from _unclaimed(box, trail, reach)
            yield from _map(box, trail, reach)
            yield from _ritual(pack, box, trail, reach)
    yield from _summoning(pack)
    known = {key for card in contents.investigators for key in card.skill_keys}
    lent = Counter(side.skill.id for side in pack.sides.values() if side.skill)
    for skill, at in with_trails(contents.skills, "skills"):
        if skill.key not in known and (level := lent[skill.key]) < models.MAX_LEVEL:
            lenders = f"cards lend it only up to level {level}" if level else "no card lends it"
            yield at, f"No investigator has {quoted(skill.name)}, and {lenders}."
    if len(contents.insanities) < min(len(contents.investigators), setup.PLAYERS[-1]):
        cause = f"Each player needs an insanity card, so only {len(contents.insanities)} can play."
        yield ("insanities",), cause
    faces = (*pack.numbers.black_die, *pack.numbers.green_die)
    added = any(ability.topic in SUCCESS_BONUSES for ability in pack.abilities.values())
    if not added and not any("success" in face for face in faces):
        yield ("numbers", "black_die"), "No die shows a success, so no attack can hit."


def _map(episode: models.Episode, trail: Trail, reach: Reach) -> Diagnostics:
    distance = MapGraph(episode.spaces).distance
    origins = {episode.start.id, *reach.arrivals}
    reached = {space for origin in origins for space in distance[origin]}
    for space, at in with_trails(episode.spaces, *trail, "spaces"):
        if space.id not in reached and not reach.by_hand:
            yield at, f"No way leads from the starting space to {quoted(space.name)}."


def _ritual(pack: BoxSet, episode: models.Episode, trail: Trail, reach: Reach) -> Diagnostics:
    at = (*trail, "disrupted_when")
    obstacles = {n: RitualCheck(episode, reach, n).obstacle() for n in setup.PLAYERS}
    if stuck := [
        players for players, obstacle in obstacles.items() if obstacle and not reach.by_hand
    ]:
        who = "" if len(stuck) == len(obstacles) else f" with {listing(stuck)} players"
        yield at, f"Nothing can disrupt the ritual{who}: {obstacles[stuck[0]]}."
    elif _disrupted_at_once(pack, episode):
        yield at, f"The ritual is disrupted as the game begins: {episode.disrupted_when.text()}."


def _disrupted_at_once(pack: BoxSet, episode: models.Episode) -> bool:
    team = [*zip(pack.investigators, pack.insanities, strict=False)][: setup.PLAYERS[0]]
    position = setup.new_table(pack, Seeded(0), episode.id, next(iter(pack.elder_ones)), team)
    setup.begin(position)
    try:
        position.run()
        while position.phase == "setup" and position.prompts:
            position.answer(position.prompts[0], position.prompts[0].moves[0])
            if position.asked > 100:
                break
    except EndlessMove:
        return False  # The trial games report it.
    return position.disrupted


def _summoning(pack: BoxSet) -> Diagnostics:
    """Each box is warned of once, with the partner that suits it worst."""
    decks = {
        box.id: (
            sum(c.copies for c in box.mythos if c.summoning),
            sum(c.copies for c in box.mythos),
        )
        for box, _ in pack.boxes()
    }
    for box, trail in pack.boxes():
        symbols, size = decks[box.id]
        partners = pack.elder_ones if isinstance(box, models.Episode) else pack.episodes
        turns, partner = max(
            (_turns_to_advance(symbols + decks[id][0], size + decks[id][1]), id) for id in partners
        )
        theirs, of = decks[partner]
        if turns == inf:
            pace = (
                "they never advance the Elder One, and a game may never end. "
                f"It takes {SYMBOLS_TO_ADVANCE}"
            )
        elif turns > _SLOW_ADVANCE:
            pace = (
                f"the Elder One advances only about every {turns:.0f} turns. "
                "In the starter box it is every 4"
            )
        else:
            continue
        if symbols * of <= theirs * size:
            yield (
                (*trail, "mythos"),
                f"There are too few Summoning symbols: with {partners[partner].name}, "
                f"{symbols + theirs} of {size + of} Mythos cards, so {pace}.",
            )


def _turns_to_advance(symbols: int, cards: int) -> float:
    """The mean place of the third symbol in a shuffled deck."""
    if symbols < SYMBOLS_TO_ADVANCE:
        return inf
    return SYMBOLS_TO_ADVANCE * (cards + 1) / (symbols + 1)


def _unused(box: models.Box, trail: Trail, reach: Reach) -> Diagnostics:
    episode = box if isinstance(box, models.Episode) else None
    in_play = reach.added | {ref.name for s in getattr(box, "spaces", ()) for ref in s.holds}
    for part in ("tokens", "monsters" if episode else "minions"):
        for kind, at in with_trails(getattr(box, part), *trail, part):
            if kind.name not in in_play:
                yield at, f"No space holds {quoted(kind.name)}, and nothing brings it into play."
    for counter, at in with_trails(box.counters, *trail, "counters"):
        if counter.name not in reach.added | reach.taken:
            yield at, f"No effect changes {quoted(counter.name)}."
    for status, at in with_trails(box.statuses, *trail, "statuses"):
        if status.name not in reach.added:
            yield at, f"No effect makes anyone gain {quoted(status.name)}."


def _unclaimed(episode: models.Episode, trail: Trail, reach: Reach) -> Diagnostics:
    """Only its own card gives a side, so what other cards do by hand does not excuse it."""
    for discovery, at in with_trails(episode.discoveries, *trail, "discoveries"):
        if any(inside(discovery, ByHand)):
            continue
        for hand, side in (("left", discovery.left), ("right", discovery.right)):
            if side and side.name not in reach.added:
                yield (*at, hand), f"No effect lets anyone claim {quoted(side.name)}."
