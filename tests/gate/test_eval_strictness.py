"""Who may change an Eval's own checks, its groups' thresholds and its tags, and which results such a change keeps."""

import pytest

from driftgate.gate import privileged_changes, runs
from driftgate.gate.result_cache import case_keys
from driftgate.manifests.evals import EvalSpec
from tests.gate.test_confirming import Gate
from tests.gate.test_privileged_changes import ADMINS, FREE, WEAKENS, changed

EVAL = {
    "target": {"ref": "Agent/a"},
    "checks": [{"maxSeconds": 5}],
    "thresholds": [{"tag": "class", "passThreshold": 0.8}],
    "dataset": {
        "cases": [
            {"name": "a", "input": "q", "expected": "x", "tags": {"class": "x", "lang": "de"}},
            {"name": "b", "input": "q", "expected": "y", "checks": [{"contains": "y"}]},
        ]
    },
}
PRICED = {"provider": "openai", "name": "e", "price": {"input": 0, "output": 0}}


def verdicts(old, new):
    return {change.weakens for change in privileged_changes.of_eval(old, new)}


@pytest.mark.parametrize(
    ("path", "value", "forwards", "backwards"),
    [
        ("checks.1", {"python": "True"}, FREE, WEAKENS),
        ("checks.0.maxSeconds", 9, WEAKENS, WEAKENS),
        ("checks.1", {"similar": "x"}, FREE, WEAKENS),
        ("checks.1", {"similar": {"to": "x", "model": PRICED}}, ADMINS, WEAKENS),
        ("thresholds.0.passThreshold", 0.9, FREE, WEAKENS),
        ("thresholds.1", {"tag": "lang", "passThreshold": 0.1}, FREE, WEAKENS),
        ("simulator", {"model": {"provider": "openai", "name": "u"}}, WEAKENS, WEAKENS),
        ("dataset.cases.0.tags.class", "y", WEAKENS, WEAKENS),
        ("dataset.cases.1.tags", {"class": "x"}, WEAKENS, WEAKENS),
        ("dataset.cases.2", {"name": "c", "input": "q", "tags": {"class": "x"}}, FREE, WEAKENS),
        ("dataset.cases.0.expected", "y", WEAKENS, WEAKENS),
        ("dataset.cases.1.checks.0.ignoreCase", True, WEAKENS, WEAKENS),
    ],
)
def test_who_may_make_a_change_and_who_may_take_it_back(path, value, forwards, backwards):
    old, new = EvalSpec.model_validate(EVAL), EvalSpec.model_validate(changed(EVAL, path, value))
    assert (verdicts(old, new), verdicts(new, old)) == (forwards, backwards)


def test_an_operator_may_create_such_an_eval_and_move_a_cases_check_to_all_cases():
    old = EvalSpec.model_validate(EVAL)
    moved = changed(changed(EVAL, "dataset.cases.1.checks", []), "checks.1", {"contains": "{{expected}}"})

    assert verdicts(None, old) == FREE
    assert verdicts(old, EvalSpec.model_validate(moved)) == FREE


def test_new_tags_keep_a_cases_results_and_a_new_check_or_answer_does_not():
    def key(path, value):
        return next(case_keys(EvalSpec.model_validate(changed(EVAL, path, value))))[1]

    same = key("concurrency", 1)
    assert key("dataset.cases.0.tags.class", "y") == same
    assert key("checks.0.maxSeconds", 9).content != same.content
    assert key("dataset.cases.0.expected", "y").content != same.content


def with_checks(gate, *checks):
    """Returns the gate's Eval with more checks before those of each case."""
    document = gate.eval()
    for case in document["spec"]["dataset"]["cases"]:
        case["checks"] = [*checks, *case["checks"]]
    return document


def test_adding_or_reordering_checks_plays_no_failed_trial_again(store, provider_keys, name):
    gate = Gate(store, name)
    gate.fail("weak")
    slow, long = {"maxSeconds": 999}, {"maxTokens": 999}

    for stricter in (gate.eval(checks=[slow]), with_checks(gate, slow, long), with_checks(gate, long, slow)):
        again = gate.apply("weak", stricter)
        assert gate.do(runs.get, again).reused == 2
        assert gate.play(again, "++++") == ("failed", 1)


def test_a_failed_candidate_that_is_played_anew_without_a_check_must_confirm_its_pass(store, provider_keys, name):
    gate = Gate(store, name)
    assert gate.play(gate.apply("weak", gate.eval(checks=[{"maxSeconds": 999}])), "--++") == ("failed", 1)

    assert gate.play(gate.apply("weak", gate.eval()), "++++") == ("running", 2)
