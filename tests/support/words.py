"""What any text for players must be like."""

import re

SENTENCE = re.compile(r"\S.*[.?!][\"”)]?")
LEFTOVER_CODE = re.compile(r"[{}_]|\bNone\b(?! of)|\w\(")


def check_words(text):
    assert text.strip()
    assert not LEFTOVER_CODE.search(text)


def check_sentence(text):
    check_words(text)
    assert SENTENCE.fullmatch(text)
