"""The editor's routes for measuring a draft and for printing it. They keep nothing."""

from fastapi import APIRouter, Request

from eldertable.lab import report_page
from eldertable.lab.report import Report
from eldertable.lab.workshop import measuring, uploads
from eldertable.packs.editing.schemas import AboutDraft
from eldertable.server.middleware.allowances import EDIT, MEASURE, PASSWORD
from eldertable.server.responses import Reply, reply
from eldertable.server.routes.jobs import run_on_body

router = APIRouter(prefix="/api/editor", dependencies=[PASSWORD])


@router.post("/measure/choices", dependencies=[EDIT])
async def measuring_choices(request: Request) -> Reply[measuring.MeasuringChoices]:
    """The player counts and options with which a draft can be measured."""
    return reply(await run_on_body(request, measuring.choices, AboutDraft, "checking"))


@router.post("/measure", dependencies=[MEASURE])
async def measure(request: Request) -> Reply[measuring.Measured]:
    """Bots play a draft for about a second, and add those games to a tally."""
    return reply(await run_on_body(request, measuring.play_batch, measuring.BatchRequest, "lab"))


@router.post("/measure/page", dependencies=[EDIT])
async def measurement_page(request: Request) -> Reply[report_page.ReportPage]:
    """A report as the page that `eldertable simulate --report` writes."""
    return reply(await run_on_body(request, report_page.for_download, Report, "checking"))


@router.post("/print", dependencies=[EDIT])
async def printable_cards(request: Request) -> Reply[uploads.Contents]:
    """Every card of a draft that can be played, with those that the starter box adds."""
    return reply(await run_on_body(request, uploads.draft_contents, AboutDraft, "checking"))
