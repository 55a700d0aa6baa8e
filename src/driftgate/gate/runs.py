"""Starts runs and reads them back. A candidate's results are kept, so it cannot roll the dice twice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from driftgate.errors import NotFound
from driftgate.evals.results import Result
from driftgate.gate.documents import StoredEval
from driftgate.gate.views import Run, RunKind, RunStatus, Version
from driftgate.manifests.cases import Case
from driftgate.manifests.evals import EvalSpec
from driftgate.records import Page
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import results, run_results, runs
from driftgate.store.transaction import Job, Transaction, new_id
from driftgate.text import digest

_BRIEF = sa.select(*(column for column in runs.c if column.name not in ("cases", "established")))


@dataclass(frozen=True, slots=True)
class CaseKey:
    """`basis` is what was asked and who judged: enough to compare two versions. `content` is all that was graded."""

    basis: str
    content: str


def case_keys(spec: EvalSpec) -> Iterator[tuple[Case, CaseKey]]:
    shared = digest([spec.judge and spec.judge.plain(), spec.mocks.plain()])
    for case in spec.cases:
        plain = case.plain()
        plain.pop("required", None)
        checks = plain.pop("checks", None)
        basis = digest([shared, plain])
        yield case, CaseKey(basis, digest([basis, checks]))


def shelf(agent: str, snapshot_digest: str) -> str:
    """The prefix of every `kept_as` for this content of this Agent."""
    return digest([agent, snapshot_digest])


def kept_as(shelf: str, key: CaseKey, trial: int) -> str:
    return f"{shelf}{key.content}{trial}"


def on_shelf(shelf: str) -> sa.ColumnElement[bool]:
    return results.c.kept_as.between(f"{shelf}0", f"{shelf}z")


def release_results(tx: Transaction, version: Version) -> None:
    """Should the same content be a candidate again one day, the model may have moved, so it is measured afresh."""
    tx.execute(results.update().where(on_shelf(shelf(version.agent, version.digest))).values(kept_as=None))
    same = (runs.c.agent == version.agent) & (runs.c.snapshot_digest == version.digest)
    tx.execute(runs.update().where(same).values(keeps=False))


def start(
    tx: Transaction, kind: RunKind, version: Version, eval: StoredEval, member: str, *, add_trial: bool = False
) -> Run:
    """With `add_trial`, a candidate gets one more trial of each case, unless some still lack a result."""
    trials, established = eval.spec.trials, eval.established
    reused: Sequence[int] = ()
    if kind is not RunKind.CURRENT:
        same = (runs.c.agent == version.agent) & (runs.c.snapshot_digest == version.digest) & (runs.c.eval == eval.name)
        trials = max(trials, tx.value(sa.select(sa.func.max(runs.c.trials)).where(same, runs.c.keeps)) or 0)
        # Content that failed must still pass on the cases that were established then, whatever was published since.
        failed = sa.select(runs.c.established).where(same, runs.c.keeps, runs.c.status == RunStatus.FAILED)
        then = tx.value(failed.where(runs.c.created_at >= eval.curated_at).order_by(runs.c.position).limit(1))
        established = established & frozenset(then or established)
        prefix = shelf(version.agent, version.digest)
        kept = {
            row.kept_as: row.id for row in tx.rows(sa.select(results.c.kept_as, results.c.id).where(on_shelf(prefix)))
        }
        wanted = (kept_as(prefix, key, trial) for _, key in case_keys(eval.spec) for trial in range(trials))
        reused = [kept[name] for name in wanted if name in kept] if kept else ()
        if add_trial and len(reused) == trials * len(eval.spec.cases):
            trials += 1
    id = new_id("evl")
    row = {
        "id": id,
        "kind": kind,
        "agent": version.agent,
        "version": version.number,
        "snapshot_digest": version.digest,
        "eval": eval.name,
        "eval_digest": eval.digest,
        "established": sorted(established),
        "trials": trials,
        "keeps": kind is RunKind.CANDIDATE,
        "status": RunStatus.RUNNING,
        "planned": trials * len(eval.spec.cases),
        "reused": len(reused),
        "done": len(reused),
        "created_by": member,
        "created_at": tx.now,
    }
    tx.add(runs, [row])
    tx.add(run_results, [{"run_id": id, "result_id": result} for result in reused])
    tx.enqueue(Job.RUN, id)
    return get(tx, id)


def latest(tx: Transaction, version: Version, kind: RunKind | None = None) -> dict[str, Run]:
    """The version's newest run of each Eval."""
    mine = (runs.c.agent == version.agent) & (runs.c.version == version.number)
    of_kind = runs.c.kind == kind if kind else runs.c.kind != RunKind.PREVIEW
    newest = sa.select(sa.func.max(runs.c.position)).where(mine, of_kind).group_by(runs.c.eval)
    rows = tx.rows(_BRIEF.where(runs.c.position.in_(newest)).order_by(runs.c.eval))
    return {row.eval: Run.model_validate(row) for row in rows}


def stored(tx: Transaction, id: str) -> Any:
    if row := tx.row(runs.select().where(runs.c.id == id)):
        return row
    raise NotFound(f"There is no run {id}. `driftgate get runs` lists them.")


def get(tx: Transaction, id: str) -> Run:
    return Run.model_validate(stored(tx, id))


def list_runs(tx: Transaction, paging: Paging, agent: str | None = None, status: RunStatus | None = None) -> Page[Run]:
    query = _BRIEF.where(runs.c.agent == agent) if agent else _BRIEF
    query = query.where(runs.c.status == status) if status else query
    return read_page(tx, query, [runs.c.position], paging, Run.model_validate)


def outcomes(tx: Transaction, id: str) -> Counter[str]:
    """Of the trials that are done so far."""
    query = sa.select(results.c.outcome, sa.func.count()).join(run_results).where(run_results.c.run_id == id)
    return Counter(dict(tx.rows(query.group_by(results.c.outcome))))


def results_of(id: str, *, detail: bool) -> sa.Select[Any]:
    columns = (column for column in results.c if detail or column.name != "detail")
    return sa.select(*columns).join(run_results).where(run_results.c.run_id == id)


def list_results(tx: Transaction, id: str, paging: Paging, case: str | None = None) -> Page[Result]:
    stored(tx, id)
    query = results_of(id, detail=True)
    return read_page(
        tx, query.where(results.c.case == case) if case else query, [results.c.id], paging, Result.model_validate
    )
