"""How a sandbox brings each kind of card into play, for the first investigator."""

from collections.abc import Mapping

from eldertable.games.death_may_die.cards import models
from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.rules.setup import PLAYERS
from eldertable.games.death_may_die.state.pieces import Die
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.naming import face_words
from eldertable.kernel.options import Options
from eldertable.kernel.plugins.adjusting import Change, DieKind, Staging
from eldertable.packs.model import Card, inside

_AFRESH: list[Change] = [("refresh", "now"), ("0:actions", "3")]


def dice(position: DeathMayDiePosition) -> list[DieKind]:
    kinds = []
    for die in (Die("black", ""), Die("green", "")):
        faces = position.pack.numbers.faces(die.colour)
        labels: dict[str | None, str] = {
            face: face_words(Die(die.colour, face)).capitalize() for face in faces
        }
        kinds.append(DieKind(die.colour, f"{die.colour.title()} dice", faces, labels))
    return kinds


def _holds(holder: Card, key: str) -> bool:
    return any(card.key == key for card in inside(holder, Card))


def _lenders(pack: BoxSet, skill: str) -> list[models.Side]:
    return [side for side in pack.sides.values() if side.skill and side.skill.id == skill]


def table_for(pack: BoxSet, key: str) -> tuple[int, Options]:
    """Where the card leaves a choice, it is the pack's first, which is the author's own."""
    skilled = [id for id, one in pack.investigators.items() if key in (one.key, *one.skill_keys)]
    if not skilled and (lenders := _lenders(pack, key)):
        key = lenders[0].key
    options = {"investigator_0": (skilled or [*pack.investigators])[0]}
    lists: dict[str, Mapping[str, Card]] = {
        "episode": pack.episodes,
        "elder_one": pack.elder_ones,
        "mode": pack.modes,
    }
    for option, cards in lists.items():
        holders = (id for id, card in cards.items() if _holds(card, key))
        options[option] = next(holders, next(iter(cards)))
    return PLAYERS[0], options


def arrange(position: DeathMayDiePosition, key: str) -> None:
    position.active, first = 0, position.investigators[0]
    for id, insanity in position.pack.insanities.items():
        if _holds(insanity, key):
            for board in position.investigators:
                board.insanity = first.insanity if board.insanity == id else board.insanity
            first.insanity = id


def staging(position: DeathMayDiePosition, key: str) -> Staging:
    card, board = position.pack.cards[key], position.investigators[0]
    who, here = position.pack.names[board.id], board.space
    match card:
        case models.Mythos():
            return Staging("Set the scene, then draw it.", (), "Draw it", [("mythos:draw", key)])
        case models.Discovery():
            returned = [
                (f"{seat}:card:{side.key}", "discard")
                for seat in range(len(position.investigators))
                for side in card.sides()
            ]
            drawn = [*returned, ("discovery:draw", key)]
            return Staging("Set the scene, then draw it.", (), "Draw it", drawn)
        case models.Side():
            gain = [(f"0:card:{card.other_side}", "turn"), ("0:gain", key)]
            return Staging(f"{who} holds it.", gain, "Refresh it", [*gain, *_AFRESH])
        case models.Insanity():
            return Staging(f"{who} has it.", (), "Strike", [("0:strike", "now")])
        case models.Skill():
            return _skill(position, card, who)
        case models.EnemyKind():
            summon = [(f"summon:{card.id}", here)]
            return Staging(f"It stands with {who}.", _at_hand(position, card), "Summon", summon)
        case models.TokenKind():
            put = [(f"put:{card.id}", here)]
            return Staging(f"It lies with {who}.", _at_hand(position, card), "Add one", put)
        case models.Stage():
            return _stage(
                position, [one.key for one in position.pairing.elder_one.stages].index(key) + 1
            )
        case models.ElderOne():
            return Staging("The game is against it.", (), "Advance", [("advance", "now")])
        case models.Space():
            return Staging(f"{who} stands there.", [("0:space", card.id)])
        case models.EpisodeAction():
            return Staging(
                f"It is among {who}'s actions, once it can be done.", (), "Refresh it", _AFRESH
            )
    return Staging("It is in play.")


def _skill(position: DeathMayDiePosition, skill: models.Skill, who: str) -> Staging:
    if skill.key in position.pack.investigators[position.id_of(0)].skill_keys:
        return Staging(f"{who} has it. Set its level under Adjust.", (), "Refresh it", _AFRESH)
    if lent := [("0:gain", side.key) for side in _lenders(position.pack, skill.key)]:
        return Staging(f"A card lends it to {who}.", lent, "Refresh it", _AFRESH)
    return Staging("No investigator has it, and no card lends it.")


def _at_hand(position: DeathMayDiePosition, kind: Card) -> list[Change]:
    """One from the map if there is any, and otherwise from the reserve."""
    here = position.investigators[0].space
    for id, enemy in position.enemies.items():
        if enemy.kind == kind.id:
            return [(f"{id}:space", here)]
    for id, token in position.tokens.items():
        if token.kind == kind.id:
            return [(f"{id}:place", here)]
    return [(f"{'summon' if isinstance(kind, models.EnemyKind) else 'put'}:{kind.id}", here)]


def _stage(position: DeathMayDiePosition, stage: int) -> Staging:
    if stage == 1:
        return Staging(
            "It is in force. Advance the Elder One to see more.",
            (),
            "Advance",
            [("advance", "now")],
        )
    back = [("stage", str(stage - 1))] if position.stage >= stage else []
    reveal = [*back, ("stage", str(stage))]
    return Staging("The ritual is disrupted.", [("disrupted", "yes")], "Reveal it", reveal)
