"""Builds the manifests of a configuration: an Agent and an Eval for each prompt with each provider."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from driftgate.cli.converting.configuration import Configuration
from driftgate.cli.converting.findings import Findings, Part
from driftgate.cli.converting.prompts import Prompt, read_prompts
from driftgate.cli.converting.providers import Target, model_of_target, read_targets, target_of
from driftgate.cli.converting.tests import Test, read_tests
from driftgate.llm.credentials import SMALL_MODELS
from driftgate.manifests.cases import Case
from driftgate.manifests.documents import Kind, manifest, problems_of
from driftgate.manifests.filling import fill_case
from driftgate.manifests.models import ModelSpec, Provider
from driftgate.manifests.promptfoo import values
from driftgate.manifests.promptfoo.cases import distinct_names
from driftgate.manifests.promptfoo.values import Untranslatable
from driftgate.text import digest

CASES_FILE = "cases.yaml"
UNCHECKED_FILE = "unchecked.yaml"

Plain = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Converted:
    documents: dict[str, list[Plain]]
    """Each Agent with its Eval, by their name. With no case there is no Eval."""
    rows: list[Plain]
    """The cases, as rows of the dataset file that all of the Evals share."""
    unchecked_rows: list[Plain]
    """The tests that have no assertion, as rows of a file that no Eval names yet."""


@dataclass(frozen=True, slots=True)
class _Kept:
    test: Test
    variables: Plain
    """Those of the test, as the prompts read them."""
    grader: ModelSpec | None


def convert(configuration: Configuration, name: str, model: ModelSpec | None, findings: Findings) -> Converted:
    """Converts what it can, and adds the rest to `findings`. `model` takes the place of all providers."""
    prompts = read_prompts(configuration, findings)
    agents = _agents(configuration, _slug(name) or "agent", prompts, model, findings)

    kept, unchecked = [], []
    for test in _kept_tests(configuration, prompts, findings):
        if test.test.case.checks or test.test.case.criteria:
            kept.append(test)
        else:
            unchecked.append(test)
            reason = f"it has no assertion. Its case is in {UNCHECKED_FILE}, for an Eval with checks or a rubric"
            findings.put_aside(Part.TEST, test.test.source, reason)

    shared = _run_settings(configuration)
    judge = _judge(kept, agents, findings)
    if judge:
        shared["judge"] = {"model": judge.plain()}

    rows = _rows(kept)
    shared |= _take_common_checks(rows)

    documents = {}
    for each, agent in agents.items():
        documents[each] = [manifest(Kind.AGENT, each, agent)]
        if rows:
            spec = {"target": {"ref": f"Agent/{each}"}, **shared, "dataset": {"file": CASES_FILE}}
            documents[each].append(manifest(Kind.EVAL, each, spec))
    return Converted(documents, rows, _rows(unchecked))


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9][a-z0-9.]*", text.lower()))[:30].rstrip("-.")


def _agents(
    configuration: Configuration, name: str, prompts: Sequence[Prompt], model: ModelSpec | None, findings: Findings
) -> dict[str, Plain]:
    """Returns each Agent's spec by its name. Where no model or prompt is left, an external Agent holds their place."""
    targets: Sequence[Target | None] = [None]
    if model is None:
        targets = read_targets(configuration, findings) or targets

    agents: dict[str, Plain] = {}
    for number, prompt in enumerate(prompts, 1):
        for target in targets:
            if target and not target.takes(prompt.label):
                continue

            with findings.setting_aside(Part.PROMPT, prompt.short_name or f"number {number}"):
                own_model = (
                    model_of_target(target, prompt.settings, configuration.folder, findings) if target else model
                )
                parts = [name]
                if len(prompts) > 1:
                    parts.append(_slug(prompt.short_name) or f"prompt-{number}")
                if len(targets) > 1 and target and own_model:
                    parts.append(_slug(target.label) or _slug(own_model.name.rpartition("/")[2]) or "model")
                agents[_unused("-".join(parts), agents)] = _agent(prompt, own_model)

    for target in filter(None, targets):
        if prompts and not any(target.takes(prompt.label) for prompt in prompts):
            findings.put_aside(Part.PROVIDER, target.label or target.id, "none of the prompts that it names is left")

    if model and any(prompt.settings for prompt in prompts):
        findings.note("With --model, the `config` of a prompt is not carried over.")
    if not any("model" in agent for agent in agents.values()):
        advice = "Give it an `endpoint`, or a `model` and a `prompt`. --model names a model in place of all providers"
        findings.put_aside(Part.SETTING, "the Agent", f"no prompt with a provider is left, so it is external. {advice}")
    return agents or {name: {"external": True}}


def _agent(prompt: Prompt, model: ModelSpec | None) -> Plain:
    spec: Plain = {"model": model.plain()} if model else {"external": True}
    if prompt.instructions and prompt.instructions.strip():
        spec["instructions"] = prompt.instructions
    return spec | {"prompt": prompt.text}


def _unused(name: str, taken: Plain) -> str:
    numbered = (f"{name}-{number}" for number in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if each not in taken)


def _kept_tests(configuration: Configuration, prompts: Sequence[Prompt], findings: Findings) -> list[_Kept]:
    """Returns the tests that all prompts can take, and that one judge can decide."""
    kept = []
    for test in read_tests(configuration, findings):
        with findings.setting_aside(Part.TEST, test.source):
            each = _Kept(test, _variables(test, prompts, findings), _grader(test, configuration.folder, findings))
            _require_valid(each)
            kept.append(each)

    graders = Counter(each.grader for each in kept if each.test.case.criteria)
    usual = max(graders, key=graders.__getitem__, default=None)

    of_one_judge = []
    for each in kept:
        if each.test.case.criteria and each.grader != usual:
            findings.put_aside(Part.TEST, each.test.source, "its grader is not that of most tests, and an Eval has one")
        else:
            of_one_judge.append(each)
    return of_one_judge


def _variables(test: Test, prompts: Sequence[Prompt], findings: Findings) -> Plain:
    """Returns the test's variables, with one for each path and each missing name that a prompt inserts."""
    variables = dict(test.case.variables)
    for prompt in prompts:
        for path in prompt.variables:
            text = values.text_at(path, test.case.variables)
            if variables.get(path) is None:
                variables[path] = text
            if not text and path not in test.case.variables:
                findings.note(f"Where a test has no value for {{{{{path}}}}}, it gets an empty one, as in promptfoo.")

        if not values.rendered(prompt.text, test.case.variables).strip():
            raise Untranslatable("with its variables, a prompt is empty")
    return variables


def _grader(test: Test, folder: Path, findings: Findings) -> ModelSpec | None:
    """Returns the model that the test names to decide its criteria, or None if it names none."""
    named = {digest(grader): grader for grader in test.case.graders}
    if len(named) > 1:
        raise Untranslatable("its assertions name several graders, and an Eval has one judge")

    grader = next(iter(named.values()), None)
    if grader is None:
        return None
    try:
        return model_of_target(target_of(grader), {}, folder, findings)
    except Untranslatable as error:
        raise Untranslatable(f"its grader cannot be the judge: {error}") from None


def _require_valid(kept: _Kept) -> None:
    """Refuses a case that `driftgate test` would, so that one test cannot keep the others from loading."""
    case = kept.test.case
    fields = {"variables": kept.variables, "tags": case.tags, "checks": case.checks, "criteria": _criteria(kept)}
    try:
        fault = fill_case(Case.model_validate(fields)).fault
    except ValidationError as error:
        fault = str(problems_of(error.errors())[0])
    if fault:
        raise Untranslatable(fault)


def _criteria(kept: _Kept) -> str | None:
    return "\n\n".join(text.strip() for text in kept.test.case.criteria) or None


def _judge(kept: Sequence[_Kept], agents: dict[str, Plain], findings: Findings) -> ModelSpec | None:
    judged = [each for each in kept if each.test.case.criteria]
    if not judged:
        return None

    findings.note("driftgate's judge has instructions of its own, so it may decide a close case otherwise.")
    if any(each.variables.get("expected") not in (None, "") for each in kept):
        findings.note("The judge takes the variable `expected` as the right answer. Rename it if it is none.")
    if judged[0].grader:
        return judged[0].grader

    own_servers = (
        agent["model"] for agent in agents.values() if "model" in agent and "connection" not in agent["model"]
    )
    judge = SMALL_MODELS[Provider(next(own_servers, {"provider": "openai"})["provider"])]
    findings.note(f"The configuration names no grader, so the judge is {judge}.")
    return judge


def _rows(kept: Sequence[_Kept]) -> list[Plain]:
    rows = []
    for each, name in zip(kept, distinct_names(each.test.case.description for each in kept), strict=True):
        case = each.test.case
        tags = {f"tag.{key}": value for key, value in case.tags.items()}
        row = {"name": name, **tags, "variables": each.variables, "criteria": _criteria(each), "checks": [*case.checks]}
        rows.append({key: value for key, value in row.items() if value})
    return rows


def _take_common_checks(rows: Sequence[Plain]) -> Plain:
    """Moves the checks that all of several rows have out of them, and returns those as the Eval's own."""
    if len(rows) < 2:
        return {}

    counts = Counter(key for row in rows for key in set(map(digest, row.get("checks", []))))
    common = {digest(check): check for check in rows[0].get("checks", []) if counts[digest(check)] == len(rows)}

    for row in rows:
        own = [check for check in row.pop("checks", []) if digest(check) not in common]
        if own:
            row["checks"] = own
    return {"checks": list(common.values())} if common else {}


def _run_settings(configuration: Configuration) -> Plain:
    settings = {}
    for option, field, most in (("repeat", "trials", 100), ("maxConcurrency", "concurrency", 256)):
        value = configuration.option(option)
        if type(value) is int and value > 0:
            settings[field] = min(value, most)
    return settings
