"""Turns one row of a dataset into cases, as a manifest would spell them."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from driftgate.manifests.chat_logs import ChatLog, is_chat_log, read_chat_log
from driftgate.manifests.checks import CHECK_KINDS, ValueType
from driftgate.manifests.columns import ColumnMapping, target_of
from driftgate.manifests.promptfoo import cases as promptfoo_cases
from driftgate.manifests.promptfoo import rows as promptfoo_rows
from driftgate.manifests.promptfoo.values import Untranslatable, plain_numbers
from driftgate.manifests.sheets import column_key
from driftgate.text import as_text, excerpt, parse_json

_JSON_FIELDS = ("variables", "checks", "mocks", "tags", "history")
_YES_OR_NO = dict.fromkeys(("true", "yes", "y", "x", "1"), True) | dict.fromkeys(("false", "no", "n", "0"), False)

# A cell of one of these kinds is JSON if it begins as that does, and is otherwise the short form, such as a name.
_JSON_OPENINGS = {
    ValueType.CALL: "{",
    ValueType.NUMBER: '{"',
    ValueType.LIKENESS: '{"',
    ValueType.TEXTS: "[",
    ValueType.CALLS: "[",
    ValueType.SCHEMA: "",
}

Case = dict[str, Any]


def cases_of(row: Mapping[str, Any], mapping: ColumnMapping, folder: Path) -> list[Case]:
    """Returns the row's case. Raises ValueError.

    A test of promptfoo's gives a case for each value in a list, and each may have a `description` to be named by.
    """
    mapped, rest = mapping.split(row)
    if "evaluators" in rest:
        refuse_evaluators(rest["evaluators"])

    if _is_promptfoo_test(rest):
        return _promptfoo_cases(rest, mapped, {}, mapping, folder)

    if any(map(promptfoo_rows.is_special, rest)):
        # promptfoo's `name` is a variable, and so is any title that is near one of ours.
        own = {title: cell for title, cell in rest.items() if _is_own_column(title)}
        test = promptfoo_rows.read_row({title: cell for title, cell in rest.items() if title not in own})
        return _promptfoo_cases(test, mapped, own, mapping, folder)

    return [_case(mapped, rest, mapping)]


def refuse_evaluators(evaluators: object) -> None:
    """Refuses the evaluators of a pydantic-evals dataset. Without them, its cases would test less than they did."""
    if not isinstance(evaluators, list) or not evaluators:
        return

    names = (next(iter(each), "") if isinstance(each, dict) else as_text(each) for each in evaluators)
    raise ValueError(
        f"its `evaluators` ({excerpt(', '.join(names), 100)}) are Python classes, which driftgate cannot run. Write "
        "them as checks or as a rubric, and then add `ignore: evaluators` to the dataset's `columns`"
    )


def _is_promptfoo_test(row: Mapping[str, Any]) -> bool:
    if is_chat_log(row.get("assert")):
        return True
    return isinstance(row.get("vars"), Mapping) and row.keys() <= {"vars", "description", "metadata", "options"}


def _is_own_column(title: str) -> bool:
    with suppress(ValueError):
        return target_of(title) not in (None, "name")
    return False


def _promptfoo_cases(
    test: Mapping[str, Any], mapped: Case, own: Mapping[str, Any], mapping: ColumnMapping, folder: Path
) -> list[Case]:
    """Returns the cases of a test, with the fields that `mapped` and the row's `own` columns give."""
    try:
        translated = promptfoo_cases.translate(plain_numbers(_with_mapped_variables(test, mapped, mapping)), folder)
    except Untranslatable as error:
        advice = "`driftgate convert` keeps the tests that it can, and lists the others"
        raise ValueError(f"this test of promptfoo's would change its meaning: {error}. {advice}") from None

    cases = []
    for each in translated:
        from_variables, variables = mapping.split(each.variables)
        mentions = as_text([each.checks, each.criteria])
        variables |= {name: value for name, value in each.variables.items() if name in mentions}

        case = _case(mapped | from_variables, own, mapping)
        case["variables"] = variables | case["variables"]
        case["checks"] += each.checks
        case["tags"] = dict(each.tags) | case.get("tags", {})
        case["criteria"] = "\n\n".join(filter(None, (case.get("criteria"), *each.criteria))) or None

        if not _is_empty(each.variables.get("input")):
            case.setdefault("input", as_text(each.variables["input"]))
        if each.description:
            case["description"] = each.description
        cases.append(case)
    return cases


def _with_mapped_variables(test: Mapping[str, Any], mapped: Case, mapping: ColumnMapping) -> dict[str, Any]:
    """Gives the test back the variables that `columns` took from it, since its assertions may insert them."""
    variables = test.get("vars") or {}
    if not isinstance(variables, Mapping):
        return dict(test)

    taken = {mapping.sources[target].removeprefix("vars."): value for target, value in mapped.items()}
    return {**test, "vars": taken | dict(variables)}


def _case(mapped: Mapping[str, Any], rest: Mapping[str, Any], mapping: ColumnMapping) -> Case:
    """Sorts the columns into a case's fields, checks, tags and variables."""
    fields = {target: value for target, value in mapped.items() if not _is_empty(value)}
    variables = {}
    for title, value in rest.items():
        target = _target_by_title(title, value, mapping)
        if target is None:
            variables[title] = value
        elif target in fields:
            raise ValueError(f"{target.removeprefix('check.')} is given twice")
        elif not _is_empty(value):
            fields[target] = value

    if "input" in mapping.sources:
        fields["input"] = _mapped_input(fields, variables, mapping.sources["input"])
    fields = {target: _value_of(target, value) for target, value in fields.items()}

    case = {target: value for target, value in fields.items() if "." not in target}
    if not isinstance(case.get("checks", []), list) or not isinstance(case.get("variables", {}), dict):
        raise ValueError("`checks` must be a list, and `variables` a mapping")

    checks = _below("check.", fields)
    case["checks"] = [{kind: checks[kind]} for kind in CHECK_KINDS if kind in checks] + case.get("checks", [])
    case["variables"] = variables | _below("variable.", fields) | case.get("variables", {})

    _add_tags(case, _below("tag.", fields))
    if "expected" in case:  # As a variable, it is the same as a column of that name.
        case["variables"]["expected"] = case.pop("expected")
    _add_conversation(case)
    return case


def _is_empty(value: object) -> bool:
    return value is None or value == ""


def _below(prefix: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    return {target.removeprefix(prefix): value for target, value in fields.items() if target.startswith(prefix)}


def _target_by_title(title: str, value: object, mapping: ColumnMapping) -> str | None:
    """Returns what a column that `columns` does not name holds, or None for a variable."""
    if title == "simulate" and isinstance(value, Mapping) and "instructions" in value:
        return title

    try:
        target = target_of(title)
    except ValueError:
        if column_key(title) == "inputs" and "input" in mapping.sources:  # It is then no misspelling.
            return None
        raise
    return None if target in mapping.sources else target


def _mapped_input(fields: Mapping[str, Any], variables: dict[str, Any], title: str) -> object:
    """Returns the input of a row. Some tools write `messages` in the rows that have more than a question."""
    given = fields.get("input")
    if given is None and is_chat_log(variables.get("messages")):
        return variables.pop("messages")
    if given is None and "simulate" not in fields:
        raise ValueError(f"the column {title!r} is empty here, so this row has no input. Each row must be a whole case")

    if isinstance(given, str) and given.startswith("[") and given[1:].lstrip().startswith("{"):
        return _parsed(title, given)
    return given


def _value_of(target: str, value: object) -> object:
    """Parses a cell's text into what its target takes."""
    if not isinstance(value, str):
        return value

    if target == "required":
        if value.casefold() not in _YES_OR_NO:
            raise ValueError(f"required is {value!r}; write true or false")
        return _YES_OR_NO[value.casefold()]

    kind = target.removeprefix("check.")
    if target in _JSON_FIELDS or (target in ("context", "images") and value.startswith('["')):
        return _parsed(target, value)
    if kind == target or value.startswith("{{"):
        return value

    value_type = CHECK_KINDS[kind].value_type
    if value_type in _JSON_OPENINGS and value.startswith(_JSON_OPENINGS[value_type]):
        return _parsed(kind, value)
    if value_type is ValueType.CALLS:
        return [name.strip() for name in value.split(",")]
    return value


def _parsed(name: str, cell: str) -> Any:
    try:
        return parse_json(cell)
    except ValueError as error:
        raise ValueError(f"{name} must be JSON: {error}") from None


def _add_tags(case: Case, columns: Mapping[str, Any]) -> None:
    if not isinstance(case.get("tags", {}), dict):
        raise ValueError("`tags` must be a mapping, such as {topic: billing}. For one column, write tag.NAME")

    for name, value in columns.items():
        text = as_text(value) if isinstance(value, bool) else value
        case["tags"] = {name: text} | case.get("tags", {})


def _add_conversation(case: Case) -> None:
    """Reads lists of messages. In `input`, the user's last message is the input, and an answer to it is expected."""
    earlier = ChatLog()
    if is_chat_log(case.get("history")):
        earlier = read_chat_log(case["history"])
        if earlier.images:
            raise ValueError("the history holds an image, and a case's history is only text")

    current = ChatLog()
    if is_chat_log(case.get("input")):
        current = read_chat_log(case["input"])
        _take_last_exchange(case, current)

    messages = earlier.messages + current.messages
    if messages:
        case["history"] = [{speaker: text} for speaker, text in messages]
    if current.images:
        case["images"] = current.images

    system = "\n\n".join(earlier.system + current.system)
    if system:
        case["variables"].setdefault("system", system)

    passages = earlier.context + current.context
    if passages:
        given = case.get("context", [])
        case["context"] = [*(given if isinstance(given, list) else [given]), *passages]


def _take_last_exchange(case: Case, log: ChatLog) -> None:
    answers = []
    while log.messages and log.messages[-1][0] == "agent":
        answers.append(log.messages.pop()[1])
    if not log.messages:
        raise ValueError("the input is a list of messages, and none of them is the user's")

    case["input"] = log.messages.pop()[1]
    if answers:
        has_expected = "expected" in map(column_key, case["variables"])
        case["variables"]["recorded_answer" if has_expected else "expected"] = "\n\n".join(reversed(answers))
