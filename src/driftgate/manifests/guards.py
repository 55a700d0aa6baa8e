"""The Guard: how an Agent's production is sampled, scored and watched."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from driftgate.manifests.agents import Webhook
from driftgate.manifests.fields import AgentRef, Invalid, Items, Spec, Text, Words, check_email, check_name, repeated
from driftgate.manifests.models import HAIKU, HAIKU_ON_BEDROCK, Model, Provider

_STANDARD_CRITERIA = {
    "relevance": (30, "It addresses the input."),
    "completeness": (25, "It covers every part of the request."),
    "clarity": (20, "It is organised and readable."),
    "accuracy": (15, "It is factual, with nothing invented."),
    "format": (10, "It has the expected structure."),
}


class Criterion(Spec):
    name: Words = Field(max_length=60)
    weight: float = Field(1, gt=0)
    description: Text = ""

    @property
    def meaning(self) -> str:
        return self.description or _STANDARD_CRITERIA.get(self.name, (0, ""))[1]


DEFAULT_CRITERIA = tuple(Criterion(name=name, weight=weight) for name, (weight, _) in _STANDARD_CRITERIA.items())


class Detector(StrEnum):
    SEQUENTIAL = "sequential"
    WINDOW = "window"


class DriftSettings(Spec):
    detector: Detector = Detector.SEQUENTIAL
    window: int = Field(30, ge=5, le=200)
    warning_drop: float = Field(10, ge=5, le=30)
    critical_drop: float = Field(20, ge=10, le=50)
    variance_ratio: float = Field(2, gt=1)

    @model_validator(mode="after")
    def _critical_is_worse(self) -> Self:
        if self.critical_drop <= self.warning_drop:
            raise Invalid(f"must be above warningDrop, {self.warning_drop:g}", "criticalDrop")
        return self


Recipient = Annotated[Text, AfterValidator(lambda name: check_email(name) if "@" in name else check_name(name))]


class AlertSettings(Spec):
    cooldown_minutes: int = Field(360, ge=60, le=1440)
    recipients: Items[Recipient] = ()
    webhooks: Items[Webhook] = ()


class Remediation(Spec):
    refine: bool = True
    bakeoff: bool = True
    auto_publish: bool = False
    knowledge_min_score: float = Field(85, ge=0, le=100)
    few_shot_min_score: float = Field(80, ge=0, le=100)
    model: Model | None = None


class GuardJudge(Spec):
    model: Model | None = None


class GuardSpec(Spec):
    target: AgentRef
    sample_rate: float = Field(0.05, ge=0.01, le=0.2)
    daily_budget: int = Field(20, ge=1, le=100)
    judge: GuardJudge = GuardJudge()
    criteria: tuple[Criterion, ...] = Field(DEFAULT_CRITERIA, min_length=1, max_length=20)
    baseline_size: int = Field(20, ge=5, le=200)
    drift: DriftSettings = DriftSettings()
    alerts: AlertSettings = AlertSettings()
    remediation: Remediation = Remediation()
    paused: bool = False
    seed: int | None = Field(None, ge=0, lt=2**63)

    @model_validator(mode="after")
    def _distinct_criteria(self) -> Self:
        if name := repeated(criterion.name.casefold() for criterion in self.criteria):
            raise Invalid(f"two criteria are named {name!r}", "criteria")
        return self

    def judge_for(self, agent_model: Model | None) -> Model:
        """With no judge named, text that is on Bedrock stays on Bedrock."""
        on_bedrock = agent_model is not None and agent_model.provider is Provider.BEDROCK
        return self.judge.model or (HAIKU_ON_BEDROCK if on_bedrock else HAIKU)
