"""Opens a document for editing on a page, and applies the edit only if nothing that it touches has changed since."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from driftgate.access.roles import Member, Permission
from driftgate.apply import version_plans
from driftgate.apply.applying import apply
from driftgate.apply.models import ApplyResult
from driftgate.errors import Conflict
from driftgate.gate import candidates, documents, masking, version_diffs, versions
from driftgate.gate.models import AgentVersion, VersionOrigin
from driftgate.manifests.documents import Document, Kind, manifest, parse_documents
from driftgate.store.transaction import Transaction
from driftgate.text import digest, listed


@dataclass(frozen=True, slots=True)
class PendingVersion:
    version: AgentVersion
    state: str
    """Says in words where it stands, as in "being measured"."""


@dataclass(frozen=True, slots=True)
class Draft:
    """What an editor starts from."""

    document: Document
    continues: PendingVersion | None = None
    """The pending version that the text comes from."""
    drops: Sequence[PendingVersion] = ()
    """The pending versions that applying a change would supersede without keeping their changes."""

    @property
    def seen(self) -> str:
        """Returns a digest that a form sends back. It stays the same when the continued version is published."""
        dropped = [(each.version.agent, each.version.number) for each in self.drops]
        return digest([self.document.spec.digest(), dropped])


def open_draft(tx: Transaction, kind: Kind, name: str, *, from_live: bool = False) -> Draft:
    """Returns what an editor should show.

    An Agent's draft continues its pending version, unless that is a model's fix or `from_live` is set.
    """
    if kind is Kind.AGENT:
        return _of_agent(tx, name, from_live=from_live)

    document = documents.get(tx, kind, name)
    if kind is Kind.TOOL:
        return Draft(document, drops=[_with_state(tx, version) for version in version_plans.dropped_by_tool(tx, name)])
    return Draft(document)


def apply_draft(
    tx: Transaction,
    member: Member,
    sent: Sequence[Document],
    editing: str,
    seen: str,
    reason: str | None = None,
) -> ApplyResult:
    """Applies what an editor sent. `editing` names its draft, as in `Agent/support`. Any other document must be new."""
    member.require(Permission.APPLY)
    versions.lock_gate(tx)

    from_live = False
    for document in sent:
        if str(document) == editing:
            from_live = bool(as_seen(tx, document.kind, document.name, seen).drops)
        else:
            _require_free_name(tx, document)

    from_live = from_live and editing.startswith("Agent/")
    return apply(tx, member, sent, reason, origin=VersionOrigin.PAGE, from_live=from_live)


def create(tx: Transaction, member: Member, sent: Sequence[Document], reason: str | None = None) -> ApplyResult:
    """Applies new documents, and refuses a name that is taken."""
    return apply_draft(tx, member, sent, "", "", reason)


def revise(
    tx: Transaction,
    member: Member,
    kind: Kind,
    name: str,
    seen: str,
    fields: Mapping[str, Any],
    reason: str | None = None,
) -> ApplyResult:
    """Replaces some fields of the draft that a form showed. They are spelled as in a manifest."""
    versions.lock_gate(tx)
    document = as_seen(tx, kind, name, seen).document
    changed = parse_documents([manifest(kind, name, document.spec.plain() | dict(fields))])
    return apply_draft(tx, member, changed, str(document), seen, reason)


def as_seen(tx: Transaction, kind: Kind, name: str, seen: str) -> Draft:
    """Finds the draft that the member opened, or says who has changed it since."""
    if not _exists(tx, kind, name):
        raise Conflict(f"{kind}/{name} was deleted after this page was loaded, so nothing was applied.")

    drafts = [open_draft(tx, kind, name, from_live=from_live) for from_live in (False, True)]
    for draft in drafts:
        if draft.seen == seen:
            return draft

    raise Conflict(
        f"{kind}/{name} has changed since this page was loaded, so nothing was applied. "
        f"{_latest_change_in_words(tx, drafts[0])}Copy what you typed, reload the page, and make your change again."
    )


def _of_agent(tx: Transaction, name: str, *, from_live: bool) -> Draft:
    versions.require_agent(tx, name)
    start = versions.starting_point(tx, name, from_live=from_live)
    pending = versions.pending(tx, name)

    if start:
        document = masking.document_with_settings(tx, name, versions.snapshot_of(tx, start).agent)
    else:
        document = documents.get(tx, Kind.AGENT, name)

    if pending is None:
        return Draft(document)
    if start == pending:
        return Draft(document, continues=_with_state(tx, pending))
    return Draft(document, drops=[_with_state(tx, pending)])


def _with_state(tx: Transaction, version: AgentVersion) -> PendingVersion:
    return PendingVersion(version, candidates.state_in_words(tx, version))


def _exists(tx: Transaction, kind: Kind, name: str) -> bool:
    if kind is Kind.AGENT:
        return versions.exists(tx, name)
    return documents.find(tx, kind, name) is not None


def _require_free_name(tx: Transaction, document: Document) -> None:
    """Refuses a name that is taken. A copy of what is already there changes nothing, and is let through."""
    if not _exists(tx, document.kind, document.name):
        return
    if open_draft(tx, document.kind, document.name).document.spec.digest() != document.spec.digest():
        raise Conflict(
            f"{document} already exists, so nothing was applied. "
            "Choose another name, or open it under Manifests to change it."
        )


def _latest_change_in_words(tx: Transaction, draft: Draft) -> str:
    """Says who made the version that is now in the way, if there is one."""
    version = None
    if draft.drops:
        version = draft.drops[0].version
    elif draft.document.kind is Kind.AGENT:
        version = versions.newest(tx, draft.document.name)
    if version is None:
        return ""

    state = candidates.state_in_words(tx, version) if version.is_pending else "current"
    what = listed(version_diffs.fields(tx, version)) or "it"
    return f"Version {version.number} of {version.agent}, in which {version.created_by} changed {what}, is {state}. "
