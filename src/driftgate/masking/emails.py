"""Finds email addresses."""

import re
from collections.abc import Iterator

from driftgate.masking.models import Finding, MaskKind

MAX_LOCAL_PART = 64

# Latin, Greek and Cyrillic. A script that has no spaces would take the words around an address with it.
_LETTERS = "A-Za-z\u00c0-\u024f\u0370-\u04ff"
_LABEL = rf"[{_LETTERS}0-9-]{{1,63}}"
_AT_DOMAIN = re.compile(rf"(?:@|%40|\\u0040)((?:{_LABEL}\.){{1,8}}[{_LETTERS}]{{2,24}})")
_LOCAL_PART_BACKWARDS = re.compile(rf"[{_LETTERS}0-9_.%+'\\-]+")

_FILE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".js", ".css", ".json", ".service")
_MATRIX_PRODUCTS = ("self.", "np.", "torch.")


def find(text: str) -> Iterator[Finding]:
    """Looks for each `@` with a domain, and reads backwards from there, so that no text is scanned twice."""
    for match in _AT_DOMAIN.finditer(text):
        before = text[max(0, match.start() - MAX_LOCAL_PART) : match.start()]
        backwards = _LOCAL_PART_BACKWARDS.match(before[::-1])
        if backwards is None:
            continue

        local_part = backwards[0][::-1].lstrip(".'+-")
        domain = match[1].lower()
        if local_part and not _is_code(local_part, domain):
            yield Finding(
                match.start() - len(local_part), match.end(), MaskKind.EMAIL, f"{local_part.lower()}@{domain}"
            )


def _is_code(local_part: str, domain: str) -> bool:
    """Recognises `git@github.com`, `logo@2x.png` and `x@self.weight`."""
    return local_part == "git" or domain.endswith(_FILE_ENDINGS) or domain.startswith(_MATRIX_PRODUCTS)
