"""Decides whether a member may try out a model that no document names, as in a bakeoff or a judge check."""

from driftgate.access.roles import Member, Permission
from driftgate.errors import Forbidden
from driftgate.gate import privileged_changes
from driftgate.manifests.models import ModelSpec


def require_allowed_model(member: Member, usual: ModelSpec | None, model: ModelSpec) -> None:
    """Refuses an operator's model with an admin's options or price, unless the `usual` model has those already."""
    if member.may(Permission.ADMINISTER):
        return

    change = next(privileged_changes.of_model(None, model), None)
    if change and any(privileged_changes.of_model(usual, model)):
        raise Forbidden(f"This {change.what}, which only an owner or admin may do.")
