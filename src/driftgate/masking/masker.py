"""Replaces each value that is found with a placeholder, such as `[email kqzrt]`.

The letters are a keyed hash of the value. So equal values get equal placeholders in any text and at any time, with no
table of values to keep, and whoever lacks the key cannot test a guess.
"""

import hmac
import re
import secrets
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from driftgate.errors import DriftgateError
from driftgate.masking import accounts, emails, keys, phones
from driftgate.masking.models import Finding, MaskKind

PATTERN_SECONDS = 0.25
"""What the patterns may take in one call, with `PATTERN_SECONDS_A_CHAR` more for each character."""
PATTERN_SECONDS_A_CHAR = 1e-6
WITHHELD = "[withheld: a masking pattern ran past its time limit]"

PATTERN_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,39}")
_LETTERS = "bcdfghjkmnpqrstvwxz"  # With no vowels, they spell no word.
_LETTER_COUNT = 5
PLACEHOLDER = re.compile(rf"\[{PATTERN_NAME.pattern} [{_LETTERS}]{{{_LETTER_COUNT}}}\]")
_KEPT = re.compile(rf"{PLACEHOLDER.pattern}|\[image [0-9a-f]{{32}}\]|{re.escape(WITHHELD)}")

_FINDERS: dict[MaskKind, Callable[[str], Iterator[Finding]]] = {
    MaskKind.KEY: keys.find,
    MaskKind.EMAIL: emails.find,
    MaskKind.IBAN: accounts.find_ibans,
    MaskKind.CARD: accounts.find_cards,
    MaskKind.PHONE: phones.find,
}

_ESCAPED_SPACE = re.compile(r"\\[nrt]")
_LOOKALIKES = {
    **dict.fromkeys([0xA0, 0x2007, 0x2009, 0x202F, 0x3000], " "),
    **dict.fromkeys(range(0x2010, 0x2014), "-"),
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
}


class MaskingTimeout(DriftgateError):
    code = "masking_timeout"


@dataclass(frozen=True, slots=True)
class Masker:
    kinds: Collection[MaskKind] = tuple(MaskKind)
    patterns: Mapping[str, str] = field(default_factory=dict)
    """Regular expressions, by the name that their placeholders get."""
    key: bytes = field(default_factory=secrets.token_bytes, repr=False)

    def mask(self, text: str) -> str:
        """Masks one text. If a pattern runs out of time, all of it is withheld."""
        try:
            return self.mask_together([text])[0]
        except MaskingTimeout:
            return WITHHELD

    def mask_together(self, texts: Sequence[str]) -> list[str]:
        """Masks the texts of one prompt. Raises MaskingTimeout.

        A number that one of them calls a phone number is masked in all.
        """
        timer = _PatternTimer.allowing_for(sum(map(len, texts)))
        findings = [self._find(text, timer) for text in texts]
        certain = {finding.value for found in findings for finding in found if finding.is_certain}
        return [self._replace(text, found, certain) for text, found in zip(texts, findings, strict=True)]

    def mask_json(self, value: Any) -> Any:
        """Masks the texts, keys and whole numbers in a JSON value. A number that is masked becomes text."""
        return self._mask_json(value, "", _PatternTimer.allowing_for(0))

    def _mask_json(self, value: Any, label: str, timer: "_PatternTimer") -> Any:
        if isinstance(value, Mapping):
            return {
                self._mask_json(key, "", timer): self._mask_json(each, f"{key}: ", timer) for key, each in value.items()
            }
        if isinstance(value, list | tuple):
            return [self._mask_json(each, label, timer) for each in value]
        if isinstance(value, bool) or not isinstance(value, str | int):
            return value

        text = str(value)
        timer.seconds_left += len(text) * PATTERN_SECONDS_A_CHAR
        try:
            found = self._find(text, timer, label[-phones.CHARS_BEFORE :])
        except MaskingTimeout:
            return WITHHELD

        masked = self._replace(text, found, {finding.value for finding in found if finding.is_certain})
        return value if masked == text else masked

    def _find(self, text: str, timer: "_PatternTimer", label: str = "") -> list[Finding]:
        """Lists what is to be masked. `label` is read as if it came before the text, as a JSON key does."""
        found = []
        plain = _plain(label + text)
        for kind, find in _FINDERS.items():
            if kind in self.kinds:
                found += [_moved_back(each, len(label)) for each in find(plain) if each.start >= len(label)]

        if self.patterns:
            for start, end in _between_placeholders(text):
                for name, pattern in self.patterns.items():
                    found += timer.find(name, pattern, text, start, end)
        return found

    def _replace(self, text: str, found: Sequence[Finding], certain: Collection[str]) -> str:
        """Where findings overlap, the first one's placeholder stands for all that they cover."""
        pieces = []
        done = 0
        for finding in sorted(found, key=lambda each: (each.start, -each.end)):
            if finding.value not in certain:
                continue
            if finding.start >= done:
                pieces += [text[done : finding.start], self._placeholder(finding)]
            done = max(done, finding.end)
        return "".join([*pieces, text[done:]])

    def _placeholder(self, finding: Finding) -> str:
        hashed = hmac.digest(self.key, f"{finding.name}:{finding.value}".encode(errors="replace"), "sha256")
        letters = "".join(_LETTERS[byte % len(_LETTERS)] for byte in hashed[:_LETTER_COUNT])
        return f"[{finding.name} {letters}]"


@dataclass(slots=True)
class _PatternTimer:
    """Runs users' patterns under one time limit."""

    seconds_left: float

    @classmethod
    def allowing_for(cls, chars: int) -> "_PatternTimer":
        return cls(PATTERN_SECONDS + chars * PATTERN_SECONDS_A_CHAR)

    def find(self, name: str, pattern: str, text: str, start: int, end: int) -> list[Finding]:
        import regex

        compiled = regex.compile(pattern)
        started = time.thread_time()
        try:
            # A negative timeout would mean none. `concurrent` lets other threads run meanwhile.
            matches = compiled.finditer(text, start, end, timeout=max(self.seconds_left, 1e-3), concurrent=True)
            return [Finding(match.start(), match.end(), name, match[0]) for match in matches if match[0]]
        except TimeoutError:
            raise MaskingTimeout(f"the masking pattern {name} ran past its time limit, so nothing was sent") from None
        finally:
            self.seconds_left -= time.thread_time() - started


def _plain(text: str) -> str:
    """Returns a text of the same length, with JSON's escaped line breaks and typographic characters made plain."""
    if not text.isascii():
        text = text.translate(_LOOKALIKES)
    return _ESCAPED_SPACE.sub("\n\n", text)


def _between_placeholders(text: str) -> Iterator[tuple[int, int]]:
    """Yields the stretches that a pattern may match, so that masking twice changes nothing and images stay."""
    start = 0
    for kept in _KEPT.finditer(text):
        yield start, kept.start()
        start = kept.end()
    yield start, len(text)


def _moved_back(finding: Finding, chars: int) -> Finding:
    return Finding(finding.start - chars, finding.end - chars, finding.name, finding.value, finding.is_certain)
