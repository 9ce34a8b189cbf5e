"""Table talk: accuse, vouch, advise a pick, amend a declaration. Free at any time."""

from eldertable.games.dont_mess import events
from eldertable.games.dont_mess.rounds import claims
from eldertable.games.dont_mess.state import Investigation, Row, Stance

RETRACT = "retract"


def remarks(state: Investigation, seat: int) -> tuple[str, ...]:
    others = [other for other in range(state.players) if other != seat]
    said = [f"{stance}:{other}" for stance in ("accuse", "vouch") for other in others]
    said += [
        f"advise:{owner}"
        for owner, row in enumerate(state.rows)
        if owner != state.active and len(row.revealed) < len(row.cards)
    ]
    if declarations := state.rows[seat].declarations:
        standing = declarations[-1]
        said += [key for key, hand in claims("amend", state.hand_size).items() if hand != standing]
        if standing is not None:
            said.append(RETRACT)
    return tuple(said)


def say(state: Investigation, seat: int, remark: str) -> None:
    verb, _, subject = remark.partition(":")
    if verb in ("accuse", "vouch"):
        stance: Stance = "accuse" if verb == "accuse" else "vouch"
        state.stances[seat][int(subject)] = stance
        state.emit(events.StanceTaken(seat, stance, int(subject)))
    elif verb == "advise":
        state.advice[seat] = int(subject)
        state.emit(events.Advised(seat, int(subject)))
    else:
        hand = None if remark == RETRACT else claims("amend", state.hand_size)[remark]
        row = state.rows[seat]
        state.lay(seat, Row(row.cards, row.revealed, (*row.declarations, hand)))
        state.emit(events.Amended(seat, hand))
