"""Who did what. It tells roles and lies, so it is only for a game that is over."""

from eldertable.games.dont_mess import events, honesty
from eldertable.games.dont_mess.state import DontMessPosition
from eldertable.kernel.plugins.credits import Credit, Tally

_LABELS = {
    "signs": ("Elder Sign found", "Elder Signs found"),
    "truths": ("true claim", "true claims"),
    "lies": ("lie", "lies"),
}


def credits_of(position: DontMessPosition) -> list[Credit]:
    assert position.result is not None
    tally = Tally(position.players, _LABELS)
    for seat, role in enumerate(position.roles):
        tally.note(seat, role.capitalize())
    for rows in position.rounds:
        for seat, row in enumerate(rows):
            lies = len(honesty.lies(row, all_shown=True))
            tally.add(seat, "lies", lies)
            tally.add(seat, "truths", sum(claim is not None for claim in row.declarations) - lies)
    for event in position.history.events():
        match event:
            case events.Revealed(picker=picker, card="elder-sign"):
                tally.add(picker, "signs")
            case events.Revealed(picker=picker, card="cthulhu"):
                tally.note(picker, "Woke Cthulhu")
    return tally.credits()
