"""The pack editor's routes. The server keeps no draft, so each request brings its own."""

from functools import partial

from fastapi import APIRouter, Request, Response

from eldertable.lab.workshop import editing
from eldertable.packs.editing import PackDraft, schemas
from eldertable.packs.tools.map_sketch import MapSketch
from eldertable.server.middleware.allowances import EDIT, NEW_TABLE, PASSWORD, UPLOAD
from eldertable.server.responses import Reply, reply
from eldertable.server.routes.dependencies import AnyPlayer
from eldertable.server.routes.jobs import run, run_on_body, warming
from eldertable.server.routes.packs import open_table
from eldertable.server.schemas import Seated

router = APIRouter(prefix="/api/editor")
_QUICK, _SLOW = [PASSWORD, EDIT], [PASSWORD, UPLOAD]


@router.get("/{game}/forms", dependencies=_QUICK)
async def editor_forms(request: Request, game: str) -> Reply[schemas.Forms]:
    """A form for each kind of card, effect and ability."""
    job = partial(editing.forms, game)
    # A page asks for this first, and then keeps two workers busy. Each must load the game.
    with warming(request, job, "checking"):
        return reply(await run(request, job, "editing"))


@router.get("/{game}/start/{start}", dependencies=_QUICK)
async def start_draft(
    request: Request, game: str, start: schemas.StartingPoint
) -> Reply[PackDraft]:
    """A draft to begin with."""
    return reply(await run(request, partial(editing.starting_draft, game, start), "editing"))


@router.get("/{game}/starter-cards", dependencies=_QUICK)
async def starter_cards(request: Request, game: str) -> Reply[schemas.DraftCards]:
    """The starter box's cards, each with its trail."""
    return reply(await run(request, partial(editing.starter_cards, game), "checking"))


@router.post("/preview", dependencies=_QUICK)
async def preview_card(request: Request) -> Reply[schemas.DraftCards]:
    """The card at the body's `trail` in its `draft`, and that card's problems."""
    return reply(await run_on_body(request, editing.preview, schemas.AboutPart, "editing"))


@router.post("/suggestions", dependencies=_QUICK)
async def suggest_phrases(request: Request) -> Reply[list[schemas.Phrasing]]:
    """What the field at `trail` in the `draft` could say, given what is `typed`."""
    return reply(await run_on_body(request, editing.suggestions, schemas.AboutPhrase, "editing"))


@router.post("/check", dependencies=_QUICK)
async def check_draft(request: Request) -> Reply[schemas.DraftCards]:
    """All the cards, problems and warnings of the `draft`."""
    return reply(await run_on_body(request, editing.check, schemas.AboutDraft, "checking"))


@router.post("/map", dependencies=_QUICK)
async def sketch_map(request: Request) -> Reply[MapSketch]:
    """The layout, art and problems of the map of the card at `trail` in the `draft`."""
    return reply(await run_on_body(request, editing.sketch_map, schemas.AboutPart, "editing"))


@router.post("/trials", dependencies=_SLOW)
async def try_out_draft(request: Request) -> Reply[schemas.DraftTrials]:
    """What trial games with the `draft` show."""
    return reply(await run_on_body(request, editing.trials, schemas.AboutDraft))


@router.post("/copy", dependencies=_QUICK)
async def copy_starter_card(request: Request) -> Reply[schemas.CopiedCard]:
    """The `draft` with the starter box's card at `trail` added."""
    return reply(await run_on_body(request, editing.copy_card, schemas.AboutCopy, "checking"))


@router.post("/rename", dependencies=_QUICK)
async def rename_card(request: Request) -> Reply[schemas.CopiedCard]:
    """The `draft` with the name of the card at `trail` wherever it said the `old` one."""
    return reply(await run_on_body(request, editing.rename, schemas.AboutRename, "checking"))


@router.post("/yaml/write", dependencies=_QUICK)
async def write_yaml(request: Request) -> Reply[schemas.YamlText]:
    """The part of the `draft` at `trail`, as YAML."""
    return reply(await run_on_body(request, editing.write_yaml, schemas.AboutPart, "checking"))


@router.post("/yaml/read", dependencies=_QUICK)
async def read_yaml(request: Request) -> Reply[schemas.YamlValue]:
    """The value of some YAML `text`, to stand at `trail` in the `draft`."""
    return reply(await run_on_body(request, editing.read_yaml, schemas.AboutYaml, "checking"))


@router.post("/import", dependencies=_SLOW)
async def import_draft(request: Request) -> Reply[schemas.ImportedDraft]:
    """A draft of the zip in the body, whatever its faults."""
    return reply(await run(request, partial(editing.import_zip, await request.body())))


@router.post("/export", dependencies=_SLOW)
async def export_draft(request: Request) -> Response:
    """The `draft` as a zip of YAML and pictures."""
    zipped = await run_on_body(request, editing.export_zip, schemas.AboutDraft)
    return Response(zipped, headers={"Cache-Control": "no-store"}, media_type="application/zip")


@router.post("/tables", dependencies=[PASSWORD, NEW_TABLE, UPLOAD])
async def create_with_draft(request: Request, player: AnyPlayer) -> Reply[Seated]:
    """A new table for so many `players`, which plays with the `draft`. Its host has the `name`."""
    wanted = await run_on_body(request, editing.table_for, schemas.AboutTable)
    return reply(await open_table(request, player, *wanted))
