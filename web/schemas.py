"""Prints the JSON schemas from which `generate.mjs` makes the client's types."""

import json
from functools import reduce
from operator import or_
from typing import Any, get_args, get_type_hints

import msgspec

from eldertable.games import catalogue
from eldertable.kernel.events import GameOver
from eldertable.kernel.plugins.threats import Threat
from eldertable.kernel.rules import Rules
from eldertable.lab.report_page import ReportPage
from eldertable.lab.workshop.measuring import Measured, MeasuringChoices
from eldertable.lab.workshop.uploads import PackReport
from eldertable.packs.art.words import WORDS, Art
from eldertable.packs.editing import schemas as editing
from eldertable.packs.tools.map_sketch import MapSketch
from eldertable.server import schemas
from eldertable.server.owner import schemas as owner
from eldertable.server.owner.notices import NoticeServices
from eldertable.server.routes import notices, players
from eldertable.server.shelf.authors import Shelf, ShelvedPicture
from eldertable.server.shelf.owner import WholeShelf
from eldertable.storage.listing import TableListing
from eldertable.storage.players.games import OwnGames
from eldertable.storage.shelf.packs import OpenedPack, SavedPack
from eldertable.tables.bots.advice import Hint, TableOdds
from eldertable.tables.records.replays import Replay
from eldertable.tables.records.reviews import Review
from eldertable.tables.views.lessons import Course
from eldertable.tables.views.schemas import AdjustableSubject, Committed


def definitions(**roots: Any) -> dict[str, Any]:
    """A schema for each root, under its keyword, and for every struct that they reach."""
    written, structs = msgspec.json.schema_components(roots.values())
    for struct in structs.values():
        struct.pop("title", None)
    return dict(zip(roots, written, strict=True)) | structs


def game_types(rules: Rules[Any]) -> dict[str, Any]:
    roots = {
        "View": get_type_hints(rules.view)["return"],
        "GameEvent": reduce(or_, rules.events, GameOver),
    }
    if rules.planning:
        roots["Plan"], _ = get_args(get_type_hints(rules.planning.outlook)["return"])
    if rules.components:
        roots["Components"] = get_type_hints(rules.components)["return"]
    return definitions(**roots)


if __name__ == "__main__":
    api = definitions(
        Push=schemas.Push,
        Line=schemas.Line,
        GameListing=schemas.GameListing,
        ServerFacts=schemas.ServerFacts,
        Identity=players.Identity,
        LinkPreview=players.LinkPreview,
        OwnGames=OwnGames,
        NoticeServices=NoticeServices,
        NoticeSettings=notices.NoticeSettings,
        Seated=schemas.Seated,
        SeatAsked=schemas.SeatAsked,
        Invitation=schemas.Invitation,
        Stored=schemas.Stored,
        Committed=Committed,
        AdjustableSubject=AdjustableSubject,
        Problem=schemas.Problem,
        Replay=Replay,
        Threat=Threat,
        Hint=Hint,
        TableOdds=TableOdds,
        Review=Review,
        Course=Course,
        PackReport=PackReport,
        MapSketch=MapSketch,
        MeasuringChoices=MeasuringChoices,
        Measured=Measured,
        ReportPage=ReportPage,
        Forms=editing.Forms,
        DraftCards=editing.DraftCards,
        DraftTrials=editing.DraftTrials,
        ImportedDraft=editing.ImportedDraft,
        CopiedCard=editing.CopiedCard,
        YamlText=editing.YamlText,
        YamlValue=editing.YamlValue,
        Shelf=Shelf,
        OpenedPack=OpenedPack,
        SavedPack=SavedPack,
        ShelvedPicture=ShelvedPicture,
        WholeShelf=WholeShelf,
        Ownership=owner.Ownership,
        Reach=owner.Reach,
        SeatLink=owner.SeatLink,
        TableListing=TableListing,
    )
    games = {game: game_types(rules) for game, rules in catalogue().items()}
    parts = {part.title(): {"enum": words} for part, words in WORDS.items()}
    print(json.dumps({"api": api, "art": definitions(Drawn=Art) | parts, **games}))
