"""Caches a candidate's results by content until it is published, so that applying it again repeats its verdict."""

from collections.abc import Iterator
from dataclasses import dataclass

import sqlalchemy as sa

from driftgate.gate.models import AgentVersion
from driftgate.manifests.cases import Case
from driftgate.manifests.evals import EvalSpec
from driftgate.manifests.filling import fill_case
from driftgate.store.tables import results, runs
from driftgate.store.transaction import Transaction
from driftgate.text import digest


@dataclass(frozen=True, slots=True)
class CaseKey:
    basis: str
    """A digest of what was asked, who played the user and who judged, which is enough to compare two versions."""
    content: str
    """A digest of all that was graded: the basis and the checks."""


def case_keys(spec: EvalSpec) -> Iterator[tuple[Case, CaseKey]]:
    """Keys each case by what it grades, which is the case with its variables filled in."""
    shared = digest([spec.judge and spec.judge.plain(), spec.mocks.plain()])
    for case in spec.cases:
        plain = fill_case(spec.with_shared_checks(case)).case.plain()
        plain.pop("required", None)
        plain.pop("tags", None)
        checks = plain.pop("checks", None)
        if case.simulate and spec.simulator_model:
            plain["simulator"] = spec.simulator_model.plain()
        basis = digest([shared, plain])
        yield case, CaseKey(basis, digest([basis, checks]))


def key_prefix(agent: str, snapshot_digest: str) -> str:
    """Returns the prefix of every cache key for this content of this Agent."""
    return digest([agent, snapshot_digest])


def cache_key(prefix: str, key: CaseKey, trial: int) -> str:
    """Returns the key of one trial's result, which is stored in the column `kept_as`."""
    return f"{prefix}{key.content}{trial}"


def find(tx: Transaction, prefix: str, spec: EvalSpec, trials: range) -> list[int]:
    """Returns the ids of the cached results for these trials of the Eval's cases."""
    cached = dict(tx.tuples(sa.select(results.c.kept_as, results.c.id).where(_has_prefix(prefix))))
    if not cached:
        return []

    wanted = (cache_key(prefix, key, trial) for _, key in case_keys(spec) for trial in trials)
    return [cached[key] for key in wanted if key in cached]


def release(tx: Transaction, version: AgentVersion) -> None:
    """Stops caching a published version's results. Should it return one day, the model may have changed."""
    prefix = key_prefix(version.agent, version.digest)
    tx.execute(results.update().where(_has_prefix(prefix)).values(kept_as=None))

    same_content = (runs.c.agent == version.agent) & (runs.c.snapshot_digest == version.digest)
    tx.execute(runs.update().where(same_content).values(keeps=False))


def _has_prefix(prefix: str) -> sa.ColumnElement[bool]:
    """Matches the keys with a prefix as a range, which the index serves on both databases."""
    return results.c.kept_as.between(f"{prefix}0", f"{prefix}z")
