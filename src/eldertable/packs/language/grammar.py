"""The little English that rules text needs. Clauses are written to "you", in lower case."""

import re

_NOT_VERBS = {
    *("a", "all", "an", "each", "for", "if", "in", "it", "nothing", "that", "the", "this"),
    *("unless", "until", "you", "your"),
}
_IRREGULAR = {"have": "has", "are": "is", "may": "may", "cannot": "cannot", "carry": "carries"}
_YOU = re.compile(
    r"“.*?”|\b(?:(of|to|toward|from|with|against|attacks|than) )?(you|your|yours|yourself)\b"
)
_THEY = {"you": "they", "your": "their", "yours": "theirs", "yourself": "themselves"}
_ANY_PIECE = re.compile(r"\b(?:an enemy|each enemy|a token)\b")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return f"{capital(text)}."


def indefinite(name: str) -> str:
    return f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}"


def definite(name: str) -> str:
    """An author may have written the article already."""
    return f"the {name[4:] if name.lower().startswith('the ') else name}"


def is_command(clause: str) -> bool:
    """Whether it opens with a verb, so that it can follow "you may" or "to"."""
    first = clause.partition(" ")[0]
    return first.islower() and first not in _NOT_VERBS


def inflected(verb: str) -> str:
    return _IRREGULAR.get(verb) or verb + ("es" if verb.endswith(("ch", "sh", "s", "o")) else "s")


def theirs(clause: str) -> str:
    """The same words, said of somebody else. An author's own, in quotes, are left alone."""
    return _YOU.sub(
        lambda found: (
            f"{found[1]} {'them' if found[2] == 'you' else _THEY[found[2]]}"
            if found[1]
            else _THEY.get(found[2], found[0])
        ),
        clause,
    )


def said_of(subject: str, clause: str) -> str:
    """ "you have 1 reroll on your attacks" becomes "each ally has 1 reroll on their attacks"."""
    verb, space, rest = clause.removeprefix("you ").partition(" ")
    if is_command(verb) and verb.isalpha():
        return f"{subject} {inflected(verb)}{space}{theirs(rest)}"
    return f"for {subject}, {theirs(clause)}"


def involving(clause: str, piece: str, otherwise: str = "against {}") -> str:
    """Name the piece where the clause speaks of any enemy or token, or else add it."""
    named, found = _ANY_PIECE.subn(lambda _: piece, clause, count=1)
    return named if found else f"{clause} {otherwise.format(piece)}"
