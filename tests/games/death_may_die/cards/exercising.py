"""Finds out whether every part of a card can do something, by playing it in random positions."""

from functools import cache

from msgspec.structs import replace

from eldertable import State, games
from eldertable.games.death_may_die import events
from eldertable.games.death_may_die.content import cards
from eldertable.games.death_may_die.pieces import Enemy, Held, Token
from eldertable.games.death_may_die.rules import enemies, setup, tokens
from eldertable.kernel.chance import Seeded
from eldertable.packs.abilities import Bonus, Cannot
from tests.support.exercising import any_kind, effects_of, watching


def parts_of(card):
    """What must be seen to work: each effect, each option, each passive ability, each summoning."""
    parts = effects_of(card)
    holders = card.levels if isinstance(card, cards.Skill) else [card]
    for holder in holders:
        for ability in (*getattr(holder, "abilities", ()), *getattr(holder, "carried", ())):
            if isinstance(ability, Bonus | Cannot):
                parts[ability.address] = ability.text()
    for one in getattr(card, "summon", ()):
        parts[card.key, one.enemy.id, one.gate] = f"summon {one.enemy.name}"
    return parts


def idle_parts(card, pack, tries=1500):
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
    fields = ("enemies", "tokens", "counters", "marks", "at_hand", "track", "actions_gained")
    decks = (state.mythos_deck, state.discovery_deck, state.resolving)
    return repr([state.investigators, decks, *(getattr(state, field) for field in fields)])


def _play_with(card, pack, chance, seen):
    """A turn of random play."""
    game = _game_with(card, pack, chance)
    story = setup.set_up(game, chance.copy())
    _scatter(story, chance)
    _bring_in(card, story, chance)
    story.abilities_changed()
    story.run()
    state = State(game, story)
    while state.result is None and state.position.turn < 2:
        seat = state.waiting[0]
        state.play(seat, any_kind(state.moves(seat), chance))
    gates = story.pairing.gates
    for event in state.position.history.events():
        if isinstance(event, events.Summoned):
            kind = event.piece.rpartition("-")[0]
            seen.update((event.source, kind, c) for c in gates if gates[c] == event.space)


def _game_with(card, pack, chance):
    box = card.id if card.key.startswith("box/") else card.key.partition("/")[0]
    skilled = [id for id, one in pack.investigators.items() if card.key in one.skill_keys]
    return _game(
        pack,
        episode=box if box in pack.episodes else "random",
        elder_one=box if box in pack.elder_ones else "random",
        mode=card.id if isinstance(card, cards.Mode) else next(iter(pack.modes)),
        investigator_0=chance.pick(skilled or ["random"]),
    )


@cache
def _game(pack, **options):
    return games.load(pack.game, 3, options, pack)


def _scatter(story, chance):
    """A position from anywhere in a game, with much going on near seat 0."""
    numbers, pairing = story.pack.numbers, story.pairing
    spaces = list(pairing.spaces)
    home = chance.pick(spaces)

    def somewhere():
        return chance.pick(chance.pick([[home], pairing.ways(()).adjacent[home], spaces]))

    story.active = chance.pick([0, 0, 0, 1])
    sides = [chance.pick(one.sides()).key for one in pairing.episode.discoveries if one.sides()]
    statuses = [s.key for box in (pairing.episode, pairing.elder_one) for s in box.statuses]
    for seat, board in enumerate(story.investigators):
        board.space = somewhere() if seat else home
        board.stress = chance.below(numbers.max_stress + 1)
        board.wounds = chance.below(numbers.fatal_wounds)
        board.sanity = chance.pick([1, numbers.thresholds[0] - 1, numbers.madness_at - 1])
        board.thresholds = sum(mark <= board.sanity for mark in numbers.thresholds)
        held = [side for side in (*sides[seat::3], *statuses) if not chance.below(4)]
        board.cards = tuple(map(Held, held))
    crowd = chance.below(4)
    if not crowd:
        story.enemies.clear()
    for kind in pairing.enemies.values():
        for _ in range(chance.below(2) if crowd else 0):
            enemies.from_reserve(story, Enemy(kind.id, somewhere(), chance.below(kind.health)))
    for piece, token in story.tokens.items():
        wounds = chance.below(pairing.tokens[token.kind].health or 1)
        space = chance.pick([token.space, token.space, somewhere()])
        story.tokens[piece] = replace(token, space=space, wounds=wounds)
    hidden = {ref.id for kind in pairing.tokens.values() for ref in kind.hides}
    for kind in pairing.tokens.values():
        for _ in range(0 if kind.id in hidden and chance.below(4) else chance.below(3)):
            tokens.from_reserve(story, Token(kind.id, somewhere()))
        for _ in range(chance.below(4) if kind.carried else 0):
            tokens.from_reserve(story, Token(kind.id, carrier=chance.pick([0, 0, 1])))
    for id, counter in pairing.counters.items():
        story.counters[id] = chance.below(len(counter.phases) or counter.max + 1)
    story.track, story.stage = 1 + chance.below(numbers.first_red_space), chance.pick([1, 2, 3, 4])
    if story.summoned:
        story.disrupted = True
        story.enemies[story.elder_one] = Enemy(story.elder_one, somewhere())
        wounds = chance.pick([0, enemies.health(story, story.elder_one) - 1])
        story.enemies[story.elder_one] = replace(story.enemies[story.elder_one], wounds=wounds)
    symbols = [key for key in story.mythos_deck if story.pack.mythos[key].summoning]
    story.mythos_discards = tuple(symbols[: chance.below(3)])


def _bring_in(card, story, chance):
    board, episode = story.investigators[0], story.pairing.episode
    story.discovery_deck = [chance.pick(episode.discoveries).key]
    story.marks[f"{card.key}@0"] = story.marks[f"{card.key}@"] = chance.below(7)
    match card:
        case cards.Skill():
            keys = story.pack.investigators[board.id].skill_keys
            board.levels = tuple(1 + chance.below(4) * (key == card.key) for key in keys)
        case cards.Side():
            twins = (card.key, card.other_side)
            for other in story.investigators:
                other.cards = tuple(held for held in other.cards if held.card not in twins)
            board.cards += (Held(card.key),)
        case cards.Insanity():
            board.insanity, story.marks[f"{card.key}@0"] = card.id, chance.below(3)
            board.cards += tuple(Held(status.key) for status in card.statuses if chance.below(2))
        case cards.EnemyKind():
            story.enemies = {id: e for id, e in story.enemies.items() if e.kind != card.id}
            wounds = chance.pick([0, card.health - 1])
            enemies.from_reserve(story, Enemy(card.id, board.space, wounds))
        case cards.Mythos():
            story.mythos_deck = [card.key, chance.pick(story.mythos_deck)]
        case cards.Discovery():
            story.discovery_deck.insert(0, card.key)
