"""The Rollout: the stages between an Agent's Evals and all of its users."""

from typing import Any, Self

from pydantic import Field, model_validator

from driftgate.manifests.fields import AgentRef, Invalid, Spec


class ReplaySpec(Spec):
    max_drop: float = Field(5, gt=0, le=50)
    """The candidate passes when it is shown to score fewer than this many points below the current version."""
    max_inputs: int = Field(200, ge=10, le=2000)
    """The most production inputs to replay. A candidate with no verdict by then is held."""


class CanarySpec(Spec):
    percent: float = Field(10, gt=0, le=90)
    """The candidate's share of new conversations. Only an admin can raise it."""
    max_drop: float = Field(10, gt=0, le=50)
    """The candidate passes when it is shown to score fewer than this many points below the current version."""
    max_scores: int = Field(300, ge=20, le=10_000)
    """The most conversations to score, of both versions together. A candidate with no verdict by then is held."""
    max_hours: float = Field(168, gt=0, le=2160)
    """The longest that it lasts. A candidate with no verdict by then is held."""


class AutoRollback(Spec):
    hours: float = Field(24, gt=0, le=720)
    """A critical drop that begins within this many hours of a publish rolls it back."""


class RolloutSpec(Spec):
    target: AgentRef
    """The Agent whose candidates go through it. That Agent needs a Guard, whose judge and criteria score the stages."""
    replay: ReplaySpec | None = None
    """Compares the candidate with the current version on recent production inputs. `{}` switches it on."""
    canary: CanarySpec | None = None
    """Gives the candidate a share of new conversations. `{}` switches it on."""
    auto_rollback: AutoRollback | None = None
    """Undoes a publish that a critical drop follows. `{}` switches it on, which only an admin can."""

    @model_validator(mode="before")
    @classmethod
    def _no_blank_stage(cls, data: Any) -> Any:
        """Refuses `replay:` with nothing after it, which reads as if the stage were on."""
        for key in ("replay", "canary", "autoRollback"):
            if isinstance(data, dict) and key in data and data[key] is None:
                raise Invalid(f"is blank. Write `{key}: {{}}` to switch it on, or remove the line", key)
        return data

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.replay or self.canary or self.auto_rollback):
            raise Invalid("needs a `replay`, a `canary` or an `autoRollback`, as in `replay: {}`")
        return self
