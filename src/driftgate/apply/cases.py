"""Makes an execution into a required case, so that a failure seen in production does not ship twice."""

from typing import Any

import regex

from driftgate.access.roles import Member, Permission
from driftgate.apply.applying import apply
from driftgate.apply.outcome import AddedCase
from driftgate.errors import BadInput, Conflict, NotFound, did_you_mean
from driftgate.gate import added_cases, documents, versions
from driftgate.gate.views import Origin
from driftgate.guard import stored as guards
from driftgate.manifests.cases import Case, Check
from driftgate.manifests.documents import Kind, manifest, parse_documents
from driftgate.manifests.fields import Body, Items, Name, Text, Words
from driftgate.remedy.replays import as_case
from driftgate.store.transaction import Transaction
from driftgate.text import listed
from driftgate.traffic import executions

QUOTED_CHARS = 300


class NewCase(Body):
    """With neither `criteria` nor `checks`, the execution's answer is taken to be the mistake that must not recur."""

    execution_id: Text
    eval: Name | None = None
    name: Words | None = None
    criteria: Words | None = None
    checks: Items[Check] = ()


def add_case(tx: Transaction, member: Member, agent: str, new: NewCase) -> AddedCase:
    member.require(Permission.APPLY)
    versions.lock_gate(tx)
    execution = executions.stored(tx, agent, new.execution_id)
    eval, spec = _home(tx, agent, new.eval)
    cases: list[dict[str, object]] = spec.setdefault("dataset", {"cases": []})["cases"]
    name = new.name or f"from-{new.execution_id}"[:200]
    if any(case["name"] == name for case in cases):
        raise Conflict(f"Eval/{eval} already has a case named {name}.")
    given = {"name": name, "required": True, "criteria": new.criteria, "checks": new.checks}
    if not (new.criteria or new.checks):
        mistake = execution.output if execution.output and execution.output.strip() else None
        given |= {"checks": (_not_again(mistake),), "avoid": mistake if "judge" in spec else None}
    case: Case = as_case(tx, execution).model_copy(update=given)
    cases.append(case.plain())
    added_cases.remember(tx, eval, name, agent, execution.number)
    _apply(tx, member, eval, spec, f"made from the execution {new.execution_id}")
    return AddedCase(eval=eval, case=case.plain())


def write_case(tx: Transaction, member: Member, eval: str, case: dict[str, Any]) -> None:
    """`case` is as a manifest would spell it."""
    member.require(Permission.APPLY)
    versions.lock_gate(tx)
    old = documents.eval_spec(tx, eval)
    spec = old.plain()
    spec["dataset"]["cases"].append(case)
    _apply(tx, member, eval, spec, None)
    added_cases.remember(tx, eval, documents.eval_spec(tx, eval).cases[-1].name, old.target.name)


def remove_case(tx: Transaction, member: Member, eval: str, name: str, reason: str | None) -> None:
    member.require(Permission.OVERRULE)
    versions.lock_gate(tx)
    spec = documents.eval_spec(tx, eval)
    names = [case.name for case in spec.cases]
    if name not in names:
        raise NotFound(f"Eval/{eval} has no case named {name}.{did_you_mean(name, names)}")
    added_cases.forget(tx, eval, name)
    _apply(tx, member, eval, spec.with_cases([case for case in spec.cases if case.name != name]).plain(), reason)


def _home(tx: Transaction, agent: str, eval: str | None) -> tuple[str, dict[str, Any]]:
    """The Eval that gets the case. An Agent with none gets one, judged by its Guard's judge."""
    names = documents.names(tx, Kind.EVAL, agent)
    if eval is None and len(names) > 1:
        raise BadInput(f"{agent} has several Evals, so name one: {listed(names)}.")
    eval = eval or (names[0] if names else f"{agent}-regressions"[-100:])
    if eval in names:
        return eval, documents.eval_spec(tx, eval).plain()
    if names or documents.find(tx, Kind.EVAL, eval):
        raise BadInput(f"{agent} has no Eval named {eval}.{did_you_mean(eval, names)}")
    guard = guards.load(tx, agent)
    return eval, {"target": {"ref": f"Agent/{agent}"}} | ({"judge": {"model": guard.judge.plain()}} if guard else {})


def _not_again(mistake: str | None) -> Check:
    """It catches the very same answer with no judge. A longer answer that begins alike may well be right."""
    if mistake is None:
        return Check(regex=r"\S")
    text = mistake.strip()
    ending = r"\s*\Z" if len(text) <= QUOTED_CHARS else ""
    return Check.model_validate({"notRegex": rf"\A\s*{regex.escape(text[:QUOTED_CHARS], literal_spaces=True)}{ending}"})


def _apply(tx: Transaction, member: Member, eval: str, spec: dict[str, Any], reason: str | None) -> None:
    try:
        apply(tx, member, parse_documents([manifest(Kind.EVAL, eval, spec)]), reason, origin=Origin.PAGE)
    except BadInput as error:
        raise BadInput(f"Eval/{eval} would not be valid: {error}") from None
