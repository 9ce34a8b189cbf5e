"""The shared abilities, with a key that narrows each to one of the episode's actions."""

from typing import Annotated

from pydantic import Field

from eldertable.kernel.errors import quoted
from eldertable.packs.language import abilities
from eldertable.packs.language.terms import Names, Ref, only
from eldertable.packs.model import slug, spelling
from eldertable.packs.problems import did_you_mean

ACTION = "action"
"""An action's word begins with this, since it may share its name with a token or a space."""


class ActionName(Ref):
    id = ""

    def link(self, names: Names) -> None:
        actions = [term for term in names.terms.values() if term.sort == ACTION]
        exact = (term for term in actions if spelling(term.name) == spelling(self.written))
        action = next(exact, None) or names.find(f"{ACTION} {slug(self.written)}")
        if not action:
            hint = did_you_mean(self.written, [term.name for term in actions])
            hint = hint if actions else " Only an episode's own cards can name its actions."
            raise ValueError(f"No action here is called {quoted(self.written)}.{hint}")
        self.id, self.name, self.plural = action.id, action.name, ""


OneAction = Annotated[ActionName, only(ACTION)] | None


def _naming(text: str, action: ActionName | None) -> str:
    if action:
        text = text.replace("an episode action", f"the action {action.name}")
        text = text.replace("free episode action", f"free {action.name} action")
        text = text.replace("any roll of yours", f"your roll for {action.name}")
        text = text.replace("any roll of ", f"a roll for {action.name} by ")
        text = text.replace("any roll", f"a roll for {action.name}")
    return text


class Trigger(abilities.Trigger):
    """Reacts at one of the game's moments."""

    when: str
    episode_action: OneAction = Field(None, alias="action")
    """Only for this episode action: at `you take an episode action`, or at a moment of its roll."""

    def _moment(self) -> str:
        return _naming(super()._moment(), self.episode_action)


class Bonus(abilities.Bonus):
    """Adds to one of the game's numbers."""

    bonus: str
    episode_action: OneAction = Field(None, alias="action")
    """Only for this episode action: on its rolls, or as the one that is free."""

    def _on_its_occasion(self, text: str) -> str:
        if self.episode_action and self.occasion:
            return f"{text} on your roll for {self.episode_action.name}"
        return _naming(super()._on_its_occasion(text), self.episode_action)


class Cannot(abilities.Cannot):
    """Forbids something."""

    cannot: str
    episode_action: OneAction = Field(None, alias="action")
    """With `take episode actions`, only this one is forbidden."""

    def text(self) -> str:
        return self._qualified(_naming(self.wording, self.episode_action))


ForOneAction = Trigger | Bonus | Cannot
ABILITY_FORMS = (Trigger, Bonus, Cannot)
