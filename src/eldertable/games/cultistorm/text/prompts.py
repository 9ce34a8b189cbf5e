"""Questions and moves in words."""

from functools import lru_cache

from eldertable.games.cultistorm.cards.box import Box
from eldertable.games.cultistorm.cards.pips import symbols_words
from eldertable.games.cultistorm.cards.symbols import missing
from eldertable.games.cultistorm.pack.card_text import rules_text
from eldertable.games.cultistorm.rules import (
    combat,
    fights,
    hands,
    investigators,
    sealing,
    setup,
    terror,
)
from eldertable.games.cultistorm.rules.actions import dice, items, support, trophies
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.text.naming import CultistormQuestion, Naming
from eldertable.games.cultistorm.verbs.base import ChooseHow
from eldertable.games.cultistorm.verbs.decks import PickTerror, SeeTerror
from eldertable.kernel.errors import listing
from eldertable.kernel.plugins.wording import count
from eldertable.packs.decks import order
from eldertable.packs.language.effects import capital, clause, sentence
from eldertable.packs.paragraphs import own_text_of, with_own_text

_ASKED: dict[type, tuple[str, str]] = {
    setup.ChooseStart: ("pick a starting Location", "Where do you start?"),
    terror.Activate: ("activate a Location", "Which Location does the group activate?"),
    hands.Refill: ("refill their hand", "Discard any cards that you do not want, then refill."),
    investigators.Act: ("get ready", "Act in any order, then say that you are ready."),
    dice.ReChoose: ("turn a die", "Which symbol does your die show?"),
    items.Keep: ("keep an Item", "Which Item do you keep?"),
    items.Shed: ("discard an Item", "You have too many Items. Which one goes?"),
    items.Swap: ("answer a swap", ""),
    PickTerror: ("look at a Terror card", "Which Terror card do you look at?"),
    SeeTerror: ("look at a Terror card", ""),
    trophies.TakeSeal: ("take a Gate Seal", "Which Gate Seal do you take?"),
    combat.Fight: ("fight", "Fight your targets."),
    combat.LookOn: ("place Trophies", "While the others fight, you may place Trophies."),
    sealing.Seal: ("seal or pass", "Your Trophies can complete a seal. Do you place them?"),
}
_UNREADIED = {
    "dice": "there is a die to take from the pool",
    "support": "a teammate needs support against a target",
    "change": "the situation has changed",
}

_PLAIN = {
    "pass": "Ready",
    "unpass": "Not ready yet",
    "refill": "Refill my hand",
    "keep-nothing": "Keep nothing",
    "agree": "Swap",
    "refuse": "Keep mine",
    "spare-nothing": "Pay in the cheapest way",
    "stand-down": "Do not fight",
}


def _costing(insanity: int) -> str:
    return f" ({insanity} Insanity)" if insanity else " (free)"


def _unreadied(position: CultistormPosition, question: CultistormQuestion) -> str | None:
    reason = position.investigators[question.seat].unreadied
    return _UNREADIED[reason] if reason and isinstance(question, investigators.Act) else None


@lru_cache(maxsize=1024)
def _on_one_line(pack: Box, card: str) -> str:
    rules = " ".join(part.text for part in rules_text(pack.cards[card])).replace("\n", " ")
    return with_own_text(own_text_of(pack.cards[card]), rules)


class Prompts(Naming):
    def task(self, position: CultistormPosition, question: CultistormQuestion) -> str:
        if reason := _unreadied(position, question):
            return f"get ready again, as {reason}"
        if type(question) in _ASKED:
            return _ASKED[type(question)][0]
        return super().task(position, question)

    def question(self, position: CultistormPosition, question: CultistormQuestion) -> str:
        match question:
            case _ if question.standing and position.interruptions:
                return "Terror resolves before anything else."
            case _ if reason := _unreadied(position, question):
                return f"You were ready, but {reason}. Act if you wish, then get ready again."
            case sealing.Seal() if sealing.can_seal(position, question.seat):
                return f"You can seal {self.called(position.location_of(question.seat).id)}."
            case sealing.Seal() if not question.needed(position):
                return "While the others seal, you may place Trophies."
            case items.Swap():
                asker = self.investigator(position, question.asker)
                offered, wanted = self.card(question.offered), self.card(question.wanted)
                return f"{asker} offers {offered} for your {wanted}."
            case support.OptionalEffect():
                return f"{self.card(question.card)}: do you add its optional effect?"
            case SeeTerror() if hand := order.hand(position, question.look):
                slot, card = hand[0].pile.partition(":")[2], hand[0].card
                return f"Terror card {slot} is {self.card(card) if card else 'face down'}."
            case ChooseHow():
                return f"{self.card(question.cause)}: {sentence(question.verb(position).text())}"
            case _ if type(question) in _ASKED:
                return _ASKED[type(question)][1]
        return super().question(position, question)

    def move(self, position: CultistormPosition, question: CultistormQuestion, move: str) -> str:
        if isinstance(question, support.OptionalEffect):
            optional = self.pack.action_cards[question.card].optional
            return capital(clause(optional)) if move == "accept" else "Leave it"
        if isinstance(question, PickTerror):
            return f"Look at Terror card {move.removeprefix('look:')}"
        seat = question.seat
        label = (
            _PLAIN.get(move)
            or self._of_dice(position, seat, move)
            or self._of_cards(position, seat, move)
            or self._of_the_board(position, question, move)
        )
        return label or super().move(position, question, move)

    def text_of(self, card: str) -> str:
        """Its rules on one line."""
        return _on_one_line(self.pack, card)

    def _of_dice(self, position: CultistormPosition, seat: int, move: str) -> str | None:
        verb, *parts = move.split(":")
        match verb, [part.capitalize() for part in parts]:
            case "take-die", [face]:
                return f"Take the {face} die"
            case "take-die", [_, face]:
                return f"Take the re-choose die as {face}"
            case "choose", [face]:
                return face
            case "reroll", [where, face]:
                whose = "your" if where == "Own" else "the pool's"
                return f"Reroll {whose} {face} die{_costing(dice.reroll_cost(position, seat))}"
            case "turn-die", [was, face]:
                return f"Keep the {was} die" if was == face else f"Turn the {was} die to {face}"
            case "lose-die", [face]:
                return f"Give up the {face} die"
            case (("gain-trophy" | "lose-trophy"), [symbol]):
                return f"{symbol} Trophy"
            case "calm", [slot]:
                final = int(slot) > len(position.circle)
                return "The Final Act" if final else f"Terror slot {slot}"
        return None

    def _of_cards(self, position: CultistormPosition, seat: int, move: str) -> str | None:
        match move.split(":"):
            case "discard", card:
                return f"Discard {self.action_card(card)}"
            case "recall", card:
                return f"Take back {self.action_card(card)}"
            case "support", card, ally:
                cost = _costing(support.cost(position, seat, self.pack.action_cards[card]))
                given = self.action_card(card) if self.has_twin(card) else self.card(card)
                return f"Support {self.called(ally)} with {given}{cost}: {self.text_of(card)}"
            case "search", cards:
                return f"Search: draw {count(int(cards), 'Item')}"
            case "keep", item:
                return f"{self.card(item)}: {self.text_of(item)}"
            case "drop", item:
                return f"Discard {self.card(item)}"
            case "give", item, ally:
                return f"Give {self.card(item)} to {self.called(ally)}"
            case "swap", item, ally, wanted:
                return f"Offer {self.called(ally)} {self.card(item)} for {self.card(wanted)}"
            case "learn", symbol:
                level = len(position.investigators[seat].knowledge)
                ability = self.pack.investigators[position.id_of(seat)].knowledge[level].key
                kind = symbol.title()
                price = count(trophies.PRICES[level], f"{kind} Trophy", f"{kind} Trophies")
                return f"Learn {self.card(ability)} for {price}: {self.text_of(ability)}"
        return None

    def _of_the_board(
        self, position: CultistormPosition, question: CultistormQuestion, move: str
    ) -> str | None:
        seat, (verb, _, thing) = question.seat, move.partition(":")
        match verb:
            case "start" | "take-seal":
                return f"{capital(self.called(thing))} ({position.location(thing).symbol.title()})"
            case "activate":
                rules = self.text_of(self.pack.locations[thing].key)
                return f"{capital(self.called(thing))}: {rules}"
            case "move":
                cost = _costing(investigators.move_cost(position, seat))
                return f"Move to {self.called(thing)}{cost}"
            case "use" if isinstance(question, investigators.Act):
                use = investigators.usable(position, seat)[move]
                outcome = self.pack.abilities[use.ability].outcome()
                return f"{self.card(use.scope.source)}: {sentence(outcome)}"
            case "place":
                symbol = position.location(thing).symbol.title()
                return f"Place 1 {symbol} Trophy on {self.called(thing)}"
            case "target":
                bill = fights.bill(position, seat, thing)
                lack = f"; you lack {symbols_words(lacking)}" if (lacking := missing(bill)) else ""
                return f"Target {self.called(thing)} ({symbols_words(bill.needs)}{lack})"
            case "untarget":
                return f"Stop targeting {self.called(thing)}"
            case "fight" if isinstance(question, combat.Fight):
                payment = question.payment(position, thing) or ()
                paid = [self.source(source.id) for source in payment]
                return f"Defeat {self.called(thing)} with {listing(paid, 'and')}"
            case "spare":
                return f"Pay without {self.source(thing)}"
            case "seal":
                return f"Seal {self.called(thing)}{_costing(len(position.location(thing).column))}"
        return None
