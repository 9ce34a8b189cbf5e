"""Adjusting a co-op by hand, and the sandboxes in which the editor's cards are tried."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from eldertable import games
from eldertable.lab.workshop import trying
from eldertable.server.middleware.allowances import LOOKUP, NEW_SANDBOX, PASSWORD
from eldertable.server.middleware.idempotency import request_id
from eldertable.server.requests import Body
from eldertable.server.responses import Reply, reply
from eldertable.server.routes.dependencies import TABLE, AtTable, Person, registry_of
from eldertable.server.routes.jobs import run_on_body
from eldertable.server.routes.tables import stored
from eldertable.server.schemas import Seated, Stored
from eldertable.tables.commands import adjusting, sandboxes
from eldertable.tables.commands.repeats import once
from eldertable.tables.model.seats.seating import new_token
from eldertable.tables.model.state import Sandbox
from eldertable.tables.views import adjusting as views
from eldertable.tables.views.schemas import AdjustableSubject

router = APIRouter()

Word = Annotated[str, Field(max_length=400)]


class Adjustment(Body):
    control: Word
    value: Word


class Agreement(Body):
    id: int


class ChosenDice(Body):
    die: Word
    faces: list[Word]


@router.get(f"{TABLE}/adjustments", dependencies=[LOOKUP])
async def list_adjustments(table: AtTable) -> Reply[list[AdjustableSubject]]:
    return reply(views.subjects(table.state))  # type: ignore[arg-type]


@router.post(f"{TABLE}/adjustments")
async def adjust(
    request: Request, table: AtTable, person: Person, body: Adjustment
) -> Reply[Stored]:
    propose = once(request_id(request), adjusting.propose)
    return stored(await table.apply(propose, person, body.control, body.value))


@router.post(f"{TABLE}/adjustments/agree")
async def agree_to_adjust(table: AtTable, person: Person, body: Agreement) -> Reply[Stored]:
    return stored(await table.apply(adjusting.agree, person, body.id))


@router.delete(f"{TABLE}/adjustments")
async def refuse_adjustment(table: AtTable, person: Person) -> Reply[Stored]:
    return stored(await table.apply(adjusting.refuse, person))


@router.post("/api/editor/sandboxes", dependencies=[PASSWORD, NEW_SANDBOX])
async def open_sandbox(request: Request) -> Reply[Seated]:
    """A table for trying the card at a `trail` of a `draft`. Its token holds every seat."""
    plan, registry = await run_on_body(request, trying.plan, trying.CardToTry), registry_of(request)
    formats, token = games.find(plan.game).packs, new_token()
    assert formats is not None
    pack = await registry.runner.run_light(partial(formats.restore, plan.pack))
    table = await registry.create(
        plan.game, plan.players, plan.options, (), sandboxes.AUTHOR, token, pack=pack
    )
    await table.apply(sandboxes.begin, Sandbox(plan.card, plan.name, (*plan.left_out,)))
    return reply(Seated(table.code, token, 0))


@router.post(f"{TABLE}/sandbox/card")
async def play_card(request: Request, table: AtTable, person: Person) -> Reply[Stored]:
    return stored(await table.apply(once(request_id(request), sandboxes.play_card), person))


@router.put(f"{TABLE}/sandbox/dice")
async def choose_dice(table: AtTable, person: Person, body: ChosenDice) -> Reply[Stored]:
    return stored(await table.apply(sandboxes.choose_dice, person, body.die, body.faces))


@router.post(f"{TABLE}/sandbox/restart")
async def start_over(table: AtTable, person: Person) -> Reply[Stored]:
    return stored(await table.apply(sandboxes.start_over, person))
