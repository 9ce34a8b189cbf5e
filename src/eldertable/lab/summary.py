"""What a simulation found, as words and as data."""

from collections.abc import Iterator
from typing import Any

from eldertable.kernel.game import Game
from eldertable.kernel.options import Option
from eldertable.kernel.plugins.wording import count
from eldertable.lab.intervals import Share
from eldertable.lab.simulation import Plan
from eldertable.lab.tally import Tally
from eldertable.packs.building import CardPack


def player_counts(plan: Plan) -> list[int]:
    return [plan.game(number).players for number in range(len(plan.setups))]


def largest(plan: Plan) -> Game:
    """The game at its largest player count."""
    return plan.game(len(plan.setups) - 1)


def bots_of(plan: Plan) -> list[str]:
    """By seat, at the largest table."""
    return [str(plan.bots[seat % len(plan.bots)]) for seat in range(max(player_counts(plan)))]


def as_data(plan: Plan, tally: Tally) -> dict[str, Any]:
    counts = player_counts(plan)
    return {
        "game": largest(plan).id,
        "players": counts if len(counts) > 1 else counts[0],
        "options": dict(largest(plan).options),
        "bots": bots_of(plan),
        "seed": plan.seed,
        "games": tally.games,
        "moves": tally.moves,
        "wins": [tally.seats.get(seat, Share()).hits for seat in range(largest(plan).players)],
        "endings": {
            ending: share.hits
            for ending, share in tally.endings(largest(plan).rules.endings).items()
        },
        "lengths": tally.games_by_length(),
        "by": {
            kind: {name: {"games": s.trials, "wins": s.hits} for name, s in shares.items()}
            for kind, shares in tally.breakdowns().items()
        },
        "findings": {
            heading: topic.as_data() for heading, topic in tally.topics.items() if topic.findings
        },
    }


def title(plan: Plan) -> str:
    game, counts = plan.game(0), player_counts(plan)
    defaults = {option.name: option.default for option in game.offered}
    changed = [f"{name}={value}" for name, value in game.options.items() if value != defaults[name]]
    players = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
    return ", ".join([game.rules.title, f"{players} players", *changed])


def subject(plan: Plan) -> str:
    """The pack, and what was chosen from it."""
    game = largest(plan)
    if not isinstance(game.pack, CardPack):
        return ""
    cards = {card.id for card in game.pack.cards.values()}
    chosen = [
        f"{option.title}: {choice.label}."
        for option in game.offered
        for choice in option.choices
        if choice.value == game.options[option.name]
        and (choice.value != option.default or _picks_a_card(option, cards))
    ]
    return " ".join([f"Pack: {game.pack.contents.name}.", *chosen])


def _picks_a_card(option: Option, cards: set[str]) -> bool:
    return option.seat is None and any(choice.value in cards for choice in option.choices)


def sentences(plan: Plan, tally: Tally) -> Iterator[str]:
    yield f"{count(tally.games, 'game')} from seed {plan.seed}."
    yield (
        f"A game lasts {tally.mean_length():.1f} {tally.unit}s ({min(tally.lengths)} to "
        f"{max(tally.lengths)}) and {tally.moves / tally.games:.1f} moves on average."
    )
    # Otherwise the bots or the size of the table would be taken for the seats.
    if len({*plan.bots}) == len(plan.setups) == 1 and not largest(plan).rules.cooperative:
        if seats := tally.seat_advantage():
            points = 100 * (tally.seats[seats[0]].rate - tally.seats[seats[1]].rate)
            yield f"Seat {seats[0]} has an advantage: {points:.1f} points over seat {seats[1]}."
        else:
            yield "No seat has a clear advantage."


def tables(plan: Plan, tally: Tally) -> dict[str, dict[str, Share]]:
    bots = bots_of(plan)
    if largest(plan).rules.cooperative:
        whose, wins = "Wins", {f"The team ({', '.join(dict.fromkeys(bots))})": tally.seats[0]}
    else:
        whose = "Seat 0's wins"
        wins = {f"Seat {seat} ({bots[seat]})": won for seat, won in sorted(tally.seats.items())}
    groups = {f"{whose} by {kind}": shares for kind, shares in tally.breakdowns().items()}
    return {"Wins": wins, "Endings": tally.endings(largest(plan).rules.endings), **groups}
