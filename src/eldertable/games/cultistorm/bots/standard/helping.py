"""Support, gifts and rerolls: what is done once the plan is known."""

from collections.abc import Iterator, Sequence

from eldertable.games.cultistorm.bots.standard.fight_options import FightOption
from eldertable.games.cultistorm.bots.standard.judge import IN_A_FIGHT, Judge
from eldertable.games.cultistorm.bots.standard.plans import Planner
from eldertable.games.cultistorm.bots.standard.requests import lacking, with_drafts
from eldertable.games.cultistorm.cards.symbols import Bill, missing
from eldertable.games.cultistorm.cards.tallies import covers
from eldertable.games.cultistorm.rules import fights
from eldertable.games.cultistorm.rules.actions import dice, items, support
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.packs.language.play import Scope

_WORTH_A_CARD = 0.15


def lend(planner: Planner) -> Iterator[str]:
    """This seat's share of the cheapest way to win the fights that teammates have chosen."""
    judge, position, team = planner.judge, planner.position, planner.team
    for seat in team.allies:
        targets = position.investigators[seat].targets
        if not targets or covers(team.balance(seat)):
            continue
        if any(p.question.seat == seat and not p.question.standing for p in position.prompts):
            continue  # The card that they are resolving may close the gap.
        location, resources = position.location_of(seat), team.resources(seat)
        singles = [(enemy,) for enemy in targets] if len(targets) > 1 else []
        for fight in (targets, *singles):
            stake = max(judge.stake(seat, enemy) for enemy in fight)
            option = FightOption(stake, location, fight, resources.balance(location, fight))
            if part := planner.aided(seat, option):
                moves = (aid.move for aid in part.aids if aid.seat == judge.seat)
                yield from (m for m in moves if len(fight) == 1 or _helps_both(judge, seat, m))
                break
        else:
            judge.short.add(seat)


def _helps_both(judge: Judge, seat: int, move: str) -> bool:
    """A tally shares out a source's symbols, though they must all go to one of the two fights."""
    position = judge.position
    held = fights.sources(position, seat, position.investigators[seat].targets[0])
    if all(len(source.pips) == 1 for source in held):
        return True
    helped = with_drafts(position, [(judge.seat, move)])
    return len(lacking(helped, seat)) < len(lacking(position, seat))


def spare_support(planner: Planner, moves: Sequence[str]) -> Iterator[str]:
    """The best use of a card that the seat's own fight can spare, if it is worth its Insanity."""
    judge, position, seat = planner.judge, planner.position, planner.seat
    boards, found = position.investigators, [(_WORTH_A_CARD, "")]
    for place, key in enumerate(boards[seat].hand):
        card, _, _, lucky, kind, _ = judge.card_traits[key]
        # A support draws a card, which may be the missing symbol. Twice is enough to try.
        fishing = seat in judge.short and boards[seat].targets and boards[seat].supports_played < 2
        if not (kind or (lucky and judge.short) or fishing):
            continue
        price = judge.insanity(seat, support.cost(position, seat, card))
        if fishing and not card.no_draw:
            price -= judge.symbols(seat, 0.25)
        if (price := price + planner.team.harm(seat, place)) < 1.4:
            moves_of = {a: f"support:{key}:{boards[a].id}" for a in planner.team.allies}
            allies = [ally for ally, move in moves_of.items() if move in moves]
            for ally in _likeliest(judge, allies):
                worth = _support_worth(judge, key, ally)
                found += [(worth - price, moves_of[ally])] * (worth > -0.1)
    yield max(found)[1]


def _likeliest(judge: Judge, allies: list[int]) -> list[int]:
    """The allies to consider: the most insane, the one facing most Cultists, and any in need."""
    position, boards = judge.position, judge.position.investigators
    if len(allies) < 2:
        return allies
    maddest = max(allies, key=lambda seat: boards[seat].total_insanity)
    busiest = max(allies, key=lambda seat: len(position.location_of(seat).column))
    return [s for s in allies if s in (maddest, busiest) or s in judge.short]


def _support_worth(judge: Judge, key: str, ally: int) -> float:
    position, card = judge.position, judge.card_traits[key].card
    scope, board = Scope(key, ally, them=judge.seat), position.investigators[ally]
    worth = judge.worth(card.support, scope)
    worth += max(0, judge.worth(card.optional, Scope(key, judge.seat, them=ally)))
    triggers = [ability for ability in card.combat if ability.topic in IN_A_FIGHT]
    if triggers and board.targets and ally not in judge.short:
        worth += judge.abilities(triggers, scope)
    return worth


def gifts(judge: Judge, moves: Sequence[str]) -> Iterator[str]:
    """Someone with full hands passes an Item to someone with none, to make room for a search."""
    position = judge.position
    if position.is_last_round:
        return
    if items.room(position, judge.seat) > 0 or len(position.investigators[judge.seat].items) < 2:
        return
    for move in moves:
        if move.startswith("give:"):
            _, item, ally = move.split(":")
            empty = not any(board.items for board in position.investigators if board.id == ally)
            if empty and all(a.topic != "gives" for a in position.pack.items[item].abilities):
                yield move


def rerolls(judge: Judge) -> Iterator[str]:
    """Those that are worth their price."""
    position, seat = judge.position, judge.seat
    price = judge.insanity(seat, dice.reroll_cost(position, seat))
    shaken = position.investigators[seat].total_insanity > 2
    for enemy, move in hopeful_rerolls(position, seat):
        stake = judge.stake(seat, enemy)
        # Failing after the reroll must not be fatal either.
        if price < stake / 3 and not (price and shaken and stake < 8):
            yield move


def hopeful_rerolls(position: CultistormPosition, seat: int) -> Iterator[tuple[str, str]]:
    """Each target that lacks just one symbol, with the reroll of a die that it has no use for."""
    board = position.investigators[seat]
    for enemy in board.targets:
        if position.phase == "combat" and not fights.in_reach(position, seat, enemy):
            continue
        needs, held = fights.bill(position, seat, enemy)
        if len(missing(Bill(needs, held))) != 1:
            continue
        for face in board.dice:
            rest = [source for source in held if source.id != f"die:{face}"]
            if len(missing(Bill(needs, rest))) == 1:
                yield enemy, f"reroll:own:{face}"
