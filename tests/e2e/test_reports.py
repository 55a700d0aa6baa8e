import re
from xml.etree import ElementTree

from markdown_it import MarkdownIt

from tests.documents import agent, cases, eval_of, model, scripted_agent
from tests.e2e.harness import run_cli
from tests.stand_ins import Raw

HOSTILE = "``` </details><img src=x> [link](http://127.0.0.1) @all \x1b[2J\uffff"


def test_a_report_names_what_broke_and_was_fixed_and_whether_that_is_noise(owner, name):
    owner.apply(agent(name, "miss q0"), eval_of(name, 20))
    ran = owner.apply(agent(name, "miss " + " ".join(f"q{n}" for n in range(1, 10))))
    assert "9 broke and 1 fixed, which is beyond noise (p = 0.021)" in ran.out
    assert "Fixed: c0." in ran.out
    id = re.search(r"evl_\w+", ran.out)[0]
    assert (
        "user: q3\n      agent: wrong\n      check contains: right: failed"
        in owner.cli("report", id, "--case", "c3").out
    )
    report = owner.cli("report", id, "--json").json
    assert (len(report["results"]), report["summary"]["tokens"], report["summary"]["cost"]) == (20, 2000, None)


def test_a_local_test_needs_no_server_and_writes_files_in_which_text_stays_text(owner, name, stand_in, provider_keys):
    stand_in.on(name, lambda request: {"q1": HOSTILE, "q2": Raw("down", 400)}.get(request.last, "right"))
    these = cases(4)
    these[1]["name"] = "<b>[x](y)</b>"
    path, junit, markdown = (
        owner.write(agent(name), eval_of(name, these)),
        owner.folder / "j.xml",
        owner.folder / "r.md",
    )
    ran = run_cli("test", "-f", path, "--junit", junit, "--markdown", markdown, DRIFTGATE_URL="http://127.0.0.1:1")
    assert ran.code == 1
    assert "2 of 4 passed, 1 errored" in ran.out

    suite = ElementTree.parse(junit).find("testsuite")
    assert [suite.get(count) for count in ("tests", "failures", "errors")] == ["4", "1", "1"]
    assert "<img src=x>" in suite.find("testcase[failure]/system-out").text
    html = MarkdownIt().render(markdown.read_text())
    assert (html.count("</details>"), re.findall("<img|<a |<b>|\x1b", html)) == (2, [])


def test_a_local_test_with_no_key_or_no_eval_is_not_a_pass(owner, name):
    missing = run_cli("test", "-f", owner.write(agent(name), eval_of(name)))
    assert (missing.code, "OPENAI_API_KEY" in missing.err) == (3, True)
    assert run_cli("test", "-f", owner.write(agent(name))).code == 2


def test_a_test_on_the_server_gives_applys_verdict_and_changes_nothing(owner, operator, name):
    owner.apply(agent(name), eval_of(name))
    before = owner.items("audit"), owner.get(f"agents/{name}"), owner.alerts(name)

    def preview(*documents):
        return operator.cli("test", "--server", "-f", operator.write(*documents))

    padded = preview(agent(name, "miss q1 q2 q3"), eval_of(name, 50))
    assert (padded.code, "established" in padded.out, "3 broke" in padded.out) == (1, True, True)
    assert preview(agent(name, "better")).code == 0
    impossible = {"input": "hi", "checks": [{"contains": "never"}]}
    assert preview(agent(name), eval_of(name, [*cases(10), impossible], passThreshold=1)).code == 1
    weakening = preview(agent(name, "better"), eval_of(name, passThreshold=0.1))
    assert (weakening.code, "threshold 90%" in weakening.out, "needs an owner" in weakening.out) == (0, True, True)
    assert preview(agent(f"{name}-new", model=model(name)), eval_of(f"{name}-new")).code == 0
    assert (owner.items("audit"), owner.get(f"agents/{name}"), owner.alerts(name)) == before


def test_a_test_on_the_server_cannot_roll_a_failed_candidates_dice_again(owner, name, stand_in):
    owner.apply(agent(name, "miss q1 q2"), eval_of(name))
    stand_in.on(name, "right")
    assert owner.cli("test", "--server", "-f", owner.write(agent(name, "miss q1 q2"))).code == 1


def test_a_dry_run_shows_the_diff_the_weakenings_and_the_calls_that_apply_then_makes(owner, operator, name, stand_in):
    def script(request):
        return {"reason": "fine", "pass": True} if '"pass"' in request.system else scripted_agent(request)

    asked = stand_in.on(name, script)
    owner.apply(agent(name, "first"), eval_of(name))
    judged = [{"name": "long", "input": ["a", "b"], "criteria": "Kind."}]
    documents = agent(name, "second"), eval_of(name, cases(9) + judged, trials=2, judge={"model": model(name)})
    audited = owner.items("audit")[0]

    dry = owner.apply(*documents, options=["--dry-run"])
    for expected in ("-instructions: first", "+instructions: second", "removes the case c9", "24 model calls"):
        assert expected in dry.out
    assert (dry.code, len(asked), owner.items("audit")[0], owner.statuses(name)) == (0, 10, audited, {1: "current"})
    assert operator.apply(*documents, options=["--dry-run"]).code == 3
    owner.apply(*documents)
    assert len(asked) == 10 + 24
