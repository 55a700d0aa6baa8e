"""Stores the feedback and the labels that come with a batch of executions, as an import sends them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.errors import Forbidden, NotFound
from driftgate.manifests.fields import Name, Spec, Text
from driftgate.store.tables import feedback, labels
from driftgate.store.transaction import Transaction
from driftgate.traffic import executions
from driftgate.traffic.executions import filters
from driftgate.traffic.feedback import Rating


class PastRating(Spec):
    """What was thought of an execution of this batch, or of an earlier one."""

    agent: Name
    execution_id: Text
    feedback: Rating | None = None
    """The end user's. It gives way to any that the execution has, and is no signal to a Guard."""
    label: Literal["good", "bad"] | None = None
    """The sender's own, which needs a role that may label."""


def store(tx: Transaction, member: Member, ratings: Sequence[PastRating]) -> None:
    """Stores the ratings. Sending them again changes nothing."""
    if any(rating.label for rating in ratings) and not member.may(Permission.SUPERVISE):
        raise Forbidden(f"{member.name} ({member.role}) may not label executions. Use a member's token.")

    by_agent: defaultdict[str, list[PastRating]] = defaultdict(list)
    for rating in ratings:
        by_agent[rating.agent].append(rating)

    for agent in sorted(by_agent):
        numbers = _numbers(tx, agent, {rating.execution_id for rating in by_agent[agent]})
        rated = [(numbers[rating.execution_id], rating) for rating in by_agent[agent]]
        _add_feedback(tx, member, agent, {number: each.feedback for number, each in rated if each.feedback})
        _set_labels(tx, member, agent, {number: each.label for number, each in rated if each.label})


def _numbers(tx: Transaction, agent: str, ids: set[str]) -> dict[str, int]:
    numbers = {key.id: key.number for key in executions.keys(tx, filters.with_ids(agent, ids))}
    missing = ids - numbers.keys()
    if missing:
        raise NotFound(f"{agent} has no execution {min(missing)}.")
    return numbers


def _add_feedback(tx: Transaction, member: Member, agent: str, given: dict[int, Rating]) -> None:
    if not given:
        return

    shared = {"agent": agent, "member": member.name, "time": tx.now}
    rows = [shared | {"number": number, "rating": rating} for number, rating in given.items()]
    tx.execute(tx.upsert(feedback).on_conflict_do_nothing(), rows)


def _set_labels(tx: Transaction, member: Member, agent: str, given: Mapping[int, str]) -> None:
    if not given:
        return

    own = (labels.c.agent == agent) & (labels.c.member == member.name) & labels.c.number.in_(given)
    before = {row.number: "good" if row.good else "bad" for row in tx.rows(labels.select().where(own))}
    changed = {number: label for number, label in given.items() if before.get(number) != label}
    if not changed:
        return

    shared = {"agent": agent, "member": member.name, "time": tx.now}
    rows = [shared | {"number": number, "good": label == "good"} for number, label in changed.items()]
    insert = tx.upsert(labels)
    latest = {"good": insert.excluded.good, "time": insert.excluded.time}
    tx.execute(insert.on_conflict_do_update(index_elements=list(labels.primary_key), set_=latest), rows)
    audit.record(tx, member.name, "label", f"Agent/{agent}", after={"imported": len(changed)})
