"""The pages on packs leave no word out, and their examples load and read as they say."""

import re
from pathlib import Path

import pytest

import eldertable
from eldertable.games.death_may_die.content import cards, filters, nouns
from eldertable.games.death_may_die.content.language import LANGUAGE
from eldertable.games.death_may_die.words.cards import rules_text
from eldertable.packs.language import keys_of
from eldertable.packs.model import Model, slug
from tests.games.death_may_die.stories import pack_with

DOCS = Path(__file__).parents[4] / "docs"
SHARED, OWN = ((DOCS / page).read_text("utf-8") for page in ("packs.md", "death-may-die-packs.md"))
EXAMPLE = re.compile(r"```yaml\n# (\S+)\n(.*?)```\n\n((?:> [^\n]*\n)*)", re.DOTALL)


def test_every_example_is_tested():
    assert len(EXAMPLE.findall(SHARED + OWN)) == (SHARED + OWN).count("```yaml")


@pytest.mark.parametrize(("kind", "written", "quoted"), EXAMPLE.findall(SHARED))
def test_an_example_reads_as_the_page_says(kind, written, quoted):
    if kind == "effects":
        card = pack_with(mythos=written).cards["house/mythos/event"]
    else:
        card = pack_with(abilities=written).cards["house/charm"]

    printed = " ".join(paragraph.text for paragraph in rules_text(card))

    assert printed.split() == quoted.replace(">", "").split()


def test_the_whole_pack_plays_to_an_end(tmp_path):
    for name, written, _ in EXAMPLE.findall(OWN):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(written)
    state = eldertable.load("death-may-die", players=2, pack=tmp_path).new(seed=1)
    bot = eldertable.bot("random", seed=1)

    while state.result is None:
        seat = state.waiting[0]
        state.play(seat, bot.choose(state.seen_by(seat)))

    assert state.position.episode == "mill"


def test_no_word_of_the_language_is_missing():
    prose = EXAMPLE.sub("", SHARED + OWN).replace("```", "")
    listed = {
        slug(word)
        for code in re.findall(r"`([^`]+)`", prose)
        for word in (code, code.partition(":")[0])
    }
    forms = [*LANGUAGE.effects.values(), *LANGUAGE.abilities.values()]
    forms += [m for m in vars(cards).values() if isinstance(m, type) and issubclass(m, Model)]
    words = {key for form in forms for key in keys_of(form)}
    words |= {*LANGUAGE.windows, *LANGUAGE.bonuses, *LANGUAGE.occasions, *LANGUAGE.prohibitions}
    words |= {*LANGUAGE.periods, *filters.FILTERS, *filters.RANKINGS}
    in_plural = {word for word, term in nouns.COMMON.items() if slug(term.plural) in listed}
    words |= nouns.COMMON.keys() - in_plural

    assert {word for word in words if slug(word) not in listed} == set()
