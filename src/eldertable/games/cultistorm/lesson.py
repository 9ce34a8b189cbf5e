"""A game's last two rounds: a fight, support, Knowledge, a Great Old One and the fifth seal."""

from pathlib import Path

from eldertable.kernel.plugins.lesson import Lesson, LessonStep, commit, draft, read, they, you

HESTER, JONAH = 1, 2
TEAM = ("amos-reed", "hester-vane", "jonah-pike")
AMOS = 0
BLANK = None


def _cards(seat: int, names: str) -> list[str]:
    return [f"{TEAM[seat]}/{name}" for name in names.split()]


def _turn(seat: int, moves: str) -> list[LessonStep]:
    """Moves that roll and draw nothing."""
    return [they(seat, move) for move in moves.split()]


_FIRST_ROUND = (
    read(
        "You are Amos, and all three of you win by sealing the five Locations. You join near the "
        "end of a game: your friends already hold Trophies, won by beating Cultists."
    ),
    *_turn(HESTER, "start:chapel"),
    *_turn(JONAH, "start:docks"),
    you(
        "start:asylum",
        "Everyone chooses where to begin. Start at the Asylum.",
        *("chorister", "stevedore", "orderly"),
        *(BLANK, BLANK, BLANK, "planet", "eye"),
    ),
    you(
        "activate:observatory",
        "Each round new Cultists come, and 12 of them lose the game. Then the Terror marker "
        "moves. This time it lets you switch on a Location's power: choose the Observatory.",
        *_cards(AMOS, "lantern railing almanac warning"),
        *_cards(HESTER, "railing warning rope almanac"),
        *_cards(JONAH, "rope almanac lantern railing"),
        *("tentacle", "star", "eye"),
    ),
    draft(
        "target:night-nurse",
        coach="Now everyone plans at once. You beat an enemy by matching all its symbols. Amos "
        "fights hand to hand, so he reaches only the first in line: touch her, at the Asylum.",
    ),
    draft(
        "take-die:tentacle",
        coach="She has three symbols, and the Location's die adds a Planet. Your cards cover all "
        "but the Tentacle. Each of you may take one die from the pool: take that one.",
    ),
    commit(
        "pass",
        "So far this is a draft, which all can see and you can change. Press Commit and ready.",
    ),
    read(
        "To seal a Location takes its Gate Seal and three Trophies of its symbol. A Seal comes "
        "with learning an ability, which costs a Trophy. Watch your friends prepare two."
    ),
    *_turn(HESTER, "learn:shield take-seal:chapel place:chapel place:docks place:docks"),
    *_turn(JONAH, "learn:tentacle take-seal:docks place:docks place:chapel place:chapel"),
    *_turn(HESTER, "take-die:star target:bell-ringer pass"),
    *_turn(JONAH, "take-die:eye target:netmaker pass"),
    *_turn(HESTER, "fight:bell-ringer"),
    *_turn(JONAH, "fight:netmaker"),
    you(
        "fight:night-nurse",
        "Combat has no luck in it: you spend the symbols and win her Trophy. Whoever does not "
        "fight moves the Terror marker. Touch her to fight.",
    ),
    *_turn(HESTER, "seal:chapel"),
    they(
        JONAH,
        "seal:docks",
        *("carter", "lamplighter", "curate"),
        *(BLANK, "star", "eye", BLANK, BLANK),
        *("dagon", "terror/fog"),
    ),
)

_SECOND_ROUND = (
    read(
        "Two are sealed, at 1 Insanity for each Cultist there; a fifth Insanity loses the game. "
        "But a Terror card has filled up and woken Dagon."
    ),
    read(
        "The marked box always shows your nearest way to lose: now, Dagon must die this round. "
        "Touch it to see them all.",
        marks_threats=True,
    ),
    they(HESTER, "refill", *_cards(HESTER, "lantern railing")),
    they(JONAH, "refill", *_cards(JONAH, "rope almanac")),
    you(
        "refill",
        "Before planning you may discard, and then you refill your hand to four. Keep your card.",
        *_cards(AMOS, "railing rope almanac"),
        *("planet", "shield", "star"),
    ),
    *_turn(HESTER, "place:observatory place:mill place:mill place:mill move:asylum target:dagon"),
    they(JONAH, "learn:planet"),
    they(HESTER, "activate:chapel", "pilot"),
    *_turn(JONAH, "take-seal:mill place:observatory move:mill target:miller pass"),
    you(
        "learn:tentacle",
        "Jonah will seal the Mill, which leaves the Observatory to you. You need its Gate Seal: "
        "choose Learn, and spend your Trophy.",
    ),
    you(
        "take-seal:observatory",
        "Learning moves the Terror marker, too. Take the Observatory's Seal.",
    ),
    draft(
        f"support:{TEAM[AMOS]}/warning:{TEAM[HESTER]}",
        coach="Hester faces Dagon one Eye short. Any card can support a teammate, at any distance, "
        "for 1 Insanity. Touch your Warning, and then Hester.",
    ),
    draft(
        *("move:observatory", "target:stargazer"),
        coach="The Observatory lacks one Star Trophy, and its first Cultist would give one. "
        "Find him there and touch him: you will go, as a round's first move is free.",
    ),
    commit(
        "pass",
        "On a Location of his own symbol he needs a Star as well, but the power that you switched "
        "on gives you that. Press Commit and ready.",
        *_cards(AMOS, "warning"),
    ),
    *_turn(HESTER, "pass"),
    you("fight:stargazer", "Fights go from the first Location to the last. Yours is first."),
    *_turn(HESTER, "fight:dagon"),
    *_turn(JONAH, "fight:miller seal:mill"),
    you(
        "place:observatory",
        "Killing a Great Old One seals its Location outright, so only yours is left. Place your "
        "Star Trophy on the Observatory.",
    ),
    you("seal:observatory", "Three Trophies, the Gate Seal, and you on the spot. Seal it."),
)

LESSON = Lesson(
    names=("Newcomer", "Asenath", "Henry"),
    options={f"investigator_{seat}": id for seat, id in enumerate(TEAM)},
    pack=Path(__file__).with_name("lesson_pack"),
    rolls=(
        *("observatory", "chapel", "docks", "asylum", "mill"),
        *("terror/high-water", "terror/bad-dreams", "terror/procession"),
        *("stargazer", "bell-ringer", "netmaker", "night-nurse", "miller"),
    ),
    steps=(*_FIRST_ROUND, *_SECOND_ROUND),
    farewell=(
        "All five are sealed. In a real game you start with no Trophies, can search for Items, and "
        "must finish before the Final Act does. Talk, and lend cards freely."
    ),
)
