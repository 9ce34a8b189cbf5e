"""The routes by which people come and go."""

from typing import Any, cast

from fastapi import APIRouter, Request
from pydantic import create_model

from eldertable.server import requests
from eldertable.server.invitations import invitation
from eldertable.server.middleware.allowances import JOINING, LOOKUP
from eldertable.server.responses import Reply, reply
from eldertable.server.routes.dependencies import TABLE, Anyone, AtTable, Person, token_in
from eldertable.server.routes.tables import stored
from eldertable.server.schemas import Invitation, SeatAsked, Stored
from eldertable.tables.commands import lobby, names, people, recovery
from eldertable.tables.errors import Unauthenticated
from eldertable.tables.model.house_rules import HOUSE_RULES
from eldertable.tables.model.seats.seating import new_token
from eldertable.tables.table import Receipt, Table

SEAT = f"{TABLE}/seats/{{seat}}"
HANDOVER = f"{TABLE}/handovers/{{id}}"
SEAT_REQUESTS = f"{TABLE}/seat-requests"

_ASKED: dict[int | str, dict[str, Any]] = {
    202: {"description": "Asked. The seat moves once those whom `handover` awaits have agreed."}
}

_OPTIONAL_RULES: dict[str, Any] = {
    name: (kind | None, None) for name, (kind, _) in HOUSE_RULES.items()
}
HouseRulesBody = create_model("HouseRules", __base__=requests.Body, **_OPTIONAL_RULES)

router = APIRouter()


@router.post(f"{TABLE}/seats")
async def take_seat(table: AtTable, person: Person, body: requests.SeatTaking) -> Reply[Stored]:
    return stored(await table.apply(people.take_seat, person, body.seat, body.name))


@router.delete(SEAT)
async def free_seat(table: AtTable, person: Person, seat: int) -> Reply[Stored]:
    return stored(await table.apply(people.free_seat, person, seat))


@router.patch(SEAT)
async def wish(
    table: AtTable, person: Person, seat: int, body: requests.SeatWishes
) -> Reply[Stored]:
    return stored(await table.apply(people.set_preferences, person, seat, body.shared, body.muted))


def _done_or_asked(table: Table, receipt: Receipt) -> Reply[Stored]:
    request, version = table.state.setup.handover, receipt.version
    return reply(Stored(version), 202 if request and request.id == version else 200)


@router.put(f"{SEAT}/bot", responses=_ASKED)
async def seat_bot(
    table: AtTable, person: Person, seat: int, body: requests.BotChoice
) -> Reply[Stored]:
    return _done_or_asked(table, await table.apply(people.seat_bot, person, seat, body.bot))


@router.put(f"{SEAT}/person", responses=_ASKED)
async def hand(
    table: AtTable, person: Person, seat: int, body: requests.PersonChoice
) -> Reply[Stored]:
    return _done_or_asked(table, await table.apply(people.hand_seat, person, seat, body.person))


@router.post(HANDOVER)
async def agree_to_handover(table: AtTable, person: Person, id: int) -> Reply[Stored]:
    return stored(await table.apply(people.agree_to_handover, person, id))


@router.delete(HANDOVER)
async def refuse_handover(table: AtTable, person: Person, id: int) -> Reply[Stored]:
    return stored(await table.apply(people.refuse_handover, person, id))


@router.post(SEAT_REQUESTS, dependencies=[JOINING])
async def ask_for_seat(
    table: AtTable, asker: Anyone, body: requests.SeatChoice
) -> Reply[SeatAsked]:
    token = new_token()
    receipt = await table.apply(recovery.ask_for_seat, asker, body.seat, token)
    return reply(SeatAsked(receipt.version, token))


@router.post(f"{SEAT_REQUESTS}/withdraw", dependencies=[LOOKUP])
async def withdraw_request(table: AtTable, body: requests.Withdrawal) -> Reply[Stored]:
    return stored(await table.apply(recovery.withdraw_request, body.token))


@router.post(f"{SEAT_REQUESTS}/{{id}}")
async def grant_seat(table: AtTable, person: Person, id: int) -> Reply[Stored]:
    return stored(await table.apply(recovery.grant_seat, person, id))


@router.delete(f"{SEAT_REQUESTS}/{{id}}")
async def refuse_seat(table: AtTable, person: Person, id: int) -> Reply[Stored]:
    return stored(await table.apply(recovery.refuse_seat, person, id))


@router.put(f"{TABLE}/name")
async def rename(table: AtTable, person: Person, body: requests.Renaming) -> Reply[Stored]:
    return stored(await table.apply(names.rename, person, body.name, body.seat))


@router.delete(f"{TABLE}/people/{{leaver}}")
async def remove(table: AtTable, person: Person, leaver: int) -> Reply[Stored]:
    return stored(await table.apply(people.remove, person, leaver))


@router.put(f"{TABLE}/host")
async def pass_hosting(
    table: AtTable, person: Person, body: requests.PersonChoice
) -> Reply[Stored]:
    return stored(await table.apply(people.pass_hosting, person, body.person))


@router.patch(f"{TABLE}/house-rules")
async def house_rules(
    table: AtTable,
    person: Person,
    body: HouseRulesBody,  # type: ignore[valid-type]
) -> Reply[Stored]:
    values = cast(requests.Body, body).model_dump(exclude_none=True)
    return stored(await table.apply(lobby.set_house_rules, person, values))


@router.get(f"{TABLE}/my-link", dependencies=[LOOKUP])
async def my_link(request: Request, table: AtTable, person: Person) -> Reply[Invitation]:
    addresses, token = request.app.state.addresses, token_in(request)
    if token is None:
        raise Unauthenticated("That needs a token, sent as Authorization: Bearer TOKEN.")
    return reply(invitation(addresses, request.base_url, table.code, token))
