"""Lays out and checks a map that is still being drawn, apart from the rest of its episode."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from pydantic import ValidationError

from eldertable.games.death_may_die.cards.layout import lay_out
from eldertable.games.death_may_die.cards.models import (
    CULTIST,
    FIRE,
    MAX_SPACES,
    Background,
    EnemyKind,
    Space,
    TokenKind,
)
from eldertable.games.death_may_die.cards.pairing import GATES, MapGraph
from eldertable.games.death_may_die.pack import nouns
from eldertable.games.death_may_die.pack.checks import map_errors
from eldertable.games.death_may_die.pack.language import LANGUAGE, NAMES
from eldertable.games.death_may_die.view.components import role_of
from eldertable.kernel.errors import quoted
from eldertable.packs.art.casting import cast
from eldertable.packs.language.grammar import plural_of
from eldertable.packs.language.terms import Names, Noun, Ref
from eldertable.packs.model import Card, Model, as_list, spelling
from eldertable.packs.problems import limit_suggestions
from eldertable.packs.reading.messages import explain
from eldertable.packs.tools.map_sketch import MapSketch, SketchedSpace

M = TypeVar("M", bound=Model)

_MOST_KINDS = 200


def sketch_map(episode: dict[str, Any]) -> MapSketch:
    written = as_list(episode.get("spaces"))
    if len(written) > MAX_SPACES:
        raise ValueError(f"A map has at most {MAX_SPACES} spaces.")
    problems: dict[int | None, list[str]] = defaultdict(list)
    with limit_suggestions():
        pieces = _pieces(episode)
        own = {spelling(piece.name): _noun(piece) for piece in pieces}
        others = NAMES.adding({word: own[word] for word in own if word not in NAMES.terms})
        spaces = [
            _sound_part(Space, space, problems[number], name=f"Space {number + 1}")
            for number, space in enumerate(written)
        ]
        names = _name(spaces, others, problems)
        spaces = [_linked(space, names, problems[number]) for number, space in enumerate(spaces)]
        if "background" in episode:
            _sound_part(Background, episode["background"], problems[None], picture="none")

    lacks: list[str] = [
        colour for colour in GATES if not any(colour in space.gate for space in spaces)
    ]
    for trail, cause in map_errors(spaces, ()):
        problems[int(trail[1]) if trail[1:] else None].append(cause)
    start = next((ref.id for ref in _known([Ref(str(episode.get("start") or ""))], names, [])), "")
    reached = MapGraph(spaces).distance.get(start)
    rooms = lay_out(spaces, start if reached else spaces[0].id) if spaces else {}
    for number, card in enumerate((*spaces, *pieces)):
        card.note(key=str(number))
    art = cast((*spaces, *pieces), role_of)
    return MapSketch(
        spaces=[
            SketchedSpace(
                rooms[space.id].at,
                rooms[space.id].size,
                art[space.key],
                not reached or space.id in reached,
                problems[number],
            )
            for number, space in enumerate(spaces)
        ],
        pieces={piece.name: art[piece.key] for piece in pieces},
        lacks=["start"] * (not reached) + lacks,
        problems=problems[None],
        reserved=sorted(others.terms),
    )


def _sound_part(model: type[M], written: Any, problems: list[str], **stand_ins: str) -> M:
    """What is written, less each key that has a problem."""
    try:
        return model.model_validate(written)
    except ValidationError as failure:
        problems += [cause for _, cause in explain(failure, model, LANGUAGE)]
        faulty = {key for error in failure.errors() for key in error["loc"][:1]}
    sound = {key: written[key] for key in written if key not in faulty} if faulty else {}
    return model.model_validate(stand_ins | sound)


def _pieces(episode: dict[str, Any]) -> list[Card]:
    """Enough of each kind of piece to name and draw it. Its own form shows its problems."""
    pieces: list[Card] = [
        EnemyKind.model_construct(name=CULTIST.title(), icon=CULTIST),
        TokenKind.model_construct(name=FIRE.title(), icon=FIRE),
    ]
    for key, kind in (("monsters", EnemyKind), ("tokens", TokenKind)):
        unwritten: dict[str, Any] = {
            n: None for n, f in kind.model_fields.items() if f.is_required()
        }
        for written in as_list(episode.get(key))[:_MOST_KINDS]:
            if isinstance(written, dict) and written.get("name"):
                card = _sound_part(_Piece, written, [], name="Unnamed")
                pieces.append(kind.model_construct(**unwritten | dict(card)))
    return pieces


class _Piece(Card, extra="ignore"):
    plural: str = ""
    figure: bool = False


def _noun(piece: Card) -> Noun:
    sort = "token" if isinstance(piece, TokenKind) else "enemy"
    plural = getattr(piece, "plural", "") or plural_of(piece.name)
    return Noun(piece.name, sort, lambda *_: (), plural, piece.id)


def _name(spaces: list[Space], others: Names, problems: dict[int | None, list[str]]) -> Names:
    """Spaces are numbered, so that one whose name is taken can still be drawn."""
    terms: dict[str, Any] = {}
    for number, space in enumerate(spaces):
        space.note(id=f"space {number}")
        if spelling(space.name) in terms or spelling(space.name) in others.terms:
            problems[number].append(f"{quoted(space.name)} already means something else here.")
        else:
            terms |= nouns.for_space(space)
    return others.adding(terms)


def _linked(space: Space, names: Names, problems: list[str]) -> Space:
    to, holds = _known(space.to, names, problems), _known(space.holds, names, problems)
    return space.model_copy(update={"to": tuple(to), "holds": tuple(holds)})


def _known(refs: Iterable[Ref], names: Names, problems: list[str]) -> Iterator[Ref]:
    for ref in refs:
        try:
            ref.link(names)
        except ValueError as error:
            problems.append(str(error))
        else:
            yield ref
