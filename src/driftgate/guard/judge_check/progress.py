"""Hands a judge check's job the scores that it still lacks, stores them, and ends the check."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from driftgate.access import audit
from driftgate.access.roles import Member, Permission
from driftgate.evals.models import TrialDetail
from driftgate.gate import masking
from driftgate.guard.judge_check.models import CheckReport, CheckSetup, CheckStatus, Judge
from driftgate.guard.judge_check.report import report, stored
from driftgate.guard.models import ScoreStatus
from driftgate.guard.scoring import Pick, ScoredPick, sections_of
from driftgate.judge.evidence import Section, conversation_sections
from driftgate.manifests.agents import Snapshot
from driftgate.store import contents
from driftgate.store.tables import judge_check_scores, judge_checks, results, runs
from driftgate.store.tables.review import JudgeCheckScoreRow
from driftgate.store.transaction import Transaction
from driftgate.traffic import executions
from driftgate.traffic.executions import filters

_IS_PENDING = judge_check_scores.c.status == ScoreStatus.PENDING
_IS_RUNNING = judge_checks.c.status == CheckStatus.RUNNING


@dataclass(frozen=True, slots=True)
class Plan:
    agent: str
    judges: Sequence[Judge]
    pending: Sequence[JudgeCheckScoreRow]


@dataclass(frozen=True, slots=True)
class Outcome:
    """A judge's reply about one answer, and what it cost."""

    scored: ScoredPick
    tokens: int
    cost: float | None


def plan(tx: Transaction, id: str) -> Plan | None:
    """Returns what is left to do, or None if the check has ended."""
    check = tx.row(judge_checks.select().where(judge_checks.c.id == id, _IS_RUNNING))
    if check is None:
        return None

    query = judge_check_scores.select().where(judge_check_scores.c.check_id == id, _IS_PENDING)
    pending = tx.rows(query.order_by(judge_check_scores.c.id))
    return Plan(check.agent, CheckSetup.model_validate(check.setup).judges, pending)


def pick(tx: Transaction, row: JudgeCheckScoreRow, judge: Judge) -> Pick | None:
    """Returns what the judge is shown, which never includes the label. None if that text has gone since the start."""
    if row.number is None:
        sections = list(_result_sections(tx, row.result_id))
    else:
        found = executions.rows(tx, filters.with_number(row.agent, row.number) & filters.HAS_TEXT)
        sections = [section for execution in found for section in sections_of(tx, execution)]

    if not sections:
        return None
    return Pick(row.id, row.number or 0, 0, judge.model, judge.criteria, sections, masking.masker_of(tx, row.agent))


def _result_sections(tx: Transaction, result_id: int | None) -> Iterator[Section]:
    query = sa.select(runs.c.snapshot_digest, results.c.detail).join_from(results, runs)
    for digest, stored_detail in tx.tuples(query.where(results.c.id == result_id)):
        instructions = contents.get(tx, Snapshot, digest).agent.instructions
        if instructions:
            yield "instructions", instructions

        detail = TrialDetail.model_validate(stored_detail)
        for passage in detail.context:
            yield "context", passage
        yield from conversation_sections(detail.transcript)


def save(tx: Transaction, id: str, outcomes: Sequence[Outcome]) -> str | None:
    """Stores scores, and says so if the check was stopped meanwhile.

    Erasure and retention delete a pending score, so a reason that comes after them has no row to go into.
    """
    for outcome in outcomes:
        scored = outcome.scored
        status = ScoreStatus.ERROR if scored.score is None else ScoreStatus.SCORED
        update = judge_check_scores.update().where(judge_check_scores.c.id == scored.score_id, _IS_PENDING)
        tx.execute(
            update.values(
                status=status, score=scored.score, reason=scored.reason, tokens=outcome.tokens, cost=outcome.cost
            )
        )

    is_running = tx.value(sa.select(sa.exists().where(judge_checks.c.id == id, _IS_RUNNING)))
    return None if is_running else "it was stopped"


def finish(tx: Transaction, id: str, stop_reason: str | None) -> None:
    """Ends a check that is running. With a reason it ends in error, and gives no figures."""
    status = CheckStatus.ERROR if stop_reason else CheckStatus.DONE
    update = judge_checks.update().where(judge_checks.c.id == id, _IS_RUNNING)
    tx.execute(update.values(status=status, stop_reason=stop_reason, finished_at=tx.now))


def stop(tx: Transaction, member: Member, agent: str, id: str) -> CheckReport:
    """Stops a check, unless it has ended."""
    member.require(Permission.APPLY)
    if stored(tx, agent, id).status == CheckStatus.RUNNING:
        finish(tx, id, f"{member.name} stopped it")
        audit.record(tx, member.name, "stop judge check", f"Agent/{agent}", after={"check": id})
    return report(tx, agent, id)
