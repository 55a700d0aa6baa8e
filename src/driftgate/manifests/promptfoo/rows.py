"""Reads a row of promptfoo's CSV format, whose special columns begin with two underscores, as a test."""

import re
from collections.abc import Mapping
from typing import Any

from driftgate.manifests.promptfoo.values import FILE, is_javascript, is_python

_SPECIAL_COLUMN = re.compile(
    r"__(expected.*|prefix|suffix|description|providerOutput|metric|threshold|metadata:.+|config:.+)", re.IGNORECASE
)

# Every type must be known here, even one that has no counterpart. Any other text in a cell is an exact answer.
_TYPES = (
    r"i?contains(-all|-any|-json|-sql|-xml|-html)?|is-(json|sql|xml|html|refusal|valid-[a-z-]+)|equals|regex"
    r"|starts-with|similar(:(cosine|dot|euclidean))?|latency|cost|python|javascript|ruby|webhook|levenshtein|word-count"
    r"|bleu|gleu|meteor|rouge-[lns]|perplexity(-score)?|classifier|moderation|guardrails|finish-reason|pi|g-eval"
    r"|(llm|search|agent)-rubric|model-graded-[a-z]+|factuality|answer-relevance|conversation-relevance|skill-used"
    r"|context-(faithfulness|recall|relevance)|tool-call-f1|trace-[a-z-]+|trajectory:[a-z-]+|select-best|max-score"
)
_TYPED_CELL = re.compile(
    rf"(?P<type>(not-)?({_TYPES}|grade|fn|eval))(\((?P<threshold>\d+(\.\d+)?)\))?(:(?P<value>.*))?", re.DOTALL
)
_OLDER_NAMES = {"grade": "llm-rubric", "fn": "javascript", "eval": "javascript"}
_DEFAULT_THRESHOLDS = {"similar": 0.8, "cost": 0.75, "latency": 0.75}


def is_special(title: str) -> bool:
    return bool(_SPECIAL_COLUMN.fullmatch(title))


def read_row(row: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the test as a configuration would spell it. The columns that are not special are its variables."""
    test: dict[str, Any] = {"vars": {}, "assert": [], "options": {}, "metadata": {}}
    for title, cell in row.items():
        if not is_special(title):
            test["vars"][title] = cell
            continue

        field, _, key = title.removeprefix("__").partition(":")
        field = field.casefold()
        if cell in ("", None) or field == "metric":
            continue

        if field.startswith("expected"):
            test["assert"].append(_assertion(str(cell).strip()))
        elif field == "metadata":
            test["metadata"][key.removesuffix("[]")] = cell
        elif field in ("prefix", "suffix"):
            test["options"][field] = cell
        else:
            test[field] = cell
    return test


def _assertion(cell: str) -> dict[str, Any]:
    """Reads a cell such as `icontains: paris` or `similar(0.9): Hello`."""
    if cell.startswith(FILE) and is_javascript(cell):
        return {"type": "javascript", "value": cell}
    if cell.startswith(FILE) and is_python(cell):
        return {"type": "python", "value": cell}

    typed = _TYPED_CELL.fullmatch(cell)
    if typed is None or cell in _OLDER_NAMES:
        return {"type": "equals", "value": cell}

    kind = _OLDER_NAMES.get(typed["type"], typed["type"])
    threshold = float(typed["threshold"]) if typed["threshold"] else _DEFAULT_THRESHOLDS.get(kind)
    return {"type": kind, "value": typed["value"] and typed["value"].strip(), "threshold": threshold}
