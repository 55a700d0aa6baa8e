"""The Guard: how an Agent's production is sampled, scored and watched."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from driftgate.manifests.cases import Case
from driftgate.manifests.checks import Check
from driftgate.manifests.fields import AgentRef, Invalid, Items, Spec, Text, Words, check_email, check_name, repeated
from driftgate.manifests.filling import fill_case
from driftgate.manifests.models import HAIKU, HAIKU_ON_BEDROCK, ModelSpec, Provider
from driftgate.manifests.webhooks import AlertWebhook

_STANDARD_CRITERIA = {
    "relevance": (30, "It addresses the input."),
    "completeness": (25, "It covers every part of the request."),
    "clarity": (20, "It is organised and readable."),
    "accuracy": (15, "It is factual, with nothing invented."),
    "format": (10, "It has the expected structure."),
}
_NOT_IN_A_GUARD = {
    "similar": "whose checks call no model. Make it a criterion",
    "maxCost": "since an execution has no price of its own. Use `maxTokens`",
}


class Criterion(Spec):
    name: Words = Field(max_length=60)
    """Up to 60 characters."""
    weight: float = Field(1, gt=0)
    """Relative to the others."""
    description: Text = ""
    """Tells the judge what it means. The five defaults have their own."""

    @property
    def meaning(self) -> str:
        """What the judge is told that the criterion means."""
        if self.description or self.name not in _STANDARD_CRITERIA:
            return self.description

        _weight, standard_meaning = _STANDARD_CRITERIA[self.name]
        return standard_meaning


DEFAULT_CRITERIA = tuple(Criterion(name=name, weight=weight) for name, (weight, _) in _STANDARD_CRITERIA.items())


class Detector(StrEnum):
    SEQUENTIAL = "sequential"
    WINDOW = "window"


class DriftSettings(Spec):
    detector: Detector = Detector.SEQUENTIAL
    """How drift is found."""
    window: int = Field(30, ge=5, le=200)
    """The scores that `window` averages."""
    warning_drop: float = Field(10, ge=5, le=30)
    """Points below the reference for a warning. The `window` detector counts from the baseline."""
    critical_drop: float = Field(20, ge=10, le=50)
    """Points for a critical alert. It must be above `warningDrop`."""
    variance_ratio: float = Field(2, gt=1)
    """Times the reference's deviation for a warning. The `window` detector takes the baseline's."""

    @model_validator(mode="after")
    def _critical_is_worse(self) -> Self:
        if self.critical_drop <= self.warning_drop:
            raise Invalid(f"must be above warningDrop, {self.warning_drop:g}", "criticalDrop")
        return self


def _check_recipient(recipient: str) -> str:
    if "@" in recipient:
        return check_email(recipient)
    return check_name(recipient)


Recipient = Annotated[Text, AfterValidator(_check_recipient)]


class AlertSettings(Spec):
    cooldown_minutes: int = Field(360, ge=60, le=1440)
    """Until then, only a more severe alert follows."""
    recipients: Items[Recipient] = ()
    """Members' names or email addresses. The owners and admins when empty."""
    webhooks: Items[AlertWebhook] = ()
    """Only an admin can set them."""


class Remediation(Spec):
    refine: bool = True
    """Drift starts a refinement."""
    bakeoff: bool = True
    """That refinement starts a bakeoff."""
    auto_publish: bool = False
    """A winner that passes its Evals is published unasked. Only an admin can set it."""
    knowledge_min_score: float = Field(85, ge=0, le=100)
    """From here, an answer enters the knowledge base."""
    few_shot_min_score: float = Field(80, ge=0, le=100)
    """From here, an answer is nominated as an example."""
    model: ModelSpec | None = None
    """It writes the refinements. The judge's when absent."""


class GuardJudge(Spec):
    model: ModelSpec | None = None
    """Claude Haiku 4.5 when absent, through Bedrock for an Agent that is on Bedrock."""


class GuardCheck(Check):
    required: bool = False
    """Its first failure alerts. Otherwise it takes a clear rise in failures."""

    @model_validator(mode="after")
    def _can_run_in_production(self) -> Self:
        if self.kind in _NOT_IN_A_GUARD:
            raise Invalid(f"does not work in a Guard, {_NOT_IN_A_GUARD[self.kind]}", self.kind)
        if self.turn:
            raise Invalid("does not work in a Guard, which checks each turn by itself", "turn")

        missing = fill_case(self._as_case()).missing
        if missing:
            advice = "Write \\{{ to mean the braces, or read `variables` in a `python` check"
            raise Invalid(f"a Guard fills in no variable, such as {min(missing)!r}. {advice}", self.kind)
        return self

    def as_check(self) -> Check:
        """Returns the check as it is run, with any escaped braces restored."""
        return fill_case(self._as_case()).case.checks[0]

    def _as_case(self) -> Case:
        written = {name: value for name, value in self.plain().items() if name != "required"}
        return Case.model_construct(input=(), checks=(Check.model_validate(written),))


class GuardSpec(Spec):
    target: AgentRef
    """The Agent that it watches."""
    sample_rate: float = Field(0.05, ge=0.001, le=1)
    """What each execution earns of a credit. A score costs one."""
    daily_budget: int = Field(20, ge=1, le=100_000)
    """The most scores in a UTC day."""
    judge: GuardJudge = GuardJudge()
    """It reads the sampled executions."""
    criteria: tuple[Criterion, ...] = Field(DEFAULT_CRITERIA, min_length=1, max_length=20)
    """The judge rates each from 0 to 100."""
    baseline_size: int = Field(20, ge=5, le=200)
    """The scores that make a baseline."""
    drift: DriftSettings = DriftSettings()
    """What counts as drift."""
    slices: tuple[Words, ...] | None = Field(None, max_length=20)
    """The tags whose values are each watched against their own past. All when absent."""
    environments: tuple[Words, ...] = Field((), max_length=20)
    """The only environments that count as production. When absent, all but development, test, preview and staging."""
    checks: Items[GuardCheck] = Field((), max_length=50)
    """They run on every execution, and call no model."""
    alerts: AlertSettings = AlertSettings()
    """Who hears of it."""
    remediation: Remediation = Remediation()
    """What is done about it."""
    paused: bool = False
    """Nothing is scored."""
    seed: int | None = Field(None, ge=0, lt=2**63)
    """Fixes which executions are drawn. Random when absent."""

    @model_validator(mode="after")
    def _distinct_criteria(self) -> Self:
        duplicate = repeated(criterion.name.casefold() for criterion in self.criteria)
        if duplicate:
            raise Invalid(f"two criteria are named {duplicate!r}", "criteria")
        return self

    def judge_for(self, agent_model: ModelSpec | None) -> ModelSpec:
        return self.judge.model or default_judge(agent_model)


def default_judge(agent_model: ModelSpec | None) -> ModelSpec:
    """Returns the judge where none is named. Text that is on Bedrock stays on Bedrock."""
    on_bedrock = agent_model is not None and agent_model.provider is Provider.BEDROCK
    return HAIKU_ON_BEDROCK if on_bedrock else HAIKU
