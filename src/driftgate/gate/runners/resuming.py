"""Lets a preview of a local target go on from the results of one that was broken off."""

import sqlalchemy as sa

from driftgate.evals.models import Outcome
from driftgate.gate import runs
from driftgate.gate.models import RunKind, RunStatus
from driftgate.store import tables
from driftgate.store.tables import results, run_results
from driftgate.store.transaction import Transaction


def resume(tx: Transaction, run_id: str) -> None:
    """Gives a new preview the results of its member's last one of the same content, if that reached no verdict."""
    run = runs.stored(tx, run_id)
    earlier = tables.runs.c
    same = sa.select(earlier.id, earlier.status).where(
        earlier.kind == RunKind.PREVIEW,
        earlier.agent == run.agent,
        earlier.snapshot_digest == run.snapshot_digest,
        earlier.eval_digest == run.eval_digest,
        earlier.created_by == run.created_by,
        earlier.id != run.id,
    )
    last_id, status = tx.first_tuple(same.order_by(earlier.position.desc()).limit(1)) or (None, None)
    if status not in (RunStatus.ERROR, RunStatus.RUNNING):
        return

    done = runs.finished_trials(tx, run.id)
    query = (
        sa.select(results.c.id, results.c.case, results.c.trial)
        .join(run_results)
        .where(run_results.c.run_id == last_id, results.c.outcome != Outcome.ERRORED, results.c.trial < run.trials)
    )
    reused = [id for id, case, trial in tx.tuples(query) if (case, trial) not in done]

    runs.link_results(tx, run.id, reused)
    counts = {"reused": run.reused + len(reused), "done": run.done + len(reused)}
    tx.execute(tables.runs.update().where(earlier.id == run.id).values(counts))
