"""What a table shows of adjusting: its controls, an open proposal, a card to carry out."""

from msgspec import Raw, json

from eldertable.kernel.by_hand import adjustments, sandboxes
from eldertable.kernel.plugins.adjusting import Control
from eldertable.tables.commands.adjusting import needs_agreement
from eldertable.tables.errors import WrongState
from eldertable.tables.model.state import TableState
from eldertable.tables.views.schemas import (
    AdjustableSubject,
    AdjustingView,
    AdjustmentControl,
    AdjustmentVote,
    ByHandCard,
    ChoosableDie,
    SandboxView,
)


def subjects(table_state: TableState) -> Raw:
    """As JSON. Every seat of a co-op is shown the same."""
    if table_state.playing().game.rules.adjusting is None:
        raise WrongState("Only a cooperative game can be adjusted.")
    return table_state.cached(_subjects)


def _subjects(table_state: TableState) -> Raw:
    shown = [
        AdjustableSubject(subject.group, subject.name, controls)
        for subject in adjustments.subjects(table_state.playing())
        if (controls := [_control(one) for one in subject.controls if one.choices])
    ]
    return Raw(json.encode(shown))


def _control(control: Control) -> AdjustmentControl:
    return AdjustmentControl(control.id, control.label, control.current, [*control.choices.items()])


def adjusting_view(table_state: TableState, person: int | None) -> AdjustingView | None:
    if table_state.status != "playing" or table_state.game.rules.adjusting is None:
        return None
    position, wording, vote = table_state.playing().position, table_state.wording(), None
    if proposal := table_state.setup.adjustment:
        awaited = [one for one in table_state.seating.players() if one not in proposal.agreed]
        vote = AdjustmentVote(proposal.id, proposal.change, proposal.agreed, awaited)
    cards = [
        ByHandCard(id, asked.seat, asked.cause, wording.question(position, asked), prompt.moves[0])
        for id, prompt in table_state.prompts().items()
        if (asked := prompt.question).by_hand
    ]
    return AdjustingView(not needs_agreement(table_state, person), vote, cards)


def sandbox_view(table_state: TableState) -> SandboxView | None:
    sandbox, state = table_state.setup.sandbox, table_state.game_state
    if sandbox is None or state is None:
        return None
    staging = sandboxes.staging(state, sandbox.card)
    dice = [
        ChoosableDie(
            die.id, die.name, [*die.labels.values()], sandboxes.chosen_faces(state, die), die.note
        )
        for die in sandboxes.dice(state)
    ]
    return SandboxView(
        sandbox.card, sandbox.name, staging.hint, staging.button, dice, sandbox.left_out
    )
