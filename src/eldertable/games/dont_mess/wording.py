"""Don't Mess with Cthulhu in words."""

from eldertable.games.dont_mess import events, rounds, talk
from eldertable.games.dont_mess.credits import credits_of
from eldertable.games.dont_mess.state import Card, DontMessPosition, Hand
from eldertable.games.dont_mess.view import RowView, View
from eldertable.kernel.errors import listing
from eldertable.kernel.events import Event, GameOver
from eldertable.kernel.plugins.credits import Credit
from eldertable.kernel.plugins.outline import Mark, Outline
from eldertable.kernel.plugins.wording import Wording, count
from eldertable.kernel.position import Result
from eldertable.kernel.steps import Question

CARDS: dict[Card | None, str] = {
    "futile": "Futile",
    "elder-sign": "Elder Sign",
    "cthulhu": "Cthulhu",
    None: "hidden",
}
FINDS: dict[Card, str] = {
    "futile": "a Futile Investigation",
    "elder-sign": "an Elder Sign",
    "cthulhu": "Cthulhu",
}
ENDINGS = {
    "elder-signs": "Every Elder Sign is found. The Investigators win.",
    "cthulhu": "Cthulhu wakes. The Cultists win.",
    "time": "Time has run out. The Cultists win.",
}


def holding(hand: Hand) -> str:
    signs = count(hand.signs, "Elder Sign") if hand.signs else "no Elder Signs"
    if hand.cthulhu:
        return f"{signs} and Cthulhu" if hand.signs else "Cthulhu and no Elder Signs"
    return signs


def _claimed(hand: Hand) -> list[Mark]:
    signs = Mark("elder-sign", holding(Hand(hand.signs, False)), text=str(hand.signs))
    return [signs, Mark("cthulhu", "Cthulhu")] if hand.cthulhu else [signs]


class DontMessWording(Wording[DontMessPosition]):
    def event(self, event: Event) -> str:
        names = self.names
        match event:
            case events.RoleDealt(seat):
                return f"{names[seat]} is dealt a secret role."
            case events.RoundBegan(number, size, active):
                return f"Round {number}: {size} cards each. {names[active]} begins."
            case events.HandDealt(seat):
                return f"{names[seat]} has a new hand to peek at."
            case events.Declared(seat, Hand() as hand):
                return f"{names[seat]} declares {holding(hand)}."
            case events.Declared(seat):
                return f"{names[seat]} declines to declare."
            case events.Revealed(picker, owner, _, card):
                return f"{names[picker]} turns over one of {names[owner]}'s cards: {FINDS[card]}."
            case events.Unmasked(roles):
                cult = [names[seat] for seat, role in enumerate(roles) if role == "cultist"]
                verb = "was the only Cultist" if len(cult) == 1 else "were the Cultists"
                return f"{listing(cult, 'and')} {verb}."
            case events.Amended(seat, Hand() as hand):
                return f"{names[seat]} now claims to have been dealt {holding(hand)}."
            case events.Amended(seat):
                return f"{names[seat]} takes their declaration back."
            case events.StanceTaken(seat, "accuse", about):
                return f"{names[seat]} accuses {names[about]} of being a Cultist."
            case events.StanceTaken(seat, _, about):
                return f"{names[seat]} vouches for {names[about]}."
            case events.Advised(seat, row):
                whose = "their own" if row == seat else f"{names[row]}'s"
                return f"{names[seat]} advises picking from {whose} row."
            case GameOver(winners, ending):
                return self.ending(Result(winners, ending))
        raise TypeError(event)

    def outline(self, event: Event, before: Event | None) -> Outline | None:
        match event:
            case events.RoundBegan(number, _, active):
                return Outline("heading", title=f"Round {number}: {self.names[active]} begins")
            case events.Declared(seat, Hand() as hand):
                return self._by(seat, "declares", *_claimed(hand))
            case events.Amended(seat, Hand() as hand):
                return self._by(seat, "now claims", *_claimed(hand))
            case events.Revealed(picker, owner, _, card):
                found = Mark(card, CARDS[card], text=CARDS[card])
                return self._by(picker, f"investigates {self.names[owner]}", found)
        return Outline("action", str(getattr(event, "seat", "")))

    def _by(self, seat: int, title: str, *marks: Mark) -> Outline:
        return Outline("action", str(seat), self.names[seat], title, marks=marks)

    def ending(self, result: Result) -> str:
        return ENDINGS[result.ending]

    def credits(self, position: DontMessPosition) -> list[Credit]:
        return credits_of(position)

    def board(self, view: View) -> list[str]:
        lines = [
            f"Round {len(view.rounds)} of {view.last_round}, "
            f"{count(view.actions_left, 'action')} left. "
            f"Elder Signs found: {view.signs_found} of {len(view.players)}.",
            f"The roles were dealt from {view.investigators} Investigators "
            f"and {view.cultists} Cultists.",
        ]
        over = all(player.role for player in view.players)
        for seat, (player, row) in enumerate(zip(view.players, view.rounds[-1], strict=True)):
            cards = " ".join(f"[{CARDS[card]}]" for card in row.cards)
            role = f" ({player.role.title()})" if player.role else ""
            lines.append(f"{self.names[seat]}{role}: {cards} {_declared(row)}".rstrip())
            if over:
                lines += [
                    f"  Round {number}: {_reviewed_claim(rows[seat])}"
                    for number, rows in enumerate(view.rounds, 1)
                ]
            elif row.dealt:
                lines.append(f"  You were dealt {holding(row.dealt)}.")
        return lines

    def task(self, position: DontMessPosition, question: Question[DontMessPosition]) -> str:
        return "declare" if isinstance(question, rounds.Declare) else "pick a card"

    def question(self, position: DontMessPosition, question: Question[DontMessPosition]) -> str:
        if isinstance(question, rounds.Declare):
            return "Declare your hand, truthfully or not."
        return "Pick another player's card to turn over."

    def move(
        self, position: DontMessPosition, question: Question[DontMessPosition], move: str
    ) -> str:
        if move == rounds.DECLINE:
            return "Decline to declare"
        if isinstance(question, rounds.Declare):
            return f"Declare {holding(rounds.claims('declare', position.hand_size)[move])}"
        owner, place = rounds.picked(move)
        return f"Turn over {self.names[owner]}'s card {place + 1}"

    def barred(
        self, position: DontMessPosition, question: Question[DontMessPosition]
    ) -> dict[str, str]:
        if isinstance(question, rounds.Declare):
            size = position.hand_size
            barred = {f"declare:{size}+cthulhu": f"You hold only {size} cards."}
            if len(position.rounds) == 1:
                barred[rounds.DECLINE] = "Everyone must declare in the first round."
            return barred
        reasons = {
            f"reveal:{question.seat}:{place}": "You cannot pick your own cards."
            for place in range(position.hand_size)
        }
        return reasons | {
            f"reveal:{owner}:{place}": "That card is already face up."
            for owner, row in enumerate(position.rows)
            for place in row.revealed
        }

    def remark(self, seat: int, remark: str) -> str:
        if remark == talk.RETRACT:
            return "Take back my declaration"
        verb, _, subject = remark.partition(":")
        if verb == "amend":
            hand = Hand(int(subject.removesuffix("+cthulhu")), subject.endswith("+cthulhu"))
            return f"Now claim {holding(hand)}"
        name = self.names[int(subject)]
        if verb == "advise":
            return "Advise picking me" if int(subject) == seat else f"Advise picking {name}"
        return f"Accuse {name}" if verb == "accuse" else f"Vouch for {name}"


def _declared(row: RowView) -> str:
    if not row.declarations:
        return ""
    latest = len(row.declarations) - 1
    earlier = ", after a lie" if row.lies and latest not in row.lies else ""
    return f"declares {_claim(row, latest)}{earlier}"


def _claim(row: RowView, place: int) -> str:
    hand = row.declarations[place]
    return (holding(hand) if hand else "nothing") + (" (a lie)" if place in row.lies else "")


def _reviewed_claim(row: RowView) -> str:
    assert row.dealt is not None
    if not row.declarations:  # A replay can show a hand before it is declared.
        return f"holds {holding(row.dealt)}"
    held, (first, *later) = f"held {holding(row.dealt)}", row.declarations
    if later:
        claims = (_claim(row, place) for place in range(len(row.declarations)))
        return f"{held}, and declared {', then '.join(claims)}"
    if first and not row.lies:
        return f"{held}, and said so"
    return f"{held}, but declared {holding(first) if first else 'nothing'}"
