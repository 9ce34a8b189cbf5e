"""The little English that rules text needs. Clauses are written to "you", in lower case."""

import re
import unicodedata
from functools import lru_cache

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

_YOUR_THING = re.compile(r"your (\w+(?: \w+)??) (?=(?:holds|draws|may|is|are) )")
_ARTICLE = re.compile(r"(?:the|an?) (?=\S)", re.I)
_VOWEL_SOUND = re.compile(
    r"(?i:(?!eu|ewe|one\b|once|uni(?![dmn])|u[rst][aeiou])[aeiou]|hour|heir|hono|hones)"
    r"|8|1[18](?!\d)|[FHLMNRSX](?:-|[A-Z]?\b)"
)
_NUMBERS = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|"
    "(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_PROPER = re.compile(
    "|".join(
        (
            # Room 7, Platform B, Ward IV, Berth Nine: but the Hall of the Nine, and the Deep One.
            rf"^(?!.*\b(?:of|the)\b).*[ -](?:\S*\d\w?|[A-Z]|[IVX]+|(?i:(?!one$)(?:{_NUMBERS})))$",
            r"(?i:^(?:room|berth|cell|ward|platform|pier|deck|cabin|level|floor|gate|car) one$)",
            r"^(?:[A-Z]?\d+[A-Za-z]?|[A-Z])(?: |$)",  # 221b Harbour Row, B Deck
            r"^(?:(?! of ).)*\w['\u2019]s\b",  # Hester's Room
            r"(?i: (?:street|road|avenue)$|^(?:(?:up|down)stairs|(?:in|out)side|home)$)",
            r"(?i:^(?:your|my|our|their|st|saint|mr|mrs|miss|dr|mount|la|le|les|el|der|das)\.? )",
        )
    )
)
_COMPLEMENT = re.compile(r"( (?:of|from|in|with) )")
_PLURALS = [
    (re.compile(ending), plural)
    for ending, plural in (
        (r"(?<![Hh]u)(?<![Ss]ha)(?<![Tt]alis)(?<!Ger)(?<!Ro)(?<!Otto)([Mm])an$", r"\1en"),
        (r"([Cc]hild)$", r"\1ren"),
        (r"([Ww]ol|[Tt]hie|[Ll]ea|[Ss]hel|[Kk]ni)fe?$", r"\1ves"),
        (r"([Tt])ooth$", r"\1eeth"),
        (r"(?<![Ll]en)(?<![aious])(s)$", r"\1"),  # Fumes, Spectacles
    )
]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return f"{capital(text)}."


def indefinite(name: str) -> str:
    """ "a Ghoul", "an Hourglass", "a Unicorn". A name that has its article keeps it."""
    if article := _ARTICLE.match(name):
        return article[0].lower() + name[article.end() :]
    return f"{'an' if _VOWEL_SOUND.match(unicodedata.normalize('NFD', name)) else 'a'} {name}"


@lru_cache(maxsize=1024)
def definite(name: str) -> str:
    """ "the Attic", but "Room 7" and "Hester's Room". An author who writes "The" gets it."""
    if _ARTICLE.match(name):
        return indefinite(name)
    return name if _PROPER.search(name) or not _in_latin_letters(name) else f"the {name}"


def bare(name: str) -> str:
    """Without its article, to follow a number or "each"."""
    return name[4:] if name.lower().startswith("the ") else name


def _in_latin_letters(name: str) -> bool:
    return all("LATIN" in unicodedata.name(letter, "") for letter in name if letter.isalpha())


def regular_plural(name: str) -> str:
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return f"{name[:-1]}ies"
    return f"{name}es" if name.endswith(("s", "x", "ch", "sh")) else f"{name}s"


def plural_of(name: str) -> str:
    """ "Ghouls", "Watchmen", "Hounds of the Moor"."""
    if not _in_latin_letters(name):
        return name
    head, *rest = _COMPLEMENT.split(name, maxsplit=1)
    for ending, plural in _PLURALS:
        if ending.search(head):
            return "".join([ending.sub(plural, head), *rest])
    return "".join([regular_plural(head), *rest])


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
    if verb == "cannot" and subject.startswith("each "):
        return f"no {subject.removeprefix('each ')} can {theirs(rest)}"
    if owned := _YOUR_THING.match(clause):
        return f"the {owned[1]} of {subject} {theirs(clause[owned.end() :])}"
    if is_command(verb) and verb.isalpha():
        return f"{subject} {inflected(verb)}{space}{theirs(rest)}"
    return f"for {subject}, {theirs(clause)}"


def involving(clause: str, piece: str, otherwise: str = "against {}") -> str:
    """Name the piece where the clause speaks of any enemy or token, or else add it."""
    named, found = _ANY_PIECE.subn(lambda _: piece, clause, count=1)
    return named if found else f"{clause} {otherwise.format(piece)}"
