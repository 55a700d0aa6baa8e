"""Searches folded text, so that a check reads a reply as a person does."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

import regex

from driftgate.manifests.patterns import search
from driftgate.runtime.folding import fold, fold_character

_PATTERN_PIECE = re.compile(r"\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]|\\.|.", re.DOTALL)
# Escapes by which a pattern names code points, carriage returns, or a class of the characters that are folded.
_NAMES_CODE_POINTS = re.compile(
    r"\\[xuUN]|\\r(?!\?)|\r|(?i:\\p\{\^?(?:ascii|c[cf]?|z[slp]?|p[ifd]|m[nce]?)\}|\[:\^?ascii:\])|\[\^? -~"
)


def contains(text: str, needle: str) -> bool:
    """Looks for `needle` in the folded text. One that is only marks, such as a curly quote, is looked for exactly."""
    is_only_marks = all(each.isspace() or (_has_lookalike(each) and not each.isalnum()) for each in needle)
    if is_only_marks and _has_lookalike(needle):
        return needle in text
    return fold(needle) in fold(text)


def find(pattern: str, text: str) -> "regex.Match[str] | None":
    """Searches the folded text, unless the pattern is about the very characters that folding would change."""
    folded = _fold_pattern(pattern)
    if folded is None:
        return search(pattern, text)
    return search(folded, fold(text))


def _has_lookalike(text: str) -> bool:
    return any(fold_character(character) != character for character in text)


@lru_cache(maxsize=1024)
def _fold_pattern(pattern: str) -> str | None:
    """Folds a pattern's literal characters. Returns None if it must read the text as it is."""
    if _NAMES_CODE_POINTS.search(pattern.replace("\\\\", "")):
        return None

    # With no letter or digit to match, a pattern that names a look-alike is about that character.
    without_flags = re.sub(r"\(\?[a-z]+\)", "", pattern)
    has_words = any(piece.isalpha() for piece in _PATTERN_PIECE.findall(without_flags)) or r"\d" in pattern

    folded = []
    for piece in _PATTERN_PIECE.findall(pattern):
        if not _has_lookalike(piece):
            folded.append(piece)
        elif piece.startswith("["):
            if not _lists_plain_forms(piece):
                return None
            folded.append(piece)
        elif has_words:
            folded.append(f"(?:{regex.escape(fold_character(piece[-1]))})")
        else:
            return None

    composed = unicodedata.normalize("NFC", "".join(folded))
    with suppress(regex.error):
        return regex.compile(composed).pattern
    return None


def _lists_plain_forms(character_class: str) -> bool:
    """Tells whether a class holds the plain form of each of its look-alikes, and so means the same on folded text."""
    lookalikes = filter(_has_lookalike, character_class)
    return all(len(plain) == 1 and plain in character_class[1:-1] for plain in map(fold_character, lookalikes))
