import json
import re

import pytest
from typer.testing import CliRunner

from driftgate.cli.main import app
from driftgate.errors import DriftgateError
from driftgate.manifests.writing import to_yaml
from tests.documents import agent, eval_of, model, scripted_agent
from tests.stand_ins import refused


@pytest.fixture
def compare(provider_keys, tmp_path, name):
    def compare(*options, cases=8, agent_spec=(), **eval_spec):
        (tmp_path / "all.yaml").write_text(to_yaml(agent(name, **dict(agent_spec)), eval_of(name, cases, **eval_spec)))
        return CliRunner().invoke(app, ["test", "-f", str(tmp_path / "all.yaml"), *map(str, options)])

    return compare


@pytest.fixture
def good_and_poor(stand_in, name):
    stand_in.on(f"{name}-good", "right")
    stand_in.on(f"{name}-poor", lambda request: "right" if request.last == "q0" else "<b>wrong</b>")
    return "--model", f"openai/{name}-good", "--model", f"{name}-poor"


def test_two_models_give_a_matrix_and_say_whether_the_gap_is_noise(compare, good_and_poor):
    result = compare(*good_and_poor)

    assert result.exit_code == 1
    assert re.search(r"^c0 +passed +\S+s +passed", result.stdout, re.MULTILINE)
    assert re.search(r"^c1 +passed +\S+s +failed", result.stdout, re.MULTILINE)
    assert "c1, B: contains: right" in result.stdout
    assert "on 0 and worse on 7 of 8 cases, which is beyond noise (p = 0.016)" in result.stdout


def test_the_page_shows_each_answer_as_text(compare, good_and_poor, tmp_path):
    compare(*good_and_poor, "--html", tmp_path / "matrix.html")

    page = (tmp_path / "matrix.html").read_text()
    assert "Only the 7 where the arms differ" in page
    assert "&lt;b&gt;wrong" in page
    assert "<b>wrong" not in page


def test_each_model_meets_each_of_the_instructions(compare, stand_in, name, tmp_path):
    stand_in.on(name, scripted_agent)
    stand_in.on(f"{name}-2", scripted_agent)
    (tmp_path / "a.md").write_text("q0")
    (tmp_path / "b.md").write_text("q1")
    files = "--instructions", tmp_path / "a.md", "--instructions", tmp_path / "b.md"

    result = compare("--model", name, "--model", f"{name}-2", *files, "--json", cases=3)

    [matrix] = json.loads(result.stdout)["comparisons"]
    assert [[cell["passed"] for cell in row["cells"]] for row in matrix["cases"]] == [
        [0, 1, 0, 1],
        [1, 0, 1, 0],
        [1] * 4,
    ]
    assert [row["differs"] for row in matrix["cases"]] == [True, True, False]


def test_an_arm_costs_what_its_own_calls_cost_and_borrows_no_price(compare, stand_in, name):
    for each in (name, f"{name}-2"):
        stand_in.on(each, "right")
    judged = stand_in.on(f"{name}-judge", {"reason": "fine", "pass": True})
    price = {"price": {"input": 1, "output": 1}}
    judge = {"model": model(f"{name}-judge") | {"price": {"input": 1000, "output": 1000}}, "rubric": "Be kind."}

    options = "--model", name, "--model", f"{name}-2", "--json"
    result = json.loads(compare(*options, cases=2, agent_spec={"model": model(name) | price}, judge=judge).stdout)

    own, other = result["comparisons"][0]["arms"]
    assert result["passed"]
    assert len(judged) == 4
    assert result["reports"][0]["summary"]["cost"] == pytest.approx(own["cost"] * 1001)
    assert other["cost"] is None


def test_one_model_alone_takes_the_place_of_the_agents_own(compare, good_and_poor):
    result = compare(*good_and_poor[:2])

    assert result.exit_code == 0
    assert "8 of 8 passed" in result.stdout


def test_a_model_that_errors_is_not_called_worse(compare, stand_in, name):
    stand_in.on(name, "right")
    stand_in.on(f"{name}-gone", refused())

    result = compare("--model", name, "--model", f"{name}-gone")

    assert result.exit_code == 1
    assert "cannot be compared" in result.stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--model", "openai@nowhere/x"], "DRIFTGATE_CONNECTION_NOWHERE_URL"),
        (["--model", "x", "--model", "x"], "names x twice"),
        (["--model", ""], "is empty"),
        (["--model", "openai/"], "PROVIDER/NAME"),
        (["--instructions", "missing.md"], "missing.md: No such file"),
        (["--model", "x", "--fail-fast"], "leave out --fail-fast"),
        (["--server"], "work without --server"),
    ],
)
def test_a_faulty_arm_is_refused_before_any_arm_spends(compare, stand_in, name, options, message):
    calls = stand_in.on(name, "right")

    error = compare("--model", name, *options).exception

    assert isinstance(error, DriftgateError)
    assert message in str(error)
    assert not calls
