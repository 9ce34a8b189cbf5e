"""How bots behave toward people when several seats are asked at once."""

from eldertable.kernel.steps import Prompt
from eldertable.tables.drafts import moves_of
from eldertable.tables.scene import Scene


def is_planning(scene: Scene, prompt: Prompt) -> bool:
    planning = scene.game.rules.planning
    return planning is not None and isinstance(prompt.question, planning.question)


def people_go_first(scene: Scene, prompt: Prompt) -> bool:
    """Whether a person who is asked the same thing has yet to choose."""
    same = type(prompt.question)
    people = [
        p.question.seat for p in scene.awaited(bots=False).values() if type(p.question) is same
    ]
    planning = scene.game.rules.planning
    if planning is None or scene.state is None or not is_planning(scene, prompt):
        return bool(people)
    position, drafts = scene.state.position, scene.setup.drafts
    return not all(moves_of(drafts, seat) or planning.has_chosen(position, seat) for seat in people)


def stays_on_hand(scene: Scene, prompt: Prompt, move: str) -> bool:
    """A bot says that it is ready only after the people have, in case their plans change."""
    planning = scene.game.rules.planning
    ready = planning is not None and is_planning(scene, prompt) and move == planning.ready_move
    return ready and bool(scene.awaited(bots=False))
