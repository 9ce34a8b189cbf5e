"""How many plainly bad moves do Cultistorm's bots make? It exits with 1 if they make any.

Each move is judged by the rules alone, with none of the bots' own code. A hint is the expert's
move, so the expert's count is that of hints too. To count for another checkout, put its `src` on
PYTHONPATH: the deals are the same.
"""

import sys
import time
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from statistics import fmean

import eldertable
from eldertable.games.cultistorm.cards.symbols import SYMBOLS, missing_for_all
from eldertable.games.cultistorm.rules import fights, sealing
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import without
from eldertable.packs.language.events import AbilityUsed

KINDS = REROLL, PAYMENT, HELP, DIE, FIGHT, WIN = (
    "a reroll that cannot help",
    "a payment that cannot help",
    "help that nobody needs",
    "a die left in the pool",
    "a free kill passed over",
    "the last seal passed over",
)
DEFEAT = "you defeat an enemy"
BOOKKEEPING = (
    *(AbilityUsed, events.Supported, events.SymbolsGained, events.ItemLost),
    *(events.CardDiscarded, events.ProtectionSpent),
)


def short(position, seat, enemies):
    return len(missing_for_all([fights.bill(position, seat, e) for e in enemies])) if enemies else 0


def fights_open_to(position, seat):
    """Its targets, singly and together. With none chosen, every enemy in play."""
    targets = position.investigators[seat].targets
    if targets:
        return [targets, *((enemy,) for enemy in targets)]
    return [(enemy,) for location in position.locations for enemy in location.enemies]


def some_face_helps(position, seat, move):
    _, whose, was = move.split(":")
    board, rolled = position.investigators[seat], position.copy()
    targets = [
        e for e in board.targets if position.phase != "combat" or fights.in_reach(position, seat, e)
    ]
    kept = without(board.dice, was) if whose == "own" else board.dice
    for face in SYMBOLS:
        rolled.investigators[seat].dice = (*kept, face)
        for fight in (targets, *([enemy] for enemy in targets)):
            if short(position, seat, fight) and not short(rolled, seat, fight):
                return True
    return False


def only_bought_symbols(before, after, seat, happened):
    """The move cost Insanity, an Item or a card, and did nothing but supply symbols."""
    paid = False
    for event in happened:
        suffered = isinstance(event, events.InsanityChanged) and event.change > 0
        paid |= suffered or isinstance(event, events.ItemLost | events.CardDiscarded)
        replaced = isinstance(event, events.CardsDrawn) and event.cause == "support"
        if isinstance(event, events.Supported):
            topics = (ability.topic for ability in before.pack.action_cards[event.source].combat)
            if not all(topic.startswith(("gives", "ignore")) for topic in topics):
                return False
        if not (suffered or replaced or isinstance(event, BOOKKEEPING)):
            return False
    return paid and all(prompt.question.standing for prompt in after.prompts)


def closes_a_gap(before, after, seat):
    return any(
        short(after, seat, fight) < short(before, seat, fight)
        for fight in fights_open_to(before, seat)
    )


def free_kills(position, seat, enemies):
    """Cultists that the seat can beat as it stands, with no card in force to punish that.

    One that a Great Old One has yet to eat may be worth leaving, since it holds that back.
    """
    taken = {e for other in position.seats if other != seat for e in targets_of(position, other)}
    harmless = not any(e.holder is None for e in position.in_play.topics.get(DEFEAT, ()))
    harmless &= not position.location_of(seat).old_ones
    return [
        enemy
        for enemy in enemies
        if harmless and enemy in position.pack.cultists and enemy not in taken
        if fights.can_beat(position, seat, enemy)
    ]


def targets_of(position, seat):
    return position.investigators[seat].targets


def fault(before, after, seat, move, happened):
    """The kind of plainly bad move that it is, if any."""
    verb, board = move.partition(":")[0], before.investigators[seat]
    moves, here = (
        before.prompt_for(seat).moves,
        before.location_of(seat) if board.location else None,
    )
    if verb == "reroll" and not some_face_helps(before, seat, move):
        return REROLL
    if verb in ("use", "support") and before.phase == "investigator" and not after.result:
        if not only_bought_symbols(before, after, seat, happened):
            return None
        if verb == "use":
            return None if any(closes_a_gap(before, after, s) for s in before.seats) else PAYMENT
        # Whoever supports draws a card, which may be what their own target lacks.
        draws = any(isinstance(event, events.CardsDrawn) for event in happened)
        receiver = before.seat_of(move.rpartition(":")[2])
        if not (draws and short(before, seat, board.targets)):
            return None if closes_a_gap(before, after, receiver) else HELP
    if verb == "pass" and before.phase == "investigator":
        if not board.took_die and any(other.startswith("take-die:") for other in moves):
            return DIE
        beatable = any(not short(before, seat, [enemy]) for enemy in board.targets)
        if len(board.targets) < 2 and not beatable and free_kills(before, seat, here.column):
            return FIGHT
    if verb == "stand-down" and free_kills(before, seat, board.targets):
        return FIGHT
    if verb == "pass" and f"seal:{here.id}" in moves and sealing.is_last(before, here):
        return WIN
    return None


def play(level, players, seed):
    """Whether the team won, its CPU seconds, and each move with its fault or None."""
    state, bot = eldertable.load("cultistorm", players).new(seed), eldertable.bot(level, seed)
    seconds, judged = 0.0, []
    while state.result is None:
        seat, before = state.waiting[0], state.position.copy()
        began = time.process_time()
        move = bot.choose(state.seen_by(seat))
        happened = state.play(seat, move)
        seconds += time.process_time() - began
        judged.append((move, fault(before, state.position.copy(), seat, move, happened)))
    return bool(state.result.winners), seconds, judged


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=["random", "standard", "expert"])
    parser.add_argument("--games", type=int, default=300, help="over 2 to 5 players in turn")
    parser.add_argument("--list", action="store_true", help="name each bad move and its game")
    parser.add_argument("--rows", type=Path, help="write each game's result and CPU time here")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be at least 1.")
    counts, rows = Counter(), []
    for seed in range(asked.games):
        won, seconds, judged = play(asked.level, 2 + seed % 4, seed)
        rows.append((won, seconds))
        counts.update(kind for _, kind in judged)
        for number, (move, kind) in enumerate(judged):
            if kind and asked.list:
                print(f"Game {seed}, move {number}: {move} is {kind}", flush=True)
        if asked.rows:
            asked.rows.write_text("".join(f"{w:d},{s:.4f}\n" for w, s in rows), encoding="utf-8")
    wins, seconds = zip(*rows, strict=True)
    print(f"{len(rows)} games, {sum(wins)} won, {counts.total():,} moves, {fmean(seconds):.2f} s")
    for kind in KINDS:
        print(f"{counts[kind]:6,}  {kind}")
    sys.exit(any(counts[kind] for kind in KINDS))


if __name__ == "__main__":
    main()
