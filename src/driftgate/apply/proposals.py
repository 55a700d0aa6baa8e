"""Reads proposals, and ends those that can no longer be approved."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

import sqlalchemy as sa

from driftgate.access import audit
from driftgate.access.roles import HOLDERS, Permission
from driftgate.apply.proposal_models import Proposal, ProposalStatus, ProposedVersion
from driftgate.errors import NotFound
from driftgate.gate import documents, versions
from driftgate.records import Page
from driftgate.store import images, scrubbing
from driftgate.store.paging import Paging, read_page
from driftgate.store.tables import alerts, members, proposals
from driftgate.store.tables.declaring import selecting
from driftgate.store.tables.proposals import ProposalRow
from driftgate.store.transaction import Transaction
from driftgate.text import listed

WAITS_FOR = timedelta(days=7)

_IS_WAITING = proposals.c.status == ProposalStatus.WAITING
# The documents may be megabytes, and only an approval needs them.
_ROWS = selecting(
    ProposalRow, *(column for column in proposals.columns if column.name != "documents"), sa.null().label("documents")
)


def row_of(tx: Transaction, id: str) -> ProposalRow:
    """Reads a proposal's row, without its documents."""
    row = tx.row(_ROWS.where(proposals.c.id == id))
    if row is None:
        raise NotFound(f"There is no proposal {id}. `driftgate get proposals` lists them.")
    return row


def get(tx: Transaction, id: str) -> Proposal:
    return Proposal.model_validate(row_of(tx, id))


def list_proposals(tx: Transaction, paging: Paging, status: ProposalStatus | None = None) -> Page[Proposal]:
    query = _ROWS.where(proposals.c.status == status) if status else _ROWS
    return read_page(tx, query, [proposals.c.position], paging, Proposal.model_validate)


def waiting(tx: Transaction) -> Sequence[ProposalRow]:
    return tx.rows(_ROWS.where(_IS_WAITING))


def count_waiting(tx: Transaction) -> int:
    return tx.only_value(sa.select(sa.func.count()).select_from(proposals).where(_IS_WAITING))


def basis_of(tx: Transaction, subjects: Iterable[str]) -> dict[str, str | None]:
    """Returns the digest that each document, named as in `Eval/support`, has on the server."""
    live = {f"{kind}/{name}": each.live for (kind, name), each in documents.digests(tx).items()}
    return {subject: live.get(subject) for subject in subjects}


def why_outdated(tx: Transaction, row: ProposalRow) -> str | None:
    """Says why a waiting proposal can no longer be approved, if that is so."""
    changed = [subject for subject, digest in basis_of(tx, row.basis).items() if digest != row.basis[subject]]
    if changed:
        return f"{listed(changed)} changed on the server after it was proposed."

    role = tx.value(sa.select(members.c.role).where(members.c.name == row.member))
    if role not in HOLDERS[Permission.APPLY]:
        return f"{row.member} may no longer apply documents."

    if tx.now >= row.created_at + WAITS_FOR:
        return f"Nobody decided within {WAITS_FOR.days} days."
    return None


def outdated(tx: Transaction) -> list[str]:
    """Lists the ids of the waiting proposals that should be ended."""
    return [row.id for row in waiting(tx) if why_outdated(tx, row)]


def end_if_outdated(tx: Transaction, id: str) -> None:
    versions.lock_gate(tx)
    row = row_of(tx, id)
    why = why_outdated(tx, row)
    if why and row.status == ProposalStatus.WAITING:
        end(tx, row, ProposalStatus.OUTDATED, why)


def end(
    tx: Transaction,
    row: ProposalRow,
    status: ProposalStatus,
    outcome: str | None,
    decided_by: str | None = None,
    result: Sequence[ProposedVersion] | None = None,
) -> None:
    """Ends a waiting proposal, with its alert, and drops its content. Call it under the gate's lock."""
    ending = {"status": status, "ended_at": tx.now, "decided_by": decided_by, "outcome": outcome, "result": result}
    without_content = {"documents": None, "changes": [change | {"diff": None} for change in row.changes]}
    tx.execute(proposals.update().where(proposals.c.id == row.id).values(ending | without_content))
    images.remove_unused(tx, images.release(tx, [subject_of(row.id)]))
    scrubbing.request(tx)

    by = decided_by or audit.SYSTEM
    still_open = alerts.update().where(alerts.c.id == row.alert_id, alerts.c.acknowledged_at.is_(None))
    tx.execute(still_open.values(acknowledged_by=by, acknowledged_at=tx.now))

    action = {ProposalStatus.APPROVED: "approve", ProposalStatus.REJECTED: "reject"}.get(status, "end")
    after = {"status": status, "proposedBy": row.member, "documents": Proposal.model_validate(row).subjects}
    audit.record(tx, by, action, subject_of(row.id), after=after, reason=outcome)


def subject_of(id: str) -> str:
    """Names a proposal in the audit log, and as the holder of its cases' images."""
    return f"Proposal/{id}"
