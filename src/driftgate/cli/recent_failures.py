"""Remembers which cases failed in local runs, so that `test --fail-fast` can try them first.

It is a cache, which decides only their order. So a file that cannot be read or written is no error. It holds digests,
since a case's name is made from its input.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs

from driftgate.evals.local import LocalEval
from driftgate.evals.models import Outcome
from driftgate.evals.report import CaseReport
from driftgate.text import digest


def recall(eval: LocalEval) -> set[str]:
    """Returns the names of the cases that failed when they last had a result."""
    try:
        digests = set(_path(eval).read_text(encoding="ascii").split())
    except (OSError, ValueError):
        return set()
    return {case.name for case in eval.spec.cases if digest(case.name) in digests}


def remember(eval: LocalEval, cases: Sequence[CaseReport]) -> None:
    before = recall(eval)
    passed = {case.name for case in cases if case.outcome is Outcome.PASSED}
    failed = {case.name for case in cases if case.outcome is Outcome.FAILED}

    now = (before - passed) | failed
    if now == before:
        return

    path = _path(eval)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(map(digest, now)), encoding="ascii")


def _path(eval: LocalEval) -> Path:
    return platformdirs.user_cache_path("driftgate") / "failures" / digest([eval.spec.target.name, eval.name])
