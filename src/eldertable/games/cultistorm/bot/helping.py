"""Support, gifts and rerolls: what is done once the plan is known."""

from collections.abc import Iterator, Sequence

from eldertable.games.cultistorm.bot.judge import Judge
from eldertable.games.cultistorm.bot.means import card_piece, lent
from eldertable.games.cultistorm.bot.plans import Plan
from eldertable.games.cultistorm.bot.tallies import ONE, covers
from eldertable.games.cultistorm.rules import dice, fights, items, support
from eldertable.games.cultistorm.symbols import SYMBOLS, Bill, missing
from eldertable.packs.play import Scope

_WORTH_A_CARD = 0.12


def promised(judge: Judge, plan: Plan) -> Iterator[str]:
    """The cards that the plan has this seat lend, to those who have marked their targets."""
    for seat, part in plan.items():
        chosen = judge.state.investigators[seat].targets
        if seat != judge.seat and set(part.sortie.targets) <= set(chosen):
            yield from (aid.move for aid in part.aids if aid.seat == judge.seat)


def favours(judge: Judge, plan: Plan, moves: Sequence[str]) -> Iterator[str]:
    """The best use of a card that no fight needs, if it is worth its Insanity."""
    state, seat = judge.state, judge.seat
    needed = {piece for part in plan.values() for piece in part.uses}
    hand = state.investigators[seat].hand
    found = []
    for key in dict.fromkeys(c for n, c in enumerate(hand) if card_piece(seat, n) not in needed):
        card = state.pack.action_cards[key]
        price = judge.insanity(seat, support.cost(state, seat, card))
        price -= 0 if card.no_draw else judge.symbols(seat, 0.3) * (seat in judge.short)
        for ally, board in enumerate(state.investigators):
            if (move := f"support:{key}:{board.id}") in moves:
                worth = _favour(judge, key, ally)
                found += [(worth - price, move)] * (worth > -0.1)
    if found and max(found)[0] > _WORTH_A_CARD:
        yield max(found)[1]


def _favour(judge: Judge, key: str, ally: int) -> float:
    state, card = judge.state, judge.state.pack.action_cards[key]
    scope, board = Scope(key, ally, them=judge.seat), state.investigators[ally]
    worth = judge.worth(card.support, scope)
    worth += max(0, judge.worth(card.optional, Scope(key, judge.seat, them=ally)))
    triggers = [ability for ability in card.combat if ability.topic == "you defeat an enemy"]
    if triggers and board.targets and ally not in judge.short:
        worth += judge.abilities(triggers, scope)
    # One card answers a call for a symbol. More come only if the caller's targets need them.
    if board.asks and not board.support:
        symbols, _ = lent(state, card.support, card.combat, scope)
        worth += any(f"need:{s}" in board.asks and covers(symbols - ONE[s]) for s in SYMBOLS)
    return worth


def gifts(judge: Judge, moves: Sequence[str]) -> Iterator[str]:
    """Someone with full hands passes an Item to someone with none, to make room for a search."""
    state = judge.state
    if items.room(state, judge.seat) > 0 or len(state.investigators[judge.seat].items) < 2:
        return
    for move in moves:
        if move.startswith("give:"):
            _, item, ally = move.split(":")
            empty = not any(board.items for board in state.investigators if board.id == ally)
            if empty and all(a.topic != "gives" for a in state.pack.items[item].abilities):
                yield move


def rerolls(judge: Judge) -> Iterator[str]:
    """Of a die that is no use against a target which lacks just one symbol."""
    state, seat = judge.state, judge.seat
    board = state.investigators[seat]
    price = judge.insanity(seat, dice.reroll_cost(state, seat))
    for enemy in board.targets:
        needs, held = fights.bill(state, seat, enemy)
        if len(missing(Bill(needs, held))) != 1:
            continue
        if enemy in state.pack.cultists:
            stake = judge.pressure + 0.5 + (0 if board.fought else judge.insanity(seat) + 0.2)
            stake += judge.relief(state.where(seat), 1) + 10 * (judge.room == -1)
        else:
            stake = judge.slaying(state.where(seat))
        # Failing after the reroll must not be fatal either.
        if price >= stake / 3 or (price and board.madness > 2 and stake < 8):
            continue
        for face in board.dice:
            rest = [source for source in held if source.id != f"die:{face}"]
            if len(missing(Bill(needs, rest))) == 1:
                yield f"reroll:own:{face}"
