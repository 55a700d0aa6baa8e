"""A classifier's Eval through the real server: groups, the confusion table, checks of all cases and stopping early."""

from xml.etree import ElementTree

import pytest

from tests.documents import agent, cases, eval_of, model
from tests.e2e.harness import run_cli
from tests.e2e.site import MARKUP
from tests.stand_ins import Raw

pytestmark = pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)

RARE = "<b>le|gal"
CLASSES = ["billing"] * 16 + [RARE] * 4


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def classifier(owner, stand_in, name):
    """The Eval of a published classifier, which calls everything billing once its instructions say so."""
    stand_in.on(name, lambda request: "billing" if request.system == "All is billing." else request.last)
    these = [
        {"name": f"c{n}", "input": each, "expected": each, "tags": {"class": each}} for n, each in enumerate(CLASSES)
    ]
    document = eval_of(name, these, passThreshold=0.75, checks=[{"equals": "{{expected}}"}, {"python": "output != ''"}])

    assert owner.apply(agent(name), document).code == 0
    return document


def test_a_class_that_dies_blocks_the_candidate_and_shows_in_every_report(owner, name, classifier, tmp_path):
    files = ("--junit", tmp_path / "r.xml", "--markdown", tmp_path / "r.md")
    ran = owner.apply(agent(name, "All is billing."), classifier, options=files)

    assert (ran.code, owner.statuses(name)) == (1, {1: "current", 2: "candidate"})
    assert f"None of the 4 cases with class={RARE} passes" in ran.out
    for text in (ran.out, ElementTree.parse(tmp_path / "r.xml").find("testsuite/system-out").text):
        lines = [" ".join(line.split()) for line in text.splitlines()]
        assert f"class={RARE} 0 of 4 0% 100% all broke" in lines
        assert "billing 0 16 80% 100% 88.8%" in lines
    assert "| class=&#60;b&#62;le&#124;gal | 0 of 4 | 0% | 100% | all broke |" in (tmp_path / "r.md").read_text()

    assert f"class={RARE} (all broke)" in owner.items("alerts", agent=name)[0]["text"]

    id = owner.items("runs", agent=name)[0]["id"]
    for run in (owner.get(f"runs/{id}"), owner.cli("report", id, "--json").json):
        assert [(group["value"], group["fault"]) for group in run["groups"]] == [(RARE, "died"), ("billing", None)]
        assert [(row["answers"], row["precision"]) for row in run["confusion"]] == [([0, 4], None), ([0, 16], 0.8)]

    page = owner.http.get(f"/runs/{id}", params={"tag.class": RARE}).text
    assert all(text in page for text in ("all broke", "Confusion table", "All 4", "&lt;b&gt;le|gal"))
    assert RARE not in page


def test_the_case_form_keeps_and_changes_the_answer_tags_and_checks(owner, operator, name, classifier):
    fields = {
        "input": "new",
        "expected": MARKUP,
        "tags": "class = billing\r\nsource=a=b",
        "check_kind": ["contains.ignoreCase", "maxSeconds", "number", "json"],
        "check_text": ["x", "5", "1,200", '{"a": 1}'],
    }
    assert operator.http.post(f"/evals/{name}/cases", data=fields).status_code == 303
    assert operator.http.post(f"/evals/{name}/cases", data=fields | {"tags": "billing"}).status_code == 400

    case = owner.items("documents/Eval", name=name)[0]["spec"]["dataset"]["cases"][-1]
    assert (case["expected"], case["tags"]) == (MARKUP, {"class": "billing", "source": "a=b"})
    assert case["checks"] == [
        {"contains": "x", "ignoreCase": True},
        {"maxSeconds": 5},
        {"number": {"value": 1200}},
        {"json": {"a": 1}},
    ]

    form = owner.http.get(f"/evals/{name}/cases/edit", params={"case": case["name"]}).text
    assert 'value="contains.ignoreCase" selected' in form
    assert MARKUP not in form + owner.http.get(f"/evals/{name}").text

    edit = fields | {"editing": case["name"], "seen": form.split('name="seen" value="')[1].split('"')[0]}
    assert operator.http.post(f"/evals/{name}/cases/edit", data=edit | {"tags": "class=other"}).status_code == 403
    assert operator.http.post(f"/evals/{name}/cases/edit", data=edit | {"required": "on"}).status_code == 303


def test_an_execution_becomes_a_case_once_it_has_the_answer_that_the_evals_checks_need(owner, name, classifier):
    owner.chat(name, "A letter from a lawyer")
    execution = owner.items(f"agents/{name}/executions")[0]["id"]

    assert "'expected' has no value" in owner.cli("case", "add", name, execution).err
    added = owner.cli("case", "add", name, execution, "--expected", "legal", "--json").json["case"]
    assert (added["expected"], "checks" in added) == ("legal", False)


def test_expected_alone_is_refused_with_the_line_to_add_and_is_a_judges_reference(owner, stand_in, name):
    these = [{"input": "q", "variables": {"expected": "The reference answer"}}]
    assert 'checks: [{equals: "{{expected}}"}]' in owner.apply(agent(name), eval_of(name, these)).err

    judged = stand_in.on(f"{name}-judge", {"reason": "It agrees.", "pass": True})
    assert owner.apply(agent(name), eval_of(name, these, judge={"model": model(f"{name}-judge")})).code == 0
    assert "The reference answer\n</reference-" in judged[0].last


def test_similar_is_paid_for_only_while_other_checks_hold_and_an_unknown_cost_is_an_error(owner, stand_in, name):
    def embed(request):
        vectors = {"near": [4, 3], "far": [0, 1]}
        data = [{"index": n, "embedding": vectors.get(text, [1, 0])} for n, text in enumerate(request.body["input"])]
        return Raw({"data": data, "usage": {"prompt_tokens": 1000}})

    embedded = stand_in.on(f"{name}-embedder", embed)
    near, far = ({"similar": {"to": text, "model": model(f"{name}-embedder")}} for text in ("near", "far"))
    checks = [[near, {"maxTokens": 999}], [far], [near, {"contains": "absent"}], [{"maxCost": 1}]]
    document = eval_of(name, [{"input": "q", "checks": each} for each in checks])
    (report,) = owner.cli("test", "--server", "-f", owner.write(agent(name), document), "--json").json["reports"]

    assert [case["outcome"] for case in report["cases"]] == ["passed", "failed", "failed", "errored"]
    assert report["cases"][1]["reason"].startswith("similar: at least 0.8 to far: the similarity is 0: the reply was")
    assert len(embedded) == 2
    assert sum(row["tokens"] for row in owner.items("costs", agent=name)) == report["summary"]["tokens"] > 2000


@pytest.mark.parametrize("options", [(), ("--server",)])
def test_failing_fast_stops_early_and_tries_the_last_failure_first(owner, asked, provider_keys, name, options):
    path = owner.write(agent(name, "q20"), eval_of(name, cases(40), passThreshold=1, concurrency=1))
    run = owner.cli if options else run_cli

    first = run("test", "-f", path, "--fail-fast", *options)
    assert (first.code, len(asked)) == (1, 21)
    assert "20 of 21 passed, 19 cases not run" in first.out

    assert run("test", "-f", path, "--fail-fast", *options).code == 1
    assert [request.last for request in asked[21:]] == ["q20"]
