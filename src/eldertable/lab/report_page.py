"""A report as one HTML page. Its charts are tables with bars, so they need no script."""

from pathlib import Path

from jinja2 import Environment, StrictUndefined
from msgspec import Struct
from msgspec.structs import asdict

from eldertable.lab.report import Report


class ReportPage(Struct):
    html: str


def for_download(report: Report) -> ReportPage:
    """For a report that has been in a caller's hands."""
    if any(len(one.endings) != len(report.endings) for one in report.length_bins):
        raise ValueError("That is not a report of a measurement.")
    return ReportPage(page(report))


def page(report: Report) -> str:
    source = Path(__file__).with_name("report.html").read_text(encoding="utf-8")
    templates = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    compared = [(card.association, card) for card in report.cards if card.association]
    compared.sort(key=lambda pair: -pair[0].value)
    return templates.from_string(source).render(
        **asdict(report),
        most_games=max([1, *(sum(length_bin.endings) for length_bin in report.length_bins)]),
        clear=[card for association, card in compared if association.clear],
        compared=len(compared),
    )
