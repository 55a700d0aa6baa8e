"""Divides each queue into lanes, by the outside servers that a job waits for.

A lane has slots of its own, and a queue has no limit but those of its lanes. So a judge, a tool or a webhook that hangs
holds up only the jobs that need it too.
"""

import sqlalchemy as sa

from driftgate.store.tables import (
    approvals,
    bakeoffs,
    contents,
    deliveries,
    guards,
    judge_checks,
    refinements,
    runs,
    stages,
    surveys,
)
from driftgate.store.transaction import Job
from driftgate.text import digest


def lane_of(connection: sa.Connection, job: Job, subject: str) -> str:
    """Names the lane of a job whose subject is already stored. The name is a digest, as an address may be secret."""
    return digest(_waits_for(connection, job, subject))


def _waits_for(connection: sa.Connection, job: Job, subject: str) -> object:
    """Returns a JSON value that is equal for jobs which call the same servers."""
    query: sa.Executable
    match job:
        case Job.RUN:
            return _models_of_run(connection, subject)
        case Job.BAKEOFF:
            return _models_of_bakeoff(connection, subject)
        case Job.REPLAY:
            return _models_of_replay(connection, subject)
        case Job.CANARY:
            settings = connection.scalar(sa.select(stages.c.settings).where(stages.c.id == subject))
            return settings and settings["judge"]
        case Job.JUDGE_CHECK:
            setup = connection.scalar(sa.select(judge_checks.c.setup).where(judge_checks.c.id == subject))
            return setup and [judge["model"] for judge in setup["judges"]]
        case Job.SURVEY:
            setup = connection.scalar(sa.select(surveys.c.setup).where(surveys.c.id == subject))
            return setup and setup["judge"]
        case Job.SCORE:
            query = sa.select(guards.c.judge).where(guards.c.agent == subject)
        case Job.REFINE:
            query = sa.select(refinements.c.agent).where(refinements.c.id == subject)
        case Job.APPROVED_CALL:
            query = sa.select(approvals.c.agent, approvals.c.function).where(approvals.c.id == subject)
        case Job.DELIVER:
            query = sa.select(deliveries.c.channel, deliveries.c.address).where(deliveries.c.id == subject)

    return [list(row) for row in connection.execute(query)]


def _models_of_run(connection: sa.Connection, run_id: str) -> object:
    run = connection.execute(sa.select(runs.c.snapshot_digest, runs.c.eval_digest).where(runs.c.id == run_id)).first()
    if run is None:
        return None

    judge = connection.execute(_body_of(run.eval_digest)).scalar_one().get("judge") or {}
    return [_model_or_endpoint(connection, run.snapshot_digest), judge.get("model")]


def _models_of_bakeoff(connection: sa.Connection, bakeoff_id: str) -> object:
    setup = connection.scalar(sa.select(bakeoffs.c.setup).where(bakeoffs.c.id == bakeoff_id))
    if setup is None:
        return None

    return [[_model_or_endpoint(connection, arm) for arm in setup["arms"].values()], setup["judges"]]


def _models_of_replay(connection: sa.Connection, stage_id: str) -> object:
    query = sa.select(stages.c.snapshot_digest, stages.c.settings).where(stages.c.id == stage_id)
    stage = connection.execute(query).first()
    if stage is None:
        return None

    return [_model_or_endpoint(connection, stage.snapshot_digest), stage.settings["judge"]]


def _model_or_endpoint(connection: sa.Connection, snapshot_digest: str) -> object:
    agent = connection.execute(_body_of(snapshot_digest)).scalar_one()["agent"]
    return agent.get("endpoint") or agent.get("model")


def _body_of(content_digest: str) -> sa.Executable:
    return sa.select(contents.c.body).where(contents.c.digest == content_digest)
