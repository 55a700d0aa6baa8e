"""Finds the production inputs that a replay may use."""

from driftgate.evals import validation
from driftgate.gate import versions
from driftgate.gate.models import AgentVersion
from driftgate.guard.store import load_guard
from driftgate.manifests.agents import Snapshot
from driftgate.rollout.sampling import Turn
from driftgate.store.transaction import Transaction
from driftgate.traffic.executions import filters, trusted

RECENT_EXECUTIONS = 5000
"""Inputs are drawn from this many of the latest executions."""


def uses_recorded_answers(agent: str, current: Snapshot, candidate: Snapshot) -> bool:
    """Says whether the current version cannot be run again. An endpoint holds one revision of the code."""
    if validation.uncallable(agent, current.agent):
        return True
    if not current.agent.external:
        return False

    # A runner plays one target, and that is the candidate's.
    old, new = current.agent.endpoint, candidate.agent.endpoint
    has_moved = old is not None and new is not None and old.place != new.place
    return has_moved or current.agent.revision != candidate.agent.revision


def for_candidate(tx: Transaction, agent: str, against: int, candidate: Snapshot) -> list[Turn]:
    """Lists the recent turns on which a candidate can be compared with the version `against`."""
    current = versions.snapshot_at(tx, agent, against)
    if not uses_recorded_answers(agent, current, candidate):
        return _recent_turns(tx, agent)

    other_code = versions.other_revisions(tx, agent, against)
    if candidate.agent.revision and candidate.agent.revision != current.agent.revision:
        other_code.add(candidate.agent.revision)  # A preview is no stored version.
    return _recent_turns(tx, agent, trusted.answered_by(against, not_revisions=other_code))


def count_conversations(tx: Transaction, agent: str) -> int:
    """Returns how many inputs a replay could draw."""
    return len({turn.conversation for turn in _recent_turns(tx, agent)})


def most_calls(tx: Transaction, version: AgentVersion, limit: int) -> int:
    """Returns the calls that a version's replay would make if it used all its inputs."""
    current = versions.current(tx, version.agent)
    assert current is not None
    candidate = versions.snapshot_of(tx, version)

    turns = for_candidate(tx, version.agent, current.number, candidate)
    count = min(limit, len({turn.conversation for turn in turns}))

    answers = 1 if uses_recorded_answers(version.agent, versions.snapshot_of(tx, current), candidate) else 2
    judgements = 2
    return count * (answers + judgements)


def _recent_turns(tx: Transaction, agent: str, *conditions: filters.Condition) -> list[Turn]:
    """Lists the latest turns from the Guard's environments, with the tags that it watches."""
    guard = load_guard(tx, agent)  # A preview may come with the Guard that it needs, which is then not stored.
    environments = guard.spec.environments if guard else ()
    watched = guard.spec.slices if guard else None

    turns = []
    for row in trusted.latest_replayable(tx, agent, environments, RECENT_EXECUTIONS, *conditions):
        tags = {name: value for name, value in (row.tags or {}).items() if watched is None or name in watched}
        turns.append(Turn(row.number, row.conversation_id, tags))
    return turns
