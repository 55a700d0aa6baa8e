"""The steps of a survey's flow that read or change manifests: its Guard's settings, its baseline and its cases."""

from driftgate.access.roles import Member, Permission
from driftgate.apply import cases, page_edits
from driftgate.gate import documents, versions
from driftgate.manifests.documents import Kind
from driftgate.manifests.guards import GuardSpec
from driftgate.records import Record
from driftgate.remedy.models import ReviewStatus
from driftgate.remedy.review import CaseReview
from driftgate.remedy.survey import baselines, proposed_cases
from driftgate.store.transaction import Transaction
from driftgate.text import counted
from driftgate.traffic import executions


class CasesReviewed(Record):
    eval: str | None
    """The Eval that got the accepted cases."""
    accepted: list[str]
    """Their names."""
    dismissed: int
    text: str


def guard_spec(tx: Transaction, agent: str) -> GuardSpec:
    """Returns the settings of the Agent's Guard, or of the paused one that it would get."""
    spec = page_edits.guard_of(tx, agent).spec
    assert isinstance(spec, GuardSpec)
    return spec


def take_baseline(tx: Transaction, member: Member, agent: str, stretch: baselines.BaselineStretch) -> None:
    """Takes a baseline from a survey. An Agent with no Guard gets a paused one, which spends nothing."""
    member.require(Permission.APPLY)
    versions.lock_gate(tx)
    if not documents.names(tx, Kind.GUARD, agent):
        page_edits.edit_document(tx, member, page_edits.guard_of(tx, agent), {}, "to hold a survey's baseline")

    baselines.take(tx, member, agent, stretch)


def review_cases(tx: Transaction, member: Member, agent: str, review: CaseReview) -> CasesReviewed:
    """Adds the accepted cases to an Eval in one change, and closes the dismissed ones."""
    member.require(Permission.APPLY)
    chosen = proposed_cases.lock_open(tx, agent, [*(choice.id for choice in review.accept), *review.dismiss])
    accepted, dismissed = chosen[: len(review.accept)], chosen[len(review.accept) :]

    eval = None
    by_execution = {}
    sentences = []
    if accepted:
        for proposal, choice in zip(accepted, review.accept, strict=True):
            number = executions.stored(tx, agent, proposal.execution_id).number
            by_execution[number] = proposed_cases.reworded(proposal, choice)

        eval = cases.add_cases(tx, member, agent, review.eval, by_execution, "proposed by a survey")
        proposed_cases.record_decision(tx, member, agent, accepted, ReviewStatus.ACCEPTED)
        sentences.append(f"Added {counted(len(accepted), 'case')} to Eval/{eval}. The next version must pass it.")

    if dismissed:
        proposed_cases.record_decision(tx, member, agent, dismissed, ReviewStatus.DISMISSED)
        sentences.append(f"{counted(len(dismissed), 'proposed case')} dismissed.")

    names = [case.name for case in by_execution.values()]
    return CasesReviewed(eval=eval, accepted=names, dismissed=len(dismissed), text=" ".join(sentences))
