"""The editor's jobs, each from a request to its answer. Run them in a worker, as `sandbox`'s."""

from eldertable.kernel.options import Options
from eldertable.lab.workshop import uploads
from eldertable.lab.workshop.checking import try_out
from eldertable.lab.workshop.measuring import own_options
from eldertable.lab.workshop.uploads import starter_for, starter_of
from eldertable.packs.editing import PackDraft, checks, copying, files, schemas, yaml_text
from eldertable.packs.editing.drafts import as_text, value_at
from eldertable.packs.editing.fields import fields_of
from eldertable.packs.editing.forms import forms_of
from eldertable.packs.editing.suggestions import suggest
from eldertable.packs.problems import BrokenPack, Problem
from eldertable.packs.reading import game_named_in
from eldertable.packs.reading.source import FORMAT, Source
from eldertable.packs.tools.map_sketch import MapSketch


def forms(game: str) -> schemas.Forms:
    return forms_of(starter_of(game))


def starting_draft(game: str, start: schemas.StartingPoint) -> PackDraft:
    starter = starter_of(game)
    match start:
        case "nothing":
            data = {"format": FORMAT, "game": game, "name": "My Box", "with_starter": ["all"]}
            return PackDraft(as_text(data))
        case "template":
            return files.read_draft(starter.design_tools().template, starter).draft
    fields = fields_of(starter)
    return PackDraft(fields.tidy(starter.source.data, fields.top))


def starter_cards(game: str) -> schemas.DraftCards:
    return checks.check(starting_draft(game, "starter").data, starter_of(game))


def preview(asked: schemas.AboutPart) -> schemas.DraftCards:
    return checks.preview(asked.draft.data, tuple(asked.trail), starter_for(asked.draft))


def suggestions(asked: schemas.AboutPhrase) -> list[schemas.Phrasing]:
    return suggest(asked.draft.data, tuple(asked.trail), asked.typed, starter_for(asked.draft))


def check(asked: schemas.AboutDraft) -> schemas.DraftCards:
    return checks.check(asked.draft.data, starter_for(asked.draft))


def sketch_map(asked: schemas.AboutPart) -> MapSketch:
    sketch = starter_for(asked.draft).design_tools().sketch_map
    card = value_at(as_text(asked.draft.data), tuple(asked.trail))
    if not (sketch and isinstance(card, dict)):
        raise ValueError("There is no map here.")
    return sketch(card)


def trials(asked: schemas.AboutDraft) -> schemas.DraftTrials:
    starter = starter_for(asked.draft)

    def remarks(problems: list[Problem], source: Source) -> list[schemas.DraftRemark]:
        return checks.remarks(((place.trail, cause) for place, cause in problems), source, starter)

    try:
        pack = uploads.build_draft(asked.draft, with_pictures=False)
    except BrokenPack:
        return schemas.DraftTrials(check(asked).problems, [], 0)
    findings = try_out(pack, uploads.TRIAL_SECONDS)
    return schemas.DraftTrials(
        remarks(findings.problems, pack.source),
        remarks(findings.warnings, pack.source),
        findings.games,
    )


def copy_card(asked: schemas.AboutCopy) -> schemas.CopiedCard:
    into = None if asked.into is None else tuple(asked.into)
    return copying.copy_card(asked.draft.data, tuple(asked.trail), into, starter_for(asked.draft))


def rename(asked: schemas.AboutRename) -> schemas.CopiedCard:
    return copying.rename(asked.draft.data, tuple(asked.trail), asked.old, starter_for(asked.draft))


def import_zip(zipped: bytes) -> schemas.ImportedDraft:
    with uploads.as_file(zipped) as path:
        return files.read_draft(path, starter_of(game_named_in(path, uploads.card_games())))


def export_zip(asked: schemas.AboutDraft) -> bytes:
    return files.write_zip(asked.draft, starter_for(asked.draft))


def write_yaml(asked: schemas.AboutPart) -> schemas.YamlText:
    data, trail, fields = asked.draft.data, tuple(asked.trail), fields_of(starter_for(asked.draft))
    part = fields.shorten(as_text(value_at(data, trail)), fields.at(data, trail))
    return schemas.YamlText(yaml_text.write_yaml(part))


def read_yaml(asked: schemas.AboutYaml) -> schemas.YamlValue:
    fields = fields_of(starter_for(asked.draft))
    takes = fields.at(asked.draft.data, tuple(asked.trail))
    return schemas.YamlValue(fields.tidy(yaml_text.read_yaml(asked.text), takes))


def table_for(asked: schemas.AboutTable) -> tuple[str, bytes, str, int, Options]:
    """The game, the pack's JSON, the host's name, the number of players and the options."""
    pack = uploads.build_draft(asked.draft)
    return pack.game, pack.json, asked.name, asked.players, own_options(pack, asked.players)
