"""Attacks, Rests, Trades and episode actions that take none of the turn's actions.

Each ability counts its own for the turn, so none comes back when a card is lost and regained.
"""

from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.cards.moments import FREE_ACTIONS
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.packs.language.abilities import Ability

_BONUSES = {"attack": "free attacks", "rest": "free rests", "trade": "free trades"}


def _unspent(position: DeathMayDiePosition, bonus: str, action: str = "") -> dict[str, int]:
    shares = position.in_play(position.active).shares(position, bonus, None, f":{action}")
    left = {at: share - position.free_actions_spent.get(at, 0) for at, share in shares.items()}
    return {address: count for address, count in left.items() if count > 0}


def payers(position: DeathMayDiePosition, move: str) -> list[str]:
    """The addresses of the abilities that make the move free, the narrowest first."""
    if not position.in_play(position.active).gives_free_actions:
        return []
    if action := position.pairing.actions.get(move):
        found = _unspent(position, "free episode actions", action.key)
        return sorted(found, key=lambda address: not position.pack.abilities[address].only_for)
    bonus = _BONUSES.get(move.partition(":")[0])
    return [*_unspent(position, bonus)] if bonus else []


def spend(position: DeathMayDiePosition, move: str) -> bool:
    """False if the move is not free."""
    for address in payers(position, move):
        position.free_actions_spent[address] = position.free_actions_spent.get(address, 0) + 1
        return True
    return False


def left(position: DeathMayDiePosition) -> dict[str, int]:
    """By the ability that gives them."""
    found: dict[str, int] = {}
    if position.in_play(position.active).gives_free_actions:
        for bonus in _BONUSES.values():
            found |= _unspent(position, bonus)
        for action in position.pairing.actions.values():
            found |= _unspent(position, "free episode actions", action.key)
    return found


def give_up(position: DeathMayDiePosition) -> None:
    for address, count in left(position).items():
        position.free_actions_spent[address] = position.free_actions_spent.get(address, 0) + count


def name_of(pack: BoxSet, bonus: Ability) -> str:
    """Of the action that it makes free: "Rest", or "Decipher action"."""
    return (
        f"{pack.cards[bonus.only_for].name} action" if bonus.only_for else FREE_ACTIONS[bonus.topic]
    )


def by_name(position: DeathMayDiePosition) -> dict[str, int]:
    named: dict[str, int] = {}
    for address, count in left(position).items():
        name = name_of(position.pack, position.pack.abilities[address])
        named[name] = named.get(name, 0) + count
    return named
