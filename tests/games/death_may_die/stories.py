"""Positions for short stories, on the test pack in `pack/`. Its files show the map and the cards.

    game = position(sanity=3, enemies="ghoul", dice="tentacle tentacle blank")
    game.play("attack:ghoul-1", "keep")
    assert game.ada.sanity == 4

Ada, Bo, Cy, Di and Ed sit in seats 0 to 4. All start in the Hall, and it is Ada's turn.
"""

from functools import cache
from pathlib import Path

from eldertable import State, games
from eldertable.games.death_may_die import DeathMayDiePack
from eldertable.games.death_may_die.pack.card_text import rules_text
from eldertable.games.death_may_die.rules import enemies as figures
from eldertable.games.death_may_die.rules import setup
from eldertable.games.death_may_die.rules import tokens as supply
from eldertable.games.death_may_die.state.pieces import Enemy, Held, Token
from eldertable.kernel.lookahead import warning_for
from tests.support.stories import TEAM, Drawing, Story, from_yaml, layered, named, short

PACK = Path(__file__).with_name("pack")


def position(
    *,
    players=2,
    dice="",
    draws="",
    enemies="",
    tokens="",
    discards="",
    mythos=None,
    abilities=None,
    insanity=None,
    episode="{}",
    elder_one="{}",
    pack="{}",
    box=None,
    **pieces,
):
    """A game at its first question. Lists are words with spaces between them.

    dice: the faces to come, such as "success+tentacle elder-sign". Any further die fails the test.
    draws: what other draws give, in order. Unscripted, a draw gives the first thing on offer,
        which for Mythos is Silence. The Discovery deck holds only the cards that are named here.
    enemies, tokens: "ghoul" is in the Hall, "ghoul@study" elsewhere, "relic@bo" is carried.
    discards: Mythos cards that are already discarded. Each Omen has a Summoning symbol.

    The rest of the pack is YAML:
    mythos: the effect of Event, a Mythos card that is drawn first.
    abilities: those of the Charm, an Item that Ada then holds.
    insanity: the effect of Dread, which is Ada's.
    episode, elder_one, pack: laid over the House, the Sleeper and the whole pack. A card with a
        known name has its keys replaced, and any other is added.
    box: a whole pack, in place of all that.

    pieces: fields of Ada's board (`wounds=2`, `space="study"`, `cards="lamp dog"`), of another's
        (`bo={"stress": 4}`), or of the position (`track=4`). `sanity` brings its thresholds and
        dice, and from `stage=2` the Sleeper is in the Tower unless `enemies` places it.
    """
    box = box or pack_with(pack, episode, elder_one, mythos, abilities, insanity)
    game = games.load(box.game, players, {}, box)
    draws = ["event"] * (mythos is not None and "event" not in draws.split()) + draws.split()
    state = setup.set_up(game, Script())
    state.chance = Script(dice=tuple(dice.split()), draws=tuple(draws))
    state.discovery_deck = [card for card in state.discovery_deck if short(card) in draws]
    for name in discards.split():
        state.mythos_discards += (named(name, state.mythos_deck),)
        state.mythos_deck.remove(state.mythos_discards[-1])

    boards = [pieces.pop(name, {}) for name in TEAM]
    for field, value in pieces.items():
        if hasattr(state.investigators[0], field):
            boards[0] = boards[0] | {field: value}
        else:
            setattr(state, field, value)
    if abilities is not None:
        boards[0] = boards[0] | {"cards": f"charm {boards[0].get('cards', '')}"}
    for investigator, fields in zip(state.investigators, boards, strict=False):
        _set_board(box, investigator, **fields)
    _lay_out(state, enemies, tokens)
    state.abilities_changed()
    state.run()
    return Table(State(game, state))


class Table(Story):
    """Reads like the position: `game.track`, `game.enemies`, and `game.bo` for Bo's board."""

    def play(self, *moves):
        """Make each move for whoever is asked."""
        for move in moves:
            self.play_as(self.state.waiting[0], move)
        self._check_prompts()
        return self

    @property
    def asked(self):
        """Who is asked, as "ada"."""
        return TEAM[self.state.waiting[0]]

    @property
    def moves(self):
        return list(self.state.moves(self.state.waiting[0]))

    @property
    def question(self):
        return self.state.position.prompts[0].question

    @property
    def barred(self):
        return self.wording.barred(self.state.position, self.question)

    def warning(self, move):
        assert move in self.moves
        return warning_for(self.wording, self.state.position, self.question.seat, move)

    @property
    def dice_left(self):
        """The scripted faces that were never rolled."""
        return list(self.chance.dice)

    def at(self, place):
        """The enemies and tokens in a space, or the tokens that an investigator carries."""
        if place in TEAM:
            return sorted(id for id, t in self.tokens.items() if t.carrier == TEAM.index(place))
        return sorted(id for id, p in (self.enemies | self.tokens).items() if p.space == place)

    def rules_of(self, key):
        """A card's generated text."""
        return " ".join(part.text for part in rules_text(self.state.position.pack.cards[key]))

    def held(self, name):
        """An investigator's cards, as "lamp"."""
        return [short(held.card) for held in getattr(self, name).cards]


class Script(Drawing, tag="seeded"):
    dice: tuple = ()

    def below(self, limit):
        return 0

    def pick(self, outcomes):
        if any("success" in outcome for outcome in outcomes):
            assert self.dice, "A die was rolled that the story did not foresee."
            face, self.dice = self.dice[0], self.dice[1:]
            assert face in outcomes, f"{face} is scripted, but this die has {outcomes}."
            return face
        return super().pick(outcomes)


@cache
def pack_with(pack="{}", episode="{}", elder_one="{}", mythos=None, abilities=None, insanity=None):
    """The test pack with more cards, checked like anyone's. See `position`."""
    house = {"name": "House"}
    if mythos is not None:
        house["mythos"] = [{"name": "Event", "effect": from_yaml(mythos)}]
    if abilities is not None:
        house["discoveries"] = [{"name": "Casket", "left": {"abilities": from_yaml(abilities)}}]
    layers = [
        {"episodes": [house]},
        {"insanities": [{"name": "Dread", "effect": from_yaml(insanity or "[]")}]},
        {"episodes": [{"name": "House", **from_yaml(episode)}]},
        {"elder_ones": [{"name": "Sleeper", **from_yaml(elder_one)}]},
        from_yaml(pack),
    ]
    return layered(DeathMayDiePack, PACK, layers)


def _set_board(box, investigator, cards="", sanity=0, **fields):
    investigator.cards = tuple(Held(named(name, box.sides) or name) for name in cards.split())
    investigator.sanity = sanity
    investigator.thresholds = sum(mark <= sanity for mark in box.numbers.thresholds)
    investigator.bonus_dice = sum(mark <= sanity for mark in box.numbers.green_dice_at)
    for field, value in fields.items():
        setattr(investigator, field, value)


def _lay_out(state, enemies, tokens):
    if state.summoned:
        state.enemies["sleeper"] = Enemy("sleeper", "tower")
    for kind, place in _placed(enemies):
        if kind == "sleeper":
            state.enemies[kind] = Enemy(kind, place)
        else:
            assert figures.from_reserve(state, Enemy(kind, place)), f"No {kind} is left."
    for kind, place in _placed(tokens):
        token = Token(kind, carrier=TEAM.index(place)) if place in TEAM else Token(kind, place)
        assert supply.from_reserve(state, token), f"No {kind} is left."


def _placed(pieces):
    return [(*piece.split("@"), "hall")[:2] for piece in pieces.split()]
