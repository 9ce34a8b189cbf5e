"""Others' roles and hands are secret, and so is the order of one's own cards."""

from collections import Counter

from msgspec.structs import replace

from eldertable.games.dont_mess import events
from tests.conformance.invariants import Invariants


def conserved(state):
    table, players = state.position, state.game.players
    deck = Counter({"elder-sign": players, "cthulhu": 1, "futile": 4 * players - 1})
    for number, rows in enumerate(table.rounds):
        assert [len(row.cards) for row in rows] == [5 - number] * players
        assert Counter(card for row in rows for card in row.cards) == deck
        deck -= Counter(row.cards[place] for row in rows for place in row.revealed)
    assert table.signs_found == players - deck["elder-sign"]
    assert table.actions_left == players - sum(len(row.revealed) for row in table.rows)
    assert table.roles.count("investigator") <= table.pool[0]
    assert table.roles.count("cultist") <= table.pool[1]


def disguise(table, seat, chance):
    others = [other for other in range(table.players) if other != seat]
    tokens = Counter(investigator=table.pool[0], cultist=table.pool[1])
    tokens -= Counter(role for owner, role in enumerate(table.roles) if owner == seat)
    unseen = list(tokens.elements())
    chance.shuffle(unseen)
    for other in others:
        table.roles[other] = unseen.pop()

    rounds = [list(rows) for rows in table.rounds]
    for rows in rounds:
        _swap_face_down(rows, others, chance)
        if seat is not None:
            _swap_face_down(rows, [seat], chance)
    table.rounds = tuple(map(tuple, rounds))


def _swap_face_down(rows, owners, chance):
    places = range(len(rows[0].cards))
    spots = [(owner, n) for owner in owners for n in places if n not in rows[owner].revealed]
    cards = [rows[owner].cards[place] for owner, place in spots]
    chance.shuffle(cards)
    for (owner, place), card in zip(spots, cards, strict=True):
        old = rows[owner].cards
        rows[owner] = replace(rows[owner], cards=(*old[:place], card, *old[place + 1 :]))


INVARIANTS = Invariants(
    conserved=conserved,
    disguise=disguise,
    private_events=(events.RoleDealt, events.HandDealt),
)
