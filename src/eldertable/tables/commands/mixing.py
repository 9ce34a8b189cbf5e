"""A lobby's choice of cards from the shelf. The new pack is made beforehand, in a worker."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from eldertable import games
from eldertable.kernel.content import Pack
from eldertable.kernel.errors import quoted
from eldertable.kernel.options import Option
from eldertable.packs.building import CardPack
from eldertable.packs.mixing.mixes import Brought, ChosenBy, Mix
from eldertable.tables.commands import Context, Transition, lobby
from eldertable.tables.errors import Invalid, WrongState
from eldertable.tables.model.state import TableState, checking


def pack_of(state: TableState) -> CardPack[Any]:
    if not isinstance(state.game.pack, CardPack):
        raise Invalid(f"{state.game.rules.title} is not played with packs.")
    return state.game.pack


def check_choice(state: TableState, person: int, option: str | None) -> ChosenBy | None:
    """Whoever may set an option may choose a card for it. With no option, a box is chosen."""
    pack_of(state)
    lobby.check_may_set(state, person, [option] if option else [])
    state.check_lobby()
    if option is None:
        return None
    if not (chosen_by := _chosen_by(state).get(option)):
        raise Invalid(f"The option {quoted(option)} takes no card from the shelf.")
    return chosen_by


def still_chosen(state: TableState, replaced: str | None) -> list[Brought]:
    """The cards from the shelf that stay, when the option `replaced` is given a new one."""
    chosen = {
        (by.option, id)
        for name, by in _chosen_by(state).items()
        if name != replaced or by.several
        for id in _ids(state.game.options[name])
    }
    return [one for one in (state.setup.mix or Mix()).brought if (one.option, one.id) in chosen]


def change_pack(
    table: Context, person: int, before: TableState, pack: Pack, mix: Mix, option: str | None
) -> Transition:
    """`pack` was made from the table as it was `before`. `option` gets the last card brought."""
    state = table.state
    check_choice(state, person, option)
    if state.setup.mix != before.setup.mix or (
        still_chosen(state, option) != still_chosen(before, option)
    ):
        raise WrongState("Someone else changed the table's cards meanwhile. Choose again.")
    with checking():
        offered = games.load(state.game.id, state.game.players, {}, pack).offered
        options = _surviving(state, mix, {one.name: one for one in offered}, option)
        game = games.load(state.game.id, state.game.players, options, pack)
    return Transition(
        "setup", replace(state.with_setup(options=options, mix=mix), game=game), person
    )


def _surviving(
    state: TableState, mix: Mix, offered: Mapping[str, Option], filled: str | None
) -> dict[str, Any]:
    """The choices so far that the new pack allows. A card from the shelf may have a new id."""
    now = {(one.origin.id, one.option, one.card): one.id for one in mix.brought}
    moved = {
        (one.option, one.id): now.get((one.origin.id, one.option, one.card))
        for one in (state.setup.mix or Mix()).brought
    }
    options, chosen_by = dict(state.setup.options), _chosen_by(state)
    for name, by in chosen_by.items():
        ids = {moved.get((by.option, id), id) for id in _ids(options.pop(name, ""))}
        ids -= {str(offered[name].default)}
        if name == filled:
            ids = {*(ids if by.several else ()), mix.brought[-1].id}
        # A set of several has one spelling, which is among the choices.
        fitting = [one.value for one in offered[name].choices if _ids(one.value) <= ids]
        if fitting:
            options[name] = max(fitting, key=lambda value: len(_ids(value)))
    return {name: value for name, value in options.items() if offered[name].allows(value)}


def _chosen_by(state: TableState) -> dict[str, ChosenBy]:
    by_stem = {by.option: by for by in pack_of(state).offered_lists.values()}
    stems = {option.name: option.name.rstrip("0123456789") for option in state.game.offered}
    return {name: by_stem[stem] for name, stem in stems.items() if stem in by_stem}


def _ids(value: object) -> set[str]:
    return set(str(value).split("+"))
