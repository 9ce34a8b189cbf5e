"""Does `standard` beat `random`? Run `python benchmarks/strength.py [GAMES]`.

Each row plays the same deals twice: once with `standard` on the side under test, and once with
`random` there. The other side is `random` both times. It exits with 1 unless, in every row, the
two 95% intervals are clear of each other.
"""

import sys

from figures import share

import eldertable
from eldertable.lab.intervals import interval
from eldertable.lab.simulation import play_out


def one_seat(state, number):
    """Going first is worth a lot, so the seat rotates."""
    return [number % state.game.players]


def team(role):
    def seats(state, number):
        everyone = range(state.game.players)
        return [seat for seat in everyone if state.view(seat)["players"][seat]["role"] == role]

    return seats


def rows(games):
    for players in (2, 4, 6):
        game = eldertable.load("cthulhu-dice", players)
        yield f"Cthulhu Dice, {players} players", game, one_seat, games
    rivals = eldertable.load("cthulhu-dice", 2, cultists=2)
    yield "Cthulhu Dice, Rival Cults of 2", rivals, one_seat, games
    # Even random Cultists win most games, so there is little room above them to measure.
    for role, trials in (("investigator", games), ("cultist", 2 * games)):
        for players in (4, 6, 8):
            title = f"Don't Mess with Cthulhu, {players} players, {role.title()}s"
            yield title, eldertable.load("dont-mess", players), team(role), trials


def wins(game, side_of, level, games):
    won = 0
    for number in range(games):
        state = game.new(seed=number)
        side = side_of(state, number)
        levels = [level if seat in side else "random" for seat in range(game.players)]
        result = play_out(state, [eldertable.bot(name, number) for name in levels])
        won += side[0] in result.winners
    return won


def main(games=5000):
    print("Wins, with 95% intervals\n")
    print("| Side | Games | `standard` | `random` |\n|---|---|---|---|")
    unclear = []
    for title, game, side_of, trials in rows(games):
        standard, random = (wins(game, side_of, level, trials) for level in ("standard", "random"))
        shares = f"{share(standard, trials)} | {share(random, trials)}"
        print(f"| {title} | {trials:,} | {shares} |", flush=True)
        if interval(standard, trials)[0] <= interval(random, trials)[1]:
            unclear.append(title)
    if unclear:
        sys.exit(f"Not clearly stronger: {'; '.join(unclear)}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
