"""Why a move is good, in one line that is true of the position."""

from collections.abc import Callable

from eldertable.games.cultistorm.bots.expert.evaluation import on_the_board
from eldertable.games.cultistorm.bots.expert.gains import possible_gain, sure_gain
from eldertable.games.cultistorm.bots.expert.playouts import Line
from eldertable.games.cultistorm.bots.standard.judge import Judge
from eldertable.games.cultistorm.bots.standard.plans import Planner
from eldertable.games.cultistorm.cards.changes import What
from eldertable.games.cultistorm.cards.pips import pip_words, symbols_words
from eldertable.games.cultistorm.cards.symbols import SYMBOLS, Symbol, missing_for_all
from eldertable.games.cultistorm.rules import endings, fights, investigators, sealing
from eldertable.games.cultistorm.rules.actions import dice, items, support, trophies
from eldertable.games.cultistorm.rules.cultists import SUMMONING_COLUMN
from eldertable.games.cultistorm.state.pieces import Face, Location, without
from eldertable.games.cultistorm.state.position import INSANE_AT, CultistormPosition
from eldertable.games.cultistorm.text.wording import CultistormWording
from eldertable.games.cultistorm.view.draft_preview import apply_draft
from eldertable.games.cultistorm.view.planning import lenders
from eldertable.games.cultistorm.view.threats import cultist_limit
from eldertable.kernel.plugins.wording import count
from eldertable.kernel.steps import Question
from eldertable.packs.decks.valuation import REASONS as DECK_REASONS
from eldertable.packs.language import control, windows
from eldertable.packs.language.effects import Effect, Pick, capital, changes_within

_TOWARD_A_FIGHT = (What.SYMBOLS, What.DICE, What.HAND, What.RECALLED_CARDS, What.CULTIST_DIE)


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
        self.is_last_round = position.is_last_round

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
        if gain := possible_gain(changes_within(self._effects_of(move))):
            return f"this can {gain}, which is worth more here than “{other}”"
        standing = f"{board.total_insanity} Insanity and {count(len(board.hand), 'card')} in hand"
        return f"with {standing}, this does more for you than “{other}”"

    def _effects_of(self, move: str) -> tuple[Effect, ...]:
        """Those that an answer to a card's question sets off."""
        pack = self.position.pack
        match self.question:
            case control.Decide(effect=address):
                choice = pack.effects[address]
                assert isinstance(choice, control.ChoiceEffect)
                return choice.branches()[move].do
            case windows.Offer() if move in (options := self.question.options(self.position)):
                return windows.trigger_of(self.position, options[move]).do
            case support.OptionalEffect(card=card) if move == "accept":
                return pack.action_cards[card].optional
            case Pick(effect=address):
                return (pack.effects[address],)
        return ()

    def pick(self, thing: str) -> str | None:
        position, name = self.position, self.called(thing)
        if location := position.enemy_location(thing):
            column = f"{self.called(location.id)} has {count(len(location.column), 'Cultist')}"
            fact = self._summoning(location) or column
        elif (seat := position.seat_of(thing)) is not None:
            insanity = position.investigators[seat].total_insanity
            fact = f"{name} is at {insanity} of {INSANE_AT} Insanity"
            changed = {change.what for change in changes_within(self._effects_of(thing))}
            fact = fact if What.INSANITY in changed else self._wanting(seat) or fact
        elif thing in self.judge.arrivals:
            fact = f"{name} has {count(len(position.location(thing).column), 'Cultist')}"
            if not self.is_last_round:
                fact += f", with {self.judge.arrivals[thing] or 'no'} more due next round"
        else:
            return None
        gain = possible_gain(changes_within(self._effects_of(thing)))
        return f"this can {gain}, and {fact}" if gain else fact

    def symbol(self, thing: str) -> str | None:
        """Only if the choice supplies one that is lacking."""
        card = self.position.pack.action_cards.get(thing)
        gained = card.symbol if card else (thing.rpartition(":")[2],)
        targets = self.board.targets
        wanted = targets and any(symbol in gained for symbol in self._lacks(self.seat, targets))
        return self._wanting(self.seat) if wanted else None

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
            there = self.position.copy()
            apply_draft(there, self.seat, f"move:{place}")
            left = [enemy for enemy in targets if there.enemy_location(enemy)]
            lacks = left and missing_for_all([fights.bill(there, self.seat, e) for e in left])
            short = f" once you find {symbols_words(lacks)}" if lacks else ""
            return f"there you can take on {self._names(targets)}{short}: {self.prize(targets[-1])}"
        if location.seal_holder == self.seat and not location.sealed:
            return f"you hold the Gate Seal of {name}, and must stand there to seal it"
        if location.column:
            return f"no fight is worth its price, and {name} is the place to wait"
        return f"{name} has no Cultist, so not fighting there costs no Insanity"

    def die(self, faces: str) -> str:
        face, free = trophies.symbol_in(faces), "a die is free"
        targets = self._planned(self.position.location_of(self.seat))
        if not targets:
            return f"{free}, and gives you one more {face.title()} for this round's combat"
        lacks, names = self._lacks(self.seat, targets), self._names(targets)
        if not lacks:
            return f"{free}, and gives you a spare {face.title()} against {names}"
        if len(self._lacks_with((*self.board.dice, face), targets)) < len(lacks):
            if face in lacks:
                return f"you lack {face.title()} against {names}"
            return f"this {face.title()} brings you one symbol closer to beating {names}"
        return f"{free}, though you will still lack {symbols_words(lacks)} against {names}"

    def target(self, enemy: str) -> str:
        prize, name = self.prize(enemy), self.called(enemy)
        if lacks := self._lacks(self.seat, (enemy,)):
            return f"{prize}, and your marker shows that you lack {symbols_words(lacks)}"
        if lacks := self._lacks(self.seat, (*self.board.targets, enemy)):
            return f"{prize}, though you lack {symbols_words(lacks)} to beat both of your targets"
        soon = "" if fights.in_reach(self.position, self.seat, enemy) else " once it is in reach"
        return f"you hold the symbols to beat {name}{soon}, and {prize}"

    def reroll(self, which: str) -> str | None:
        kept = without(self.board.dice, dice.face_in(which)) if which.startswith("own:") else None
        for enemy in self.board.targets if kept is not None else ():
            winning = [f for f in SYMBOLS if not self._lacks_with((*(kept or ()), f), (enemy,))]
            if winning and (lacks := self._lacks(self.seat, (enemy,))):
                # The re-choose face wins too.
                odds = f"{len(winning) + 1} of the die's {len(dice.FACES)} faces make that up"
                return f"you lack only {symbols_words(lacks)} against {self.called(enemy)}: {odds}"
        return None

    def stand_down(self, _: str) -> str | None:
        position, location = self.position, self.position.location_of(self.seat)
        targets = tuple(e for e in self.board.targets if fights.in_reach(position, self.seat, e))
        beatable = tuple(enemy for enemy in targets if not self._lacks(self.seat, (enemy,)))
        if not targets:
            return "no target of yours is in reach"
        if not beatable:
            return f"you cannot match {self._names(targets)}, and a reroll is not worth its risk"
        alone = sum(len(at.old_ones) for at in position.locations) == 1
        if alone and not location.column and endings.last_kill_loses(position):
            return "killing the last Great Old One ends the game, so seal the other Locations first"
        return f"beating {self._names(beatable)} would cost more than it gains"

    def ready(self, _: str) -> str:
        position, targets = self.position, self.board.targets
        if position.phase == "sealing":
            return self._unsealed()
        if not targets:
            return "no fight or support that is open to you is worth what it would cost the team"
        if not (lacks := self._lacks(self.seat, targets)):
            return f"you hold the symbols to beat {self._names(targets)}"
        if won := tuple(enemy for enemy in targets if not self._lacks(self.seat, (enemy,))):
            return f"you hold the symbols to beat {self.called(won[0])}, if not both targets"
        lack = f"you lack {symbols_words(lacks)}"
        if givers := dict.fromkeys(position.id_of(s) for s, _ in lenders(position, self.seat)):
            return f"{lack}, but {self._names(tuple(givers))} can still support you"
        return f"{lack}, and nothing else that you could do about it is worth its price"

    def _lacks_with(self, held: tuple[Face, ...], targets: tuple[str, ...]) -> list[Symbol]:
        """If those were the seat's dice."""
        position = self.position.copy()
        position.investigators[self.seat].dice = held
        return missing_for_all([fights.bill(position, self.seat, enemy) for enemy in targets])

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
        if enemy not in location.column and location.sealed:
            return f"the game cannot be won while a Great Old One stands at {place}"
        if enemy not in location.column:
            return f"killing every Great Old One at {place} seals it, with no Trophies"
        if location.old_ones:
            return f"{self.called(location.old_ones[0].id)} cannot be fought while Cultists remain"
        if summoning := self._summoning(location):
            return summoning
        if sect and judge.lacking[sect] > 0:
            return self._shortage(sect)
        if sect and trophies.free_seals(position) and self._can_still_learn():
            return f"its {sect.title()} Trophy can go toward Knowledge, which brings a Gate Seal"
        if self.is_last_round:
            if not location.sealed:
                return f"each Cultist fewer at {place} makes sealing it cost 1 Insanity less"
            if not self.board.fought and {*self.board.targets} <= {enemy}:
                return "a fight spares you the price of not fighting"
        number = f"{position.cultists} of at most {cultist_limit(position)[0] - 1}"
        return f"each kill holds down the Cultists, who number {number}"

    def _summoning(self, location: Location) -> str | None:
        due = len(location.column) + self.judge.arrivals[location.id] >= SUMMONING_COLUMN
        if not due or location.sealed or location.old_ones or self.is_last_round:
            return None
        place = self.called(location.id)
        return f"unless its column shrinks, {place} summons a Great Old One next round"

    def _can_still_learn(self) -> bool:
        """In a later Investigator Phase, with the Trophies of this round's combat."""
        return len(self.board.knowledge) < len(trophies.PRICES) and not self.is_last_round

    # Trophies and seals.

    def learn(self, symbol: str) -> str:
        position, paid = self.position, f"{symbol.title()} Trophies"
        if free := len(trophies.free_seals(position)):
            return f"only Knowledge brings Gate Seals, and the team still lacks {free}"
        known = position.pack.investigators[self.board.id].knowledge[len(self.board.knowledge)]
        lasts = "works at once" if self.is_last_round else "lasts for the rest of the game"
        return f"{known.name} {lasts}, which is worth the {paid}"

    def take_seal(self, place: str) -> str:
        return self._shortage(self.position.location(place).symbol)

    def gain_trophy(self, symbol: str) -> str:
        sect = trophies.symbol_in(symbol)
        if self.judge.lacking[sect] <= 0:
            later = ", which can go toward Knowledge" * self._can_still_learn()
            return f"this gives you a spare {sect.title()} Trophy{later}"
        waiting = count(on_the_board(self.position)[sect], "Cultist")
        return f"{self._shortage(sect)}, with {waiting} in play to win them from"

    def lose_trophy(self, symbol: str) -> str:
        return f"losing this one should hurt least: {self._shortage(trophies.symbol_in(symbol))}"

    def place(self, place: str) -> str:
        location, needed = self.position.location(place), self.position.counted_players
        placed = f"{self.called(place)} has {location.trophies} of {needed} Trophies"
        if self.judge.lacking[location.symbol] > 0 or location.old_ones:
            return f"{placed}, but there is no hurry: this one does not get it sealed"
        return f"{placed}, and the team holds the rest"

    def seal(self, place: str) -> str:
        left = sum(not at.sealed for at in self.position.locations) - 1
        if not left:
            return "this is the last Location, and its Insanity cannot lose the game"
        if self.is_last_round:
            return f"this leaves {count(left, 'Location')} to seal before the round ends"
        return f"no column at {self.called(place)} can then summon, with {left} left to seal"

    def _unsealed(self) -> str:
        location = self.position.location_of(self.seat)
        if not sealing.can_seal(self.position, self.seat):
            if self._can_still_learn():
                return "Trophies that stay in your hand can still become Knowledge"
            return "no seal that your Trophies would complete is worth its Insanity now"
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
        name = self.called(ally)
        price = support.cost(position, self.seat, position.pack.action_cards[key])
        cost = f"costs you {price or 'no'} Insanity"
        if gain := sure_gain(position, self.seat, f"support:{card_and_ally}", self.wording):
            return f"it {gain}, and {cost}"
        card = position.pack.action_cards[key]
        if not card.no_draw and (wanting := self._wanting(self.seat)):
            return f"{wanting}: supporting draws you a card that may make it up, and {cost}"
        if gain := possible_gain(changes_within((*card.support, *card.optional))):
            wanting = self._wanting(seat)
            return f"{f'{wanting}: ' if wanting else ''}it can {gain}, and {cost}"
        if gain := possible_gain(changes_within(card.combat)):
            return f"in {name}'s fight it can {gain}, and {cost}"
        return f"{name} has the use of “{card.name}” in this round's combat, and {cost}"

    def use(self, card: str) -> str | None:
        position, move = self.position, f"use:{card}"
        if not isinstance(self.question, investigators.Act):
            return None
        [ability] = [ability for use, ability, _ in self.judge.usable(self.seat) if use == move]
        item = position.pack.items.get(card.partition(":")[0])
        spent = f", which is worth using up {item.name}" if item and item.used_up else ""
        # What is chosen to pay with may undo the gain, so then it is not sure.
        if not ability.pay and (gain := sure_gain(position, self.seat, move, self.wording)):
            return f"it {gain}{spent}"
        changes = [*changes_within(ability.effects())]
        if not (gain := possible_gain(changes)):
            return None
        wanting = any(c.what in _TOWARD_A_FIGHT for c in changes) and self._wanting(self.seat)
        return f"{wanting}: it can {gain}{spent}" if wanting else f"it can {gain}{spent}"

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
        rounds = "this last round" if self.is_last_round else "every round that is left"
        return f"{item.name} is never used up, and is yours for {rounds}"

    def drop(self, key: str) -> str:
        return f"{self.wording.card(key)} would do the least for you from now on"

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
        return f"of the {idle} inactive Locations, {self.called(place)} offers the most"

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
