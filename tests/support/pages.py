"""Checks for the pages on packs."""

import re
from pathlib import Path

import eldertable
from eldertable.packs.language import keys_of
from eldertable.packs.model import Model, slug

EXAMPLE = re.compile(r"```yaml\n# (\S+)\n(.*?)```\n\n((?:> [^\n]*\n)*)", re.DOTALL)
"""Its first line names a file or a kind of part, and its rules text may be quoted below it."""


def page(name):
    return (Path(__file__).parents[2] / "docs" / name).read_text("utf-8")


def played_out(game, text, folder):
    """The end of a random game on the pack that a page's files make up."""
    for name, written, _ in EXAMPLE.findall(text):
        if name.endswith(".yaml"):
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(written)
    state = eldertable.load(game, players=2, pack=folder).new(seed=1)
    bot = eldertable.bot("random", seed=1)
    while state.result is None:
        seat = state.waiting[0]
        state.play(seat, bot.choose(state.seen_by(seat)))
    return state


def missing_words(text, language, cards, terms, *others):
    """The words of a game's packs that stand in no `code` outside the examples."""
    prose = EXAMPLE.sub("", text).replace("```", "")
    listed = {
        slug(word)
        for code in re.findall(r"`([^`]+)`", prose)
        for word in (code, code.partition(":")[0])
    }
    forms = [*language.effects.values(), *language.abilities.values()]
    forms += [m for m in vars(cards).values() if isinstance(m, type) and issubclass(m, Model)]
    words = {key for form in forms for key in keys_of(form)}
    words |= {*language.windows, *language.bonuses, *language.occasions, *language.prohibitions}
    words |= {*language.periods, *others}
    # Any one spelling of a noun will do.
    named = [term for word, term in terms.items() if listed & {word, slug(term.plural)}]
    words |= {word for word, term in terms.items() if term not in named}
    return {word for word in words if slug(word) not in listed}
