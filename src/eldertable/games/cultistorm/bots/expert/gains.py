"""What a card or an ability gains the team, in the players' words."""

from collections.abc import Iterable, Iterator
from enum import Enum

from eldertable.games.cultistorm.cards.changes import What
from eldertable.games.cultistorm.cards.symbols import missing_for_all
from eldertable.games.cultistorm.rules.fights import bill
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.text.wording import CultistormWording
from eldertable.games.cultistorm.view.draft_preview import apply_draft
from eldertable.kernel.plugins.wording import count
from eldertable.packs.language.changes import Change, Shared

# By what is changed and its sign, the weightiest first. Each follows "can".
_POSSIBLE: dict[tuple[Enum, int], str] = {
    (What.CULTISTS, -1): "take a Cultist off the board",
    (What.TROPHIES, 1): "bring a Trophy",
    (What.CULTISTS_TROPHIES, 1): "bring a Trophy",
    (What.PLACED_TROPHIES, 1): "add a Trophy to a Location",
    (What.PERMANENT_INSANITY, -1): "lift permanent Insanity",
    (What.INSANITY, -1): "heal Insanity",
    (Shared.EVENT_SIZE, -1): "soften what is about to happen",
    (What.CRYSTALS, -1): "take a crystal off the Terror circle",
    (What.WARDS, 1): "ward a Location against new Cultists",
    (What.PROTECTION, 1): "give Protection from Insanity",
    (What.SHRINES, 1): "activate a Location",
    (What.ITEMS, 1): "bring an Item",
    (What.CULTIST_DIE, -1): "take the Cultist die's symbol off a Location's enemies",
    (What.SYMBOLS, 1): "give a symbol for this round's combat",
    (What.RECALLED_CARDS, 1): "bring back a discarded card",
    (What.DICE, 1): "give another die",
    (What.HAND, 1): "draw new cards",
    (What.DICE, 0): "change a die",
    (What.POOL, 1): "add dice to the pool",
    (What.CULTISTS, 0): "move a Cultist to another column",
    (What.CULTIST_DIE, 0): "change a Cultist die",
    (What.TIME_MARKERS, 1): "put a lasting effect in force",
}


def possible_gain(changes: Iterable[Change]) -> str | None:
    """What such effects can do, where it rests on a choice or on luck."""
    kinds = {change[:2] for change in changes}
    return next((words for kind, words in _POSSIBLE.items() if kind in kinds), None)


def sure_gain(
    position: CultistormPosition, seat: int, move: str, wording: CultistormWording
) -> str | None:
    """What an action does before any draw or choice, from making it on a copy. It follows "it"."""
    after = position.copy()
    apply_draft(after, seat, move)
    return next(_differences(position, after, seat, wording), None)


def _short(position: CultistormPosition, seat: int, enemies: tuple[str, ...]) -> int:
    return len(missing_for_all([bill(position, seat, enemy) for enemy in enemies]))


def _differences(
    before: CultistormPosition, after: CultistormPosition, seat: int, wording: CultistormWording
) -> Iterator[str]:
    for other, (old, new) in enumerate(zip(before.investigators, after.investigators, strict=True)):
        who = "you" if other == seat else wording.called(old.id)
        fights = (old.targets, *((enemy,) for enemy in old.targets))
        for fight in fights if old.targets and old.targets == new.targets else ():
            was, now = _short(before, other, fight), _short(after, other, fight)
            enemies = wording.all_called(fight)
            if was and not now:
                last = "the last symbol" if was == 1 else f"the last {was} symbols"
                yield f"gives {who} {last} needed against {enemies}"
            elif now < was:
                yield f"leaves {who} {count(now, 'symbol')} short of {enemies}, instead of {was}"
    if (fewer := before.cultists - after.cultists) > 0:
        yield f"takes {count(fewer, 'Cultist')} off the board"
    for other, (old, new) in enumerate(zip(before.investigators, after.investigators, strict=True)):
        who = "you" if other == seat else wording.called(old.id)
        if new.total_insanity < old.total_insanity:
            yield f"brings {who} from {old.total_insanity} Insanity down to {new.total_insanity}"
        if len(new.trophies) > len(old.trophies):
            yield f"gives {who} a Trophy"
