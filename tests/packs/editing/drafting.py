"""Drafts to work on, and the editor's questions in few words."""

import msgspec

from eldertable.lab.workshop import editing, uploads
from eldertable.packs.editing import schemas
from eldertable.packs.editing.drafts import value_at

DMD, CULTISTORM = GAMES = ("death-may-die", "cultistorm")
MILL = ("episodes", 0)
SCRATCHING = (*MILL, "mythos", 0)


def template(game=DMD):
    return editing.starting_draft(game, "template")


def blank(game=DMD):
    return editing.starting_draft(game, "nothing")


def at(draft, *trail):
    return value_at(draft.data, trail)


def preview(draft, *trail):
    return editing.preview(schemas.AboutPart(draft, [*trail]))


def check(draft):
    return editing.check(schemas.AboutDraft(draft))


def suggestions(draft, *trail, typed=""):
    found = editing.suggestions(schemas.AboutPhrase(draft, [*trail], typed))
    return {phrasing.value: phrasing.meaning for phrasing in found}


def faces(answer):
    return msgspec.json.decode(answer.components)["cards"]


def rules(answer):
    """The text of the card that was asked for."""
    return " ".join(part["text"] for part in faces(answer)[answer.cards[0].key]["rules"])


def problems(answer):
    return {tuple(problem.trail): problem.cause for problem in answer.problems}


def through_a_zip(draft):
    return editing.import_zip(editing.export_zip(schemas.AboutDraft(draft))).draft


def playable(draft):
    return uploads.build_draft(draft)
