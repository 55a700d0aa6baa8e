"""Runs an admin's patterns under a time limit that grows in line with the text."""

import time
from dataclasses import dataclass

from driftgate.masking.models import Finding, MaskingTimeout

SECONDS = 0.25
"""What the patterns may take for one prompt or execution, besides `SECONDS_A_CHAR` for each character."""
SECONDS_A_CHAR = 1e-6
LEAST_SECONDS = 0.005
"""What a text still gets after a slow one, so that only the slow one is withheld."""


@dataclass(slots=True)
class PatternTimer:
    seconds_left: float = SECONDS

    def allow_for(self, text: str) -> None:
        self.seconds_left = max(self.seconds_left, LEAST_SECONDS) + len(text) * SECONDS_A_CHAR

    def find(self, name: str, pattern: str, text: str, start: int, end: int) -> list[Finding]:
        """Finds each match between `start` and `end`. Raises MaskingTimeout.

        It counts this thread's own time, one search at a time, so that a busy server does not use the limit up.
        """
        import regex

        compiled = regex.compile(pattern)
        found = []
        while start < end:
            began = time.thread_time()
            try:
                if self.seconds_left <= 0:
                    raise TimeoutError
                match = compiled.search(text, start, end, timeout=self.seconds_left, concurrent=True)
            except TimeoutError:
                raise MaskingTimeout(f"the masking pattern {name} ran past its time limit") from None
            finally:
                self.seconds_left -= time.thread_time() - began

            if match is None:
                break
            if match[0]:
                found.append(Finding(match.start(), match.end(), name, match[0]))
            start = max(match.end(), start + 1)
        return found
