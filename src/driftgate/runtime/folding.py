"""Folds characters that a reader cannot tell apart into one form. The SDK shares it, so it needs no library."""

import re
import unicodedata
from functools import lru_cache

_PUNCTUATION = {
    "'": "\u2018\u2019\u201a\u201b\u2032\u02b9\u02bc\u00b4",  # Single quotes, a prime and apostrophes.
    '"': "\u201c\u201d\u201e\u201f\u2033\u02ba",
    "-": "\u2010\u2011\u2012\u2013\u2212",  # Hyphens, the en dash and the minus sign. An em dash looks different.
    "\n": "\x85\u2028\u2029",
}
_PLAIN = {variant: plain for plain, variants in _PUNCTUATION.items() for variant in variants}
# Unicode's property Default_Ignorable_Code_Point, which `re` does not know by name.
_INVISIBLE = re.compile(
    r"[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f"
    r"\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Unicode's compatibility forms include these, which look different and may mean something else: 10² is not 102.
_VISIBLY_DIFFERENT = ("<super>", "<sub>", "<fraction>", "<circle>", "<square>", "<vertical>")


def fold(text: str) -> str:
    """Returns the text with straight quotes, plain spaces and hyphens, composed accents and nothing invisible."""
    text = text.replace("\r\n", "\n")
    if text.isascii():
        return text

    table = {ord(character): fold_character(character) for character in set(text)}
    return unicodedata.normalize("NFC", text.translate(table))


@lru_cache(maxsize=8192)
def fold_character(character: str) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    if _INVISIBLE.match(character):
        return ""
    if unicodedata.decomposition(character).startswith(_VISIBLY_DIFFERENT):
        return character
    return "".join(_PLAIN.get(part, part) for part in unicodedata.normalize("NFKC", character))
