"""Why a move is good, in one line that is true of the position."""

from collections.abc import Callable

from eldertable.games.cultistorm.bots.expert.evaluation import on_the_board
from eldertable.games.cultistorm.bots.expert.playouts import Line
from eldertable.games.cultistorm.bots.standard.judge import Judge
from eldertable.games.cultistorm.bots.standard.plans import Planner
from eldertable.games.cultistorm.cards.pips import pip_words, symbols_words
from eldertable.games.cultistorm.cards.symbols import Symbol, missing_for_all
from eldertable.games.cultistorm.rules import endings, fights
from eldertable.games.cultistorm.rules.actions import items, support, trophies
from eldertable.games.cultistorm.rules.cultists import SUMMONING_COLUMN
from eldertable.games.cultistorm.state.pieces import Location
from eldertable.games.cultistorm.state.position import INSANE_AT, CultistormPosition
from eldertable.games.cultistorm.text.wording import CultistormWording
from eldertable.games.cultistorm.view.threats import cultist_limit
from eldertable.kernel.plugins.wording import count
from eldertable.kernel.steps import Question
from eldertable.packs.decks.valuation import REASONS as DECK_REASONS
from eldertable.packs.language.effects import capital


class Reasons:
    def __init__(
        self,
        position: CultistormPosition,
        question: Question[CultistormPosition],
        line: Line,
        wording: CultistormWording,
    ) -> None:
        self.position, self.question, self.line, self.wording = position, question, line, wording
        self.seat, self.called, self._names = question.seat, wording.called, wording.all_called
        self.board, self.judge = position.investigators[self.seat], Judge(position, self.seat)

    def of(self, move: str) -> str:
        verb, _, thing = move.partition(":")
        if verb in DECK_REASONS:
            return f"{capital(DECK_REASONS[verb])}."
        reason = _REASONS.get(verb)
        return f"{capital((reason and reason(self, thing)) or self._rather_than_another(move))}."

    def _rather_than_another(self, move: str) -> str:
        """For the many questions that cards ask: what this avoids, and what bears on it."""
        position, board = self.position, self.board
        others = [other for other in self.question.moves(position) if other != move]
        if not others:
            return "you have no other choice"
        other = self.wording.move(position, self.question, others[0]).rstrip(".")
        standing = f"{board.total_insanity} Insanity and {count(len(board.hand), 'card')} in hand"
        return f"with {standing}, this does more for you than “{other}”"

    def pick(self, thing: str) -> str | None:
        position, name = self.position, self.called(thing)
        if position.enemy_location(thing):
            return f"{name} matters most: {self.prize(thing)}"
        if (seat := position.seat_of(thing)) is not None:
            insanity = position.investigators[seat].total_insanity
            return self._wanting(seat) or f"{name} is at {insanity} of {INSANE_AT} Insanity"
        if thing in self.judge.arrivals:
            column = count(len(position.location(thing).column), "Cultist")
            return f"{name} has {column}, and next round brings it {self.judge.arrivals[thing]}"
        return None

    def symbol(self, _: str) -> str | None:
        return self._wanting(self.seat)

    def _wanting(self, seat: int) -> str | None:
        board = self.position.investigators[seat]
        if not board.targets or not (lacks := self._lacks(seat, board.targets)):
            return None
        who = "you lack" if seat == self.seat else f"{self.called(board.id)} lacks"
        return f"{who} {symbols_words(lacks)} against {self._names(board.targets)}"

    # Fights.

    def move(self, place: str) -> str:
        location, name = self.position.location(place), self.called(place)
        if targets := self._planned(location):
            return f"there you can take on {self._names(targets)}: {self.prize(targets[-1])}"
        if location.seal_holder == self.seat and not location.sealed:
            return f"you hold the Gate Seal of {name}, and must stand there to seal it"
        if location.column:
            return f"no fight is worth its price, and {name} is the place to wait"
        return f"{name} has no Cultist, so not fighting there costs no Insanity"

    def die(self, faces: str) -> str:
        face = trophies.symbol_in(faces)
        targets = self._planned(self.position.location_of(self.seat))
        if not targets:
            return "a die is free, and may yet give you a fight"
        if face in self._lacks(self.seat, targets):
            return f"you lack {face.title()} against {self._names(targets)}"
        return f"a die is free, and one more symbol can only help against {self._names(targets)}"

    def target(self, enemy: str) -> str:
        prize = self.prize(enemy)
        if lacks := self._lacks(self.seat, (*self.board.targets, enemy)):
            return f"{prize}, and your marker shows that you lack {symbols_words(lacks)}"
        return f"you hold the symbols to beat {self.called(enemy)}, and {prize}"

    def reroll(self, _: str) -> str | None:
        for enemy in self.board.targets:
            if len(lacks := self._lacks(self.seat, (enemy,))) == 1:
                return f"you lack only {symbols_words(lacks)} against {self.called(enemy)}"
        return None

    def stand_down(self, _: str) -> str | None:
        targets, location = self.board.targets, self.position.location_of(self.seat)
        if all(self._lacks(self.seat, (enemy,)) for enemy in targets):
            return f"you cannot match {self._names(targets)}, and a reroll is not worth its risk"
        if location.old_ones and endings.last_kill_loses(self.position):
            return "killing the last Great Old One ends the game, so seal the other Locations first"
        return f"beating {self._names(targets)} would cost more than it gains"

    def ready(self, _: str) -> str:
        targets = self.board.targets
        if self.position.phase == "sealing":
            return self._unsealed()
        if not targets:
            return "no fight is worth what it would cost the team, and you have no help to give"
        if lacks := self._lacks(self.seat, targets):
            return f"you lack {symbols_words(lacks)}, but your teammates can still support you"
        return f"you hold the symbols to beat {self._names(targets)}, and can do no more for now"

    def _planned(self, location: Location) -> tuple[str, ...]:
        marks = [m.removeprefix("target:") for m in self.line.moves if m.startswith("target:")]
        if marks:
            return tuple(marks)
        option = Planner(self.judge).best().option
        return option.targets if option.location is location else ()

    def _lacks(self, seat: int, targets: tuple[str, ...]) -> list[Symbol]:
        return missing_for_all([fights.bill(self.position, seat, enemy) for enemy in targets])

    def prize(self, enemy: str) -> str:
        position, judge, location = self.position, self.judge, self.position.enemy_location(enemy)
        assert location is not None
        place, sect = self.called(location.id), position.pack.enemies[enemy].sect
        if enemy not in location.column:
            return f"killing every Great Old One at {place} seals it, with no Trophies"
        if location.old_ones:
            return f"{self.called(location.old_ones[0].id)} cannot be fought while Cultists remain"
        due = len(location.column) + judge.arrivals[location.id] >= SUMMONING_COLUMN
        if due and not location.sealed:
            return f"unless its column shrinks, {place} summons a Great Old One next round"
        if sect and judge.lacking[sect] > 0:
            return self._shortage(sect)
        if sect and trophies.free_seals(position):
            return f"a {sect.title()} Trophy can go toward Knowledge, which brings a Gate Seal"
        number = f"{position.cultists} of at most {cultist_limit(position)[0] - 1}"
        return f"each kill holds down the Cultists, who number {number}"

    # Trophies and seals.

    def learn(self, symbol: str) -> str:
        position, paid = self.position, f"{symbol.title()} Trophies"
        if free := len(trophies.free_seals(position)):
            return f"only Knowledge brings Gate Seals, and the team still lacks {free}"
        known = position.pack.investigators[self.board.id].knowledge[len(self.board.knowledge)]
        return f"{known.name} lasts for the rest of the game, which is worth the {paid}"

    def take_seal(self, place: str) -> str:
        return self._shortage(self.position.location(place).symbol)

    def gain_trophy(self, symbol: str) -> str:
        sect = trophies.symbol_in(symbol)
        waiting = count(on_the_board(self.position)[sect], "Cultist")
        return f"{self._shortage(sect)}, with {waiting} in play to win them from"

    def lose_trophy(self, symbol: str) -> str:
        return f"this is the easiest to spare: {self._shortage(trophies.symbol_in(symbol))}"

    def place(self, place: str) -> str:
        location, needed = self.position.location(place), self.position.counted_players
        placed = f"{self.called(place)} has {location.trophies} of {needed} Trophies"
        if self.position.phase != "sealing" or self.judge.lacking[location.symbol] > 0:
            return f"{placed}, but there is no hurry: one in your hand can still become Knowledge"
        return f"{placed}, and the team holds the rest"

    def seal(self, place: str) -> str:
        left = sum(not at.sealed for at in self.position.locations) - 1
        if not left:
            return "this is the last Location, and its Insanity cannot lose the game"
        return f"no column at {self.called(place)} can then summon, with {left} left to seal"

    def _unsealed(self) -> str:
        location = self.position.location_of(self.seat)
        if location.seal_holder != self.seat or location.trophies < self.position.counted_players:
            return "Trophies that stay in your hand can still become Knowledge"
        price = len(location.column)
        return f"sealing now costs {price} Insanity, and you have {self.board.total_insanity}"

    def _shortage(self, symbol: Symbol) -> str:
        location = next(at for at in self.position.locations if at.symbol == symbol)
        lacks, place = self.judge.lacking[symbol], self.called(location.id)
        if lacks <= 0:
            return f"the team needs no more {symbol.title()} Trophies for {place}"
        kind = symbol.title()
        return f"the team lacks {count(lacks, f'{kind} Trophy', f'{kind} Trophies')} for {place}"

    # Cards and Items.

    def support(self, card_and_ally: str) -> str:
        position, (key, ally) = self.position, card_and_ally.split(":")
        seat = [board.id for board in position.investigators].index(ally)
        board, name = position.investigators[seat], self.called(ally)
        price = support.cost(position, self.seat, position.pack.action_cards[key])
        cost = f"this costs you {price or 'no'} Insanity"
        if wanting := self._wanting(seat):
            return f"{wanting}, and {cost}"
        if board.asks:
            return f"{name} has spoken up for help, and {cost}"
        insanity = f"{board.total_insanity} of {INSANE_AT} Insanity"
        return f"{name}, at {insanity}, gains from it, and {cost}"

    def use(self, card: str) -> str | None:
        key = card.partition(":")[0]
        if key not in self.position.pack.cards:
            return None
        if self.position.phase == "investigator" and (wanting := self._wanting(self.seat)):
            return f"{wanting}, so use what you have before the fight"
        item = self.position.pack.items.get(key)
        if item and item.used_up:
            return f"{item.name} is worth using up now, which also makes room for another Item"
        return f"{self.wording.card(key)} is not used up, so a round without it is a use lost"

    def give(self, item_and_ally: str) -> str:
        ally = self.called(item_and_ally.partition(":")[2])
        return f"your hands are full and {ally} has no Item, so this makes room for a search"

    def search(self, _: str) -> str:
        room = items.room(self.position, self.seat)
        gain = f"have room for {count(room, 'Item')}" if room > 0 else "may find a better Item"
        return f"a search spends no card, and you {gain}"

    def keep(self, key: str) -> str:
        item = self.position.pack.items[key]
        if item.used_up:
            return f"{item.name} works only once, but does the most for you of what is on offer"
        return f"{item.name} is never used up, so it helps in every round that is left"

    def drop(self, key: str) -> str:
        return f"{self.wording.card(key)} would do the least for you in the rounds to come"

    def discard(self, key: str) -> str:
        symbol = pip_words(self.position.pack.action_cards[key].symbol)
        if self.position.phase == "preparation":
            return f"it gives only {symbol}, and the card that replaces it is free"
        held = count(len(self.board.hand), "card")
        return f"of the {held} in your hand, you can best spare this {symbol}"

    def refill(self, _: str) -> str:
        if not self.board.hand:
            return "you have no card left to keep"
        return f"a new card is unlikely to beat the {count(len(self.board.hand), 'card')} you hold"

    def activate(self, place: str) -> str:
        idle = sum(not at.active for at in self.position.locations)
        return f"of the {idle} inactive Locations, {self.called(place)} offers the most each round"

    def first(self, _: str) -> str:
        return "these effects all resolve in turn, so their order seldom matters"

    def swap(self, _: str) -> str:
        return "a teammate who asks has a reason, so keep only an Item that your own fight needs"

    def calm(self, slot: str) -> str:
        at = int(slot) - 1
        if at == len(self.position.circle):
            return "a crystal off the Final Act puts it off for a whole lap of the Terror marker"
        crystals = count(self.judge.crystals_to_flip(at), "crystal")
        return f"that card is only {crystals} from flipping"

    def start(self, _: str) -> str:
        return "your first move in each round is free, so any Location will do"


_REASONS: dict[str, Callable[[Reasons, str], str | None]] = {
    "start": Reasons.start,
    "activate": Reasons.activate,
    "refill": Reasons.refill,
    "discard": Reasons.discard,
    "move": Reasons.move,
    "take-die": Reasons.die,
    "target": Reasons.target,
    "reroll": Reasons.reroll,
    "support": Reasons.support,
    "use": Reasons.use,
    "give": Reasons.give,
    "pick": Reasons.pick,
    **dict.fromkeys(("choose", "turn-die", "recall"), Reasons.symbol),
    "first": Reasons.first,
    "calm": Reasons.calm,
    **dict.fromkeys(("agree", "refuse"), Reasons.swap),
    "search": Reasons.search,
    "keep": Reasons.keep,
    "drop": Reasons.drop,
    "learn": Reasons.learn,
    "take-seal": Reasons.take_seal,
    "gain-trophy": Reasons.gain_trophy,
    "lose-trophy": Reasons.lose_trophy,
    "pass": Reasons.ready,
    "unpass": Reasons.ready,
    "fight": Reasons.prize,
    "stand-down": Reasons.stand_down,
    "place": Reasons.place,
    "seal": Reasons.seal,
}
