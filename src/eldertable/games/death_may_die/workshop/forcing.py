"""Brings about a moment or a roll that a trial game would take too long to reach."""

from eldertable.games.death_may_die.cards import models
from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.cards.models import FIRE
from eldertable.games.death_may_die.cards.moments import ROLLS_COVERED
from eldertable.games.death_may_die.pack.placement import concerned
from eldertable.games.death_may_die.rules import tokens
from eldertable.games.death_may_die.state.pieces import kind_of
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.kernel.chance import Seeded
from eldertable.packs.language.abilities import Ability, Bonus, Cannot, Directed, Trigger
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import announce, threaten
from eldertable.packs.model import Card
from eldertable.packs.tools.trials import NoOutcome


def force(position: DeathMayDiePosition, card: Card, aim: Ability | None, chance: Seeded) -> None:
    findable = isinstance(card, models.TokenKind) and card.reveal
    if findable and _changes(position.pack, What.FACE_DOWN):
        face_down = [piece for piece in position.tokens if kind_of(piece) in position.face_down]
        for piece in face_down[:1]:
            tokens.reveal(position, Scope(card.key, 0), piece)
    if not isinstance(aim, Directed) or not _can_come(position.pack, aim.topic):
        return
    seat, sorts = position.active, concerned(aim)
    pieces = {"enemy": [*position.enemies], "token": [*position.tokens], FIRE: [FIRE]}
    choices = [piece for sort, some in pieces.items() if sort in sorts for piece in some]
    about, against = Scope(card.key, 0), aim.against
    wanted = [piece for piece in choices if against and against.matches(position, about, piece)]
    wanted = wanted or [piece for piece in choices if kind_of(piece) == card.id]
    it = chance.pick(wanted or choices) if choices else None
    shown = (chance.below(4), chance.below(4), chance.below(4))
    if isinstance(aim, Trigger):
        there = it and (position.space_of(it) or position.investigators[seat].space)
        scope = Scope(aim.only_for or "turn", seat, None, it, there, None, 2, shown)
        if aim.window.changeable:
            threaten(position, aim.topic, scope, 2 if aim.window.unit else 1, NoOutcome())
        else:
            announce(position, aim.topic, scope)
    elif isinstance(aim, Cannot):
        position.cannot(aim.topic.removeprefix("cannot "), seat, it, aim.only_for)
    elif isinstance(aim, Bonus):
        roll = chance.pick(ROLLS_COVERED[aim.occasion]) if aim.occasion else ""
        # Whether a test is ever about a piece depends on the other cards.
        it = None if roll == "test" else it
        occasion = f"test:{aim.only_for}" if aim.only_for else roll
        position.bonus(aim.topic, seat, it, occasion, shown)


def _changes(pack: BoxSet, what: What) -> bool:
    return any(c.what is what for effect in pack.effects.values() for c in effect.changes())


def _can_come(pack: BoxSet, topic: str) -> bool:
    """Two moments need another card to bring them about."""
    if topic == "you leave an enemy behind":
        return any(ability.topic == "sneak" for ability in pack.abilities.values())
    if topic == "you destroy a token":
        kinds = (kind for box, _ in pack.boxes() for kind in box.tokens)
        return any(kind.health for kind in kinds) or _changes(pack, What.DESTRUCTION)
    return True
