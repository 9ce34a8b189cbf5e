"""Sets up a random, busy position around seat 0, in which one card is tried for a turn."""

from collections.abc import Callable, Collection, Sequence
from operator import attrgetter

from msgspec.structs import replace

from eldertable.games.death_may_die.cards import models
from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.rules import drawing, enemies, sanity, setup, tokens
from eldertable.games.death_may_die.state.pieces import Enemy, Held, Token
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.workshop import bounds, forcing
from eldertable.kernel.chance import Seeded
from eldertable.kernel.game import Game
from eldertable.packs.decks.trials import prepare_decks
from eldertable.packs.language.abilities import Ability, Directed
from eldertable.packs.model import Card
from eldertable.packs.setup_options import RANDOM
from eldertable.packs.tools.trials import Trial

_PARTNERS = 4
"""The boxes that others' cards are tried with. Each new pairing takes long to lay out."""

_ACTIONS = (
    (("rest among",), "attack"),
    (("rest",), "rest"),
    (("trade",), "trade"),
    (("episode action",), "action"),
    (("run", "enter", "leave", "sneak", "carry", "followed", "fire"), "run"),
    (("attacked", "enemy attacks", "take wounds", "killed"), "end"),
    (("attack", "wound", "kill", "hit", "range", "roll"), "attack"),
)
"""Words in an ability's moment or bonus, and the kind of move that tends to bring it about."""
_BOARD = attrgetter("investigators", "enemies", "tokens", "counters", "marks")
_DECKS = attrgetter("mythos_deck", "discovery_deck", "resolving", "placed", "stored", "bound_for")
_PROGRESS = attrgetter("at_hand", "track", "stage", "actions_gained", "roll")


class DeathMayDieTrial(Trial):
    position: DeathMayDiePosition

    def __init__(
        self, load: Callable[..., Game], card: Card, chance: Seeded, aim: Ability | None = None
    ) -> None:
        super().__init__(load, card, chance, aim)
        self.position = position = setup.set_up(self._game(load), chance.copy())
        self._home = chance.pick(list(position.pairing.spaces))
        topic = f"{aim.topic} {getattr(aim, 'occasion', '')}" if aim else ""
        fitting = (action for words, action in _ACTIONS if any(word in topic for word in words))
        self._action = next(fitting, "")
        self._actions_alone = self._action not in ("", "end") and chance.below(4) > 0
        position.active = 0
        self._scatter_investigators()
        self._scatter_enemies()
        self._scatter_tokens()
        self._set_counters()
        self._put_card_in_play()
        self._prepare_ability()
        prepare_decks(position, card)
        position.abilities_changed()

    def force(self) -> None:
        forcing.force(self.position, self.card, self.aim, self.chance)

    def choose(self, seat: int, moves: Sequence[str]) -> str:
        card = self.card
        wished = [move for move in moves if card.key in move or move == f"action:{card.id}"]
        if isinstance(card, models.TokenKind | models.Episode):
            wished += [move for move in moves if move.startswith("action:")]
        if wished and self.chance.below(4):
            return self.chance.pick(wished)
        actions = [move for move in moves if move.startswith(self._action or "attack")]
        if actions and self.chance.below(3) < (2 if self._action else 1):
            return self.chance.pick(actions)
        return super().choose(seat, moves)

    def over(self) -> bool:
        if self._actions_alone and self.position.phase == "mythos":
            return True
        drawn_at_once = isinstance(self.card, models.Mythos | models.Discovery)
        return self.position.turn > (0 if drawn_at_once else 1)

    most = staticmethod(bounds.most)

    @staticmethod
    def trace(position: DeathMayDiePosition) -> object:
        return _BOARD(position), _DECKS(position), _PROGRESS(position)

    def _game(self, load: Callable[..., Game]) -> Game:
        card, pack = self.card, BoxSet.of(load())
        box = card.id if isinstance(card, models.Box) else card.key.partition("/")[0]
        skilled = [id for id, one in pack.investigators.items() if card.key in one.skill_keys]
        return load(
            episode=self._box(box, pack.episodes),
            elder_one=self._box(box, pack.elder_ones),
            mode=card.id if isinstance(card, models.Mode) else next(iter(pack.modes)),
            investigator_0=self.chance.pick(skilled or [RANDOM]),
        )

    def _box(self, own: str, boxes: Collection[str]) -> str:
        if own in boxes:
            return own
        return RANDOM if len(boxes) <= _PARTNERS else self.chance.pick([*boxes][:_PARTNERS])

    def _somewhere(self) -> str:
        pairing, home, pick = self.position.pairing, self._home, self.chance.pick
        reaches: list[Sequence[str]] = [[home], pairing.graph(()).adjacent[home], [*pairing.spaces]]
        return pick(pick(reaches) or [home])

    def _scatter_investigators(self) -> None:
        position, chance = self.position, self.chance
        numbers, episode = position.pack.numbers, position.pairing.episode
        sides = [chance.pick(one.sides()).key for one in episode.discoveries if one.sides()]
        first = chance.below(3)
        statuses = [s.key for box in (episode, position.pairing.elder_one) for s in box.statuses]
        for seat, board in enumerate(position.investigators):
            board.space = self._somewhere() if seat else self._home
            board.stress = chance.below(numbers.max_stress + 1)
            board.wounds = chance.below(numbers.fatal_wounds)
            board.sanity = chance.pick([2, *numbers.thresholds[:1], numbers.madness_at]) - 1
            board.thresholds = sum(mark <= board.sanity for mark in numbers.thresholds)
            cards = (*sides[(first + seat) % 3 :: 3], *statuses)
            board.cards = tuple(Held(card) for card in cards if not chance.below(4))

    def _scatter_enemies(self) -> None:
        position, chance = self.position, self.chance
        if not chance.below(4):
            position.enemies.clear()
            return
        for kind in position.pairing.enemies.values():
            if chance.below(2):
                wounds = chance.below(kind.health)
                enemies.from_reserve(position, Enemy(kind.id, self._somewhere(), wounds))

    def _scatter_tokens(self) -> None:
        position, chance, kinds = self.position, self.chance, self.position.pairing.tokens
        for piece, token in position.tokens.items():
            wounds = chance.below(kinds[token.kind].health or 1)
            space = token.space if chance.below(3) else self._somewhere()
            position.tokens[piece] = replace(token, space=space, wounds=wounds)
        hidden = {ref.id for kind in kinds.values() for ref in kind.hides}
        for kind in kinds.values():
            for _ in range(0 if kind.id in hidden and chance.below(4) else chance.below(3)):
                tokens.from_reserve(position, Token(kind.id, self._somewhere()))
            for _ in range(chance.below(4) if kind.carried or chance.below(2) else 0):
                self._fetch(Token(kind.id, carrier=chance.pick([0, 0, 1])))

    def _fetch(self, token: Token) -> None:
        """From the reserve, or from wherever one is if all are in play."""
        position = self.position
        if not tokens.from_reserve(position, token):
            alike = [piece for piece, other in position.tokens.items() if other.kind == token.kind]
            position.tokens |= {self.chance.pick(alike): token} if alike else {}

    def _set_counters(self) -> None:
        position, chance = self.position, self.chance
        for id, counter in position.pairing.counters.items():
            # Cards mostly ask about low counts, however high a counter may go.
            most = chance.pick([counter.max, min(counter.max, 4)])
            position.counters[id] = chance.below(len(counter.phases) or most + 1)
        position.track = 1 + chance.below(position.pack.numbers.first_red_space)
        position.stage = chance.pick([1, 1, 2, 3, 4])
        if isinstance(self.card, models.Stage):
            position.stage = max(1, int(self.card.key.rpartition("/")[2]) - chance.below(2))
        if position.summoned:
            position.disrupted = True
            foe = position.elder_one
            position.enemies[foe] = Enemy(foe, self._somewhere())
            wounds = chance.pick([0, (enemies.health(position, foe) or 1) - 1])
            position.enemies[foe] = replace(position.enemies[foe], wounds=wounds)
        symbols = [key for key in position.mythos_deck if key in position.pack.summoning]
        position.mythos_discards = tuple(symbols[: chance.below(3)])

    def _put_card_in_play(self) -> None:
        position, chance, card = self.position, self.chance, self.card
        board, discoveries = position.investigators[0], position.discovery_deck
        position.discovery_deck = [chance.pick(discoveries)] if discoveries else []
        position.marks[f"{card.key}@0"] = position.marks[f"{card.key}@"] = chance.below(7)
        match card:
            case models.Skill():
                keys = position.pack.investigators[board.id].skill_keys
                aimed = (n for n, one in enumerate(card.levels, 1) if self._aimed_at(one.abilities))
                level = next(aimed, 1 + chance.below(models.MAX_LEVEL))
                board.levels = tuple(level if key == card.key else 1 for key in keys)
                if card.key not in keys:
                    board.cards += self._lending(card)
            case models.Side():
                twins = (card.key, card.other_side)
                for other in position.investigators:
                    other.cards = tuple(held for held in other.cards if held.card not in twins)
                board.cards += (Held(card.key),)
            case models.Insanity():
                board.insanity, position.marks[f"{card.key}@0"] = card.id, chance.below(3)
                board.cards += tuple(Held(s.key) for s in card.statuses if chance.below(2))
                if chance.below(2):
                    position.then(sanity.StrikeInsanity(0))
            case models.TokenKind() if card.reveal and chance.below(4):
                self._hide(card.id)
            case models.TokenKind():
                holder = Token(card.id, carrier=0) if card.carried and chance.below(2) else None
                self._fetch(holder or Token(card.id, board.space))
            case models.EnemyKind():
                self._remove_enemies(lambda enemy: enemy.kind == card.id)
                wounds = chance.pick([0, card.health - 1])
                enemies.from_reserve(position, Enemy(card.id, board.space, wounds))
            case models.Mythos():
                position.mythos_deck = [card.key, chance.pick(position.mythos_deck)]
                position.then(drawing.DrawMythos())
            case models.Discovery():
                position.discovery_deck.insert(0, card.key)
                position.then(drawing.Investigate(0))

    def _remove_enemies(self, goes: Callable[[Enemy], bool]) -> None:
        self.position.enemies = {id: e for id, e in self.position.enemies.items() if not goes(e)}

    def _aimed_at(self, abilities: Sequence[Ability]) -> bool:
        return any(ability is self.aim for ability in abilities)

    def _prepare_ability(self) -> None:
        position, chance = self.position, self.chance
        if isinstance(self.aim, Directed) and self.aim.whose:
            position.active = 1
            if chance.below(2):
                position.investigators[1].space = self._home
        space = position.investigators[position.active].space
        if self._action == "rest":
            self._remove_enemies(lambda e: e.space == space and e.kind != position.elder_one)
        elif self._action and chance.below(3):
            kind = chance.pick(list(position.pairing.enemies.values()))
            enemies.from_reserve(position, Enemy(kind.id, space, chance.pick([0, kind.health - 1])))

    def _hide(self, found: str) -> None:
        """It is what seat 0 would find under a face-down token at its feet."""
        position = self.position
        position.tokens = {id: t for id, t in position.tokens.items() if t.kind != found}
        for kind, hidden in position.face_down.items():
            if found in hidden:
                position.face_down[kind] = (found,) * len(hidden)
                self._fetch(Token(kind, self._home))

    def _lending(self, skill: models.Skill) -> tuple[Held, ...]:
        sides = self.position.pack.sides.values()
        return tuple(Held(side.key) for side in sides if side.skill and side.skill.id == skill.key)
