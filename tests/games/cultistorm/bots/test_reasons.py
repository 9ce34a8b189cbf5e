"""Whatever a hint's reason claims is checked against the rules, at every move of whole games."""

import re
from collections import Counter
from functools import cache

import pytest

import eldertable
from eldertable.games.cultistorm.bots.expert.playouts import Line
from eldertable.games.cultistorm.bots.expert.reasons import Reasons
from eldertable.games.cultistorm.cards.symbols import SYMBOLS, missing_for_all
from eldertable.games.cultistorm.rules import cultists, fights, investigators
from eldertable.games.cultistorm.state.pieces import without
from tests.games.cultistorm.stories import fighter, position

LATER = re.compile("next round|rounds to come|(each|every) round|rest of the game|become Knowledge")


class Told:
    """A move of the standard bot, with the positions around it."""

    def __init__(self, state, seat, move):
        self.seat, self.move, self.wording = seat, move, state.game.wording()
        self.before = state.position.copy()
        state.play(seat, move)
        self.after = state.position.copy()
        self.reason = self.reason_in(self.before.copy())

    def reason_in(self, position):
        question = position.prompt_for(self.seat).question
        return Reasons(position, question, Line((self.move,)), self.wording).of(self.move)

    def named(self, words, things):
        names = re.split(", | and ", words)
        return [thing for thing in things if self.wording.called(thing) in names]

    def enemies(self, words):
        found = self.named(words, [e for at in self.before.locations for e in at.enemies])
        assert found, self.reason
        return found

    def who(self, words):
        boards = [board.id for board in self.before.investigators]
        return self.seat if words.lower() == "you" else boards.index(*self.named(words, boards))


def lacks(position, seat, enemies):
    return missing_for_all([fights.bill(position, seat, enemy) for enemy in enemies])


def holds(told, enemies):
    return not lacks(told.before, told.seat, told.enemies(enemies))


def is_lacking(told, symbols, enemies):
    lacking = lacks(told.before, told.seat, told.enemies(enemies))
    return lacking and {*re.findall("|".join(SYMBOLS), symbols.lower())} <= {*lacking}


def closes(told, who, enemies):
    bill = told.who(who), told.enemies(enemies)
    return lacks(told.before, *bill) and not lacks(told.after, *bill)


def heals(told, who, was, now):
    seat = told.who(who)
    levels = [one.investigators[seat].total_insanity for one in (told.before, told.after)]
    return levels == [int(was), int(now)]


def costs(told, price):
    return investigators.price_of(told.before, told.seat, told.move) == int(
        price.replace("no", "0")
    )


def summons(told, place):
    [at] = told.named(place, [at.id for at in told.before.locations])
    location = told.before.location(at)
    return not location.sealed and len(location.column) + cultists.arrivals(told.before)[at] >= 4


def has_odds(told, enemy, faces):
    rolled, winning = told.before.copy(), 0
    board = rolled.investigators[told.seat]
    kept = without(board.dice, told.move.rpartition(":")[2])
    for face in SYMBOLS:
        board.dice = (*kept, face)
        winning += not lacks(rolled, told.seat, told.enemies(enemy))
    return int(faces) == winning + 1


def team_lacks(told, number, kind):
    [at] = [at for at in told.before.locations if at.symbol == kind.lower()]
    held = sum(board.trophies.count(at.symbol) for board in told.before.investigators)
    return int(number) == told.before.counted_players - at.trophies - held


CLAIMS = {
    r"ou hold the symbols to beat (.+?)(?:, and |, if | once it|\.$)": holds,
    r"ou lack (?:only )?([\w ,]+?) against (.+?)(?::|\.$)": is_lacking,
    r"gives (.+) the last symbol needed against (.+?)(?:, and costs|, which|\.$)": closes,
    r"brings (.+) from (\d) Insanity down to (\d)": heals,
    r"costs you (\w+) Insanity": costs,
    r"its column shrinks, (.+) summons": summons,
    r"against (.+): (\d) of the die's 6 faces": has_odds,
    r"team lacks (\d) (\w+) Troph": team_lacks,
}


@cache
def game(players):
    state, bot = eldertable.load("cultistorm", players).new(1), eldertable.bot("standard", 1)
    moves = []
    while state.result is None:
        seat = state.waiting[0]
        moves.append(Told(state, seat, bot.choose(state.seen_by(seat))))
    return moves


def test_every_claim_is_true_of_its_move():
    checked = Counter()
    gamble = position(
        phase="combat", abbey="guard", **fighter("guard", "shield shield", dice="eye")
    )
    for told in (*game(2), *game(3), *game(4), Told(gamble.state, 0, "reroll:own:eye")):
        for claim, is_true in CLAIMS.items():
            if found := re.search(claim, told.reason):
                checked[is_true] += 1
                assert is_true(told, *found.groups()), (told.move, told.reason)

    assert len(checked) == len(CLAIMS)


def test_in_the_last_round_no_reason_speaks_of_another():
    assert any(LATER.search(told.reason) for told in game(3))
    for told in (told for told in game(3) if told.before.round):
        last = told.before.copy()
        last.last_round = last.round

        assert not LATER.search(told.reason_in(last)), told.move


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("shield", "It gives Bo the last symbol needed against Guard, and costs you 1 Insanity."),
        ("balm", "It brings Bo from 2 Insanity down to 1, and costs you 1 Insanity."),
    ],
)
def test_a_support_is_explained_by_what_that_card_does(card, reason):
    bo = {"hand": "shield shield", "targets": "guard", "insanity": 2}
    game = position(hand="shield balm", estate="guard", bo=bo)

    assert Told(game.state, 0, f"support:ada/{card}:bo").reason == reason
