"""What a seat cannot see, and how it is dealt anew for a sample."""

from eldertable.games.dont_mess.state import Investigation, Row, role_tokens


def hidden(state: Investigation) -> object:
    return state.roles, [[[*row.face_down()] for row in rows] for rows in state.rounds]


def redeal(state: Investigation, seat: int | None) -> None:
    if state.result is None:
        tokens = role_tokens(state.pool)
        if seat is not None:
            tokens.remove(state.roles[seat])
        state.chance.shuffle(tokens)
        state.roles = [role if n == seat else tokens.pop() for n, role in enumerate(state.roles)]
    # Past rounds too, because their true hands are shown at the end.
    known = range(state.players) if state.result else () if seat is None else (seat,)
    unknown = [owner for owner in range(state.players) if owner not in known]
    rounds = [list(rows) for rows in state.rounds]
    for rows in rounds:
        _mix(state, rows, unknown)
        for owner in known:
            _mix(state, rows, [owner])
    state.rounds = tuple(map(tuple, rounds))


def _mix(state: Investigation, rows: list[Row], owners: list[int]) -> None:
    """Shuffle the face-down cards of these seats' rows among them."""
    cards = sorted([card for owner in owners for card in rows[owner].face_down()])
    state.chance.shuffle(cards)
    for owner in owners:
        row = rows[owner]
        dealt = [card if n in row.revealed else cards.pop() for n, card in enumerate(row.cards)]
        rows[owner] = Row(tuple(dealt), row.revealed, row.declarations)
