"""Questions and moves in words."""

from eldertable.games.death_may_die.cards.models import FIRE, EpisodeAction
from eldertable.games.death_may_die.cards.numbers import MOST_DICE, OWN_ROLLS
from eldertable.games.death_may_die.rules import (
    actions,
    attack,
    converting,
    dice,
    fight,
    free_actions,
    paths,
    running,
    sanity,
    setup,
    tokens,
    trade,
    wounds,
)
from eldertable.games.death_may_die.rules.elder_one import Appear
from eldertable.games.death_may_die.rules.enemies import health
from eldertable.games.death_may_die.state.pieces import Die
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.naming import DeathMayDieQuestion, Naming, face_words
from eldertable.games.death_may_die.verbs.rolls import RollForCard
from eldertable.kernel.errors import listing
from eldertable.kernel.plugins.wording import count
from eldertable.packs.language.control import Decide
from eldertable.packs.language.effects import capital, sentence
from eldertable.packs.language.grammar import indefinite
from eldertable.packs.language.play import Reaction
from eldertable.packs.language.windows import Reacting
from eldertable.packs.paragraphs import with_own_text

_TASKS: dict[type, str] = {
    actions.Act: "act",
    running.Running: "move",
    running.Leave: "slip away",
    paths.Travel: "choose a path",
    dice.Reroll: "keep or reroll",
    attack.SplitHits: "share out hits",
    attack.HitMore: "pick more targets",
    fight.Fight: "face an enemy",
    fight.Ambush: "face an enemy",
    fight.Burn: "roll for Fire",
    RollForCard: "roll",
    wounds.Heal: "heal",
    actions.RestForCard: "rest",
    converting.ConvertSymbols: "change symbols",
    wounds.ShareWounds: "take wounds",
    sanity.LevelUp: "level up a skill",
    trade.Trade: "trade",
    trade.Consent: "agree to a trade",
    setup.ChoosePartner: "pick a partner",
    Appear: "place the Elder One",
}
_PLAIN = {
    "end-actions": "End your actions",
    "continue": "Go on",
    "hold-cards": "Go on, and keep my cards for the rest of this turn",
    "trade": "Trade",
    "end-trade": "Finish trading",
    "agree": "Hand it over",
    "refuse": "Keep it",
    "keep": "Keep this roll",
    "roll": "Roll",
    "stop": "Stop here",
    "hit-all": "Hit them all",
}


def _offers(
    position: DeathMayDiePosition, question: DeathMayDieQuestion, move: str
) -> dict[str, Reaction]:
    """The abilities on offer, if the move uses one of them."""
    if isinstance(question, Reacting) and move != "skip":
        return question.options(position)
    return actions.usable(position, question.seat, True) if move.startswith("use:") else {}


def _episode_action(position: DeathMayDiePosition, move: str) -> EpisodeAction:
    return next(one for one in position.pairing.episode.actions if move == f"action:{one.id}")


class Prompts(Naming):
    def task(self, position: DeathMayDiePosition, question: DeathMayDieQuestion) -> str:
        return _TASKS.get(type(question)) or super().task(position, question)

    def question(self, position: DeathMayDiePosition, question: DeathMayDieQuestion) -> str:
        match question:
            case actions.Act():
                return self._to_act(position)
            case running.Running():
                runner = self.investigator(position, question.runner)
                return f"{runner} may move {count(question.spaces, 'more space')}."
            case running.Leave():
                return self._to_leave(position, question)
            case paths.Travel():
                return f"{self.card(question.cause)}: where does {self.called(question.mover)} go?"
            case dice.Reroll():
                return self._to_reroll(position)
            case attack.SplitHits():
                return f"Where do your {count(question.left, 'hit')} land?"
            case attack.HitMore():
                return f"Who else takes your {count(question.scope.number, 'hit')}?"
            case fight.Fight() | fight.Ambush():
                moves = question.moves(position)
                attacks = sum(move.startswith("face:") for move in moves)
                asked = "Which enemy attacks you next?" if attacks > 1 else "You are attacked."
                return asked + " You may use a card first." * (attacks < len(moves))
            case fight.Burn():
                fire = tokens.fire_on(position, question.seat)
                return f"You carry {fire} Fire. Roll a die for each."
            case RollForCard():
                effect = self.pack.effects[question.effect]
                return f"{self.card(question.cause)}: {sentence(effect.text())}"
            case converting.ConvertSymbols():
                return self._to_convert(question)
            case wounds.Heal() | actions.RestForCard():
                return f"What does {self.investigator(position, question.scope.you)} heal?"
            case wounds.ShareWounds():
                return f"Who takes {count(question.left, 'wound')}?"
            case sanity.LevelUp():
                return "Which skill rises?"
            case trade.Trade():
                return (
                    "What changes hands?"
                    if position.pairing.tradable
                    else "Which cards change hands?"
                )
            case trade.Consent():
                receiver = self.investigator(position, question.receiver)
                return f"Will you give {self.called(question.card)} to {receiver}?"
            case setup.ChoosePartner():
                insanity = self.pack.insanities[position.investigators[question.seat].insanity]
                return f"{insanity.name}: who is your partner?"
            case Appear():
                return f"Where does {self.called(position.elder_one)} appear?"
        return super().question(position, question)

    def _to_act(self, position: DeathMayDiePosition) -> str:
        allowance = {
            "action": actions.actions_left(position),
            "free Run": actions.free_runs_left(position),
            **{f"free {name}": n for name, n in free_actions.by_name(position).items()},
        }
        left = [count(n, noun) for noun, n in allowance.items() if n]
        if left:
            return f"You have {listing(left, 'and')} left."
        coming = {"actions": "the Mythos card", "mythos": "you investigate or fight"}
        return f"Do you use anything before {coming.get(position.phase, 'the end of your turn')}?"

    def _to_convert(self, question: converting.ConvertSymbols) -> str:
        into, card = indefinite(question.into.replace("-", " ")), self.card(question.cause)
        if question.forced:
            return f"{card}: which symbol becomes {into}?"
        left = f" You may change up to {question.left}." * (question.left < MOST_DICE)
        return f"{card}: do you change a symbol into {into}?{left}"

    def _to_leave(self, position: DeathMayDiePosition, question: running.Leave) -> str:
        verbs = {move.split(":")[0] for move in question.moves(position)}
        offers = {"leave": "leave an enemy behind", "bring": "bring someone along"}
        offered = listing((words for verb, words in offers.items() if verb in verbs), "or")
        return f"On the way to {self.place(question.to)}, do you {offered or 'go on'}?"

    def _to_reroll(self, position: DeathMayDiePosition) -> str:
        roll = dice.on_the_table(position)
        results = dice.tally(position, roll)
        own = roll.kind in OWN_ROLLS
        noun = ("success", "successes") if own else ("success against you", "successes against you")
        need = f" of the {roll.need} you need" if roll.need else ""
        shown = f"{count(results.successes, *noun)}{need}"
        return f"{shown} and {count(results.tentacles, 'tentacle')}. Keep or reroll?"

    def move(self, position: DeathMayDiePosition, question: DeathMayDieQuestion, move: str) -> str:
        if move == "stop" and isinstance(question, attack.HitMore):
            return "Hit nobody else"
        if isinstance(question, converting.ConvertSymbols):
            symbols = (move.removeprefix("convert:"), question.into)
            was, into = (indefinite(symbol.replace("-", " ")) for symbol in symbols)
            return "Keep the roll as it is" if move == "stop" else f"Change {was} into {into}"
        if move in _PLAIN:
            return _PLAIN[move]
        label = self._of_movement(position, question, move)
        label = (
            label
            or self._of_combat(position, question.seat, move)
            or self._of_board(position, question, move)
        )
        label = label or super().move(position, question, move)
        if offers := _offers(position, question, move):
            return self._disambiguate(position, label, offers, move)
        return label

    def brief(self, position: DeathMayDiePosition, question: DeathMayDieQuestion, move: str) -> str:
        """The name of a card, an action or an option, without its rules."""
        if offers := _offers(position, question, move):
            return self._title(offers[move])
        if move.startswith("action:"):
            return _episode_action(position, move).name
        if move.startswith("level:"):
            return self.card(move.removeprefix("level:"))
        if isinstance(question, Decide) and (label := self._branches(question.effect)[move].label):
            return capital(label)
        return super().brief(position, question, move)

    def _title(self, offer: Reaction) -> str:
        costly = getattr(self.pack.abilities[offer.ability], "action", False)
        return self.card(offer.scope.source) + " (an action)" * costly

    def _disambiguate(
        self, position: DeathMayDiePosition, label: str, offers: dict[str, Reaction], move: str
    ) -> str:
        """One ability may be on offer for several investigators, or from several pieces."""
        scope = offers[move].scope
        twins = [twin.scope for twin in offers.values() if twin.ability == offers[move].ability]
        whose = [self.investigator(position, scope.you)] * any(t.you != scope.you for t in twins)
        if scope.it and any(twin.it != scope.it for twin in twins):
            whose.append(self.thing(position, scope.it))
        return f"{label} For {listing(whose, 'and')}." if whose else label

    def _of_movement(
        self, position: DeathMayDiePosition, question: DeathMayDieQuestion, move: str
    ) -> str | None:
        match move.split(":"):
            case "run", space, *carrying:
                runner = question.runner if isinstance(question, running.Running) else question.seat
                notes = [f"bringing {self.called(ally)}" for ally in carrying[1:]]
                if following := running.followers(position, runner):
                    notes.append(f"{count(len(following), 'enemy', 'enemies')} will follow")
                if flames := position.tokens_at(position.investigators[runner].space, FIRE):
                    notes.append(f"you catch {len(flames)} Fire")
                return f"Run to {self.place(space)}" + (f" ({'; '.join(notes)})" if notes else "")
            case "to", space, *via:
                through = listing(map(self.place, via[1::2]), "and")
                return capital(self.place(space)) + (f", through {through}" if through else "")
            case "go", *_:
                return "Go on"
            case "leave", enemy:
                return f"Leave {self.called(enemy)} behind"
            case "bring", ally:
                return f"Bring {self.called(ally)} too"
        return None

    def _of_combat(self, position: DeathMayDiePosition, seat: int, move: str) -> str | None:
        match move.split(":"):
            case "attack", target:
                wounded = (position.enemies.get(target) or position.tokens[target]).wounds
                left = (health(position, target) or 0) - wounded
                return f"Attack {self.called(target)} ({left} health left)"
            case "face", enemy:
                return (
                    f"Face {self.called(enemy)} ({fight.attack_dice(position, enemy, seat).text()})"
                )
            case "hit", enemy:
                return f"Also hit {self.called(enemy)}"
            case "hit", enemy, hits:
                return f"{count(int(hits), 'hit')} on {self.called(enemy)}"
            case "reroll" | "stress-reroll" as verb, colour, face:
                roll = dice.on_the_table(position)
                free = verb == "reroll" and dice.free_rerolls(position, roll) > 0
                die = face_words(Die("black", face))
                return f"Reroll the {colour} {die} ({'free' if free else '1 stress'})"
        return None

    def _of_board(
        self, position: DeathMayDiePosition, question: DeathMayDieQuestion, move: str
    ) -> str | None:
        verb, *parts = move.split(":")
        match verb, parts:
            case (("rest" | "heal"), _):
                stress, hurt = wounds.healing(move)
                healed = [f"{stress} stress"] * bool(stress) + [count(hurt, "wound")] * bool(hurt)
                text = f"heal {listing(healed, 'and') or 'nothing'}"
                return f"Rest: {text}" if verb == "rest" else capital(text)
            case "action", _:
                action = _episode_action(position, move)
                return (
                    f"{action.name}: {with_own_text(action.own_text, sentence(action.outcome()))}"
                )
            case "use", _ if isinstance(question, actions.Act | fight.Fight):
                use = actions.usable(position, question.seat, True)[move]
                return f"{self._title(use)}: {sentence(self.pack.abilities[use.ability].outcome())}"
            case "level", [skill]:
                levels = self.pack.skills[skill].levels
                level = min(len(levels), position.skill_levels(question.seat)[skill] + 1)
                gained = " ".join(ability.text() for ability in levels[level - 1].abilities)
                text = with_own_text(levels[level - 1].own_text, gained)
                return f"{self.card(skill)} {level}: {text}"
            case "take-wounds", _ if isinstance(question, wounds.ShareWounds):
                return f"Take {count(question.left, 'wound')} yourself"
            case "shield", [card]:
                return f"{self.card(card)} takes 1 wound"
            case "pass", [card, _]:
                giver, _, receiver = trade.handovers(position, question.seat)[move]
                names = [self.investigator(position, seat) for seat in (giver, receiver)]
                return f"{self.called(card)}: from {names[0]} to {names[1]}"
            case "partner", [ally]:
                return self.called(ally)
        return None
