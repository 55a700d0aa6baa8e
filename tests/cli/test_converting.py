import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from driftgate.cli.main import app
from driftgate.errors import BadInput
from driftgate.manifests.filling import fill_case
from driftgate.manifests.loading import load
from driftgate.manifests.writing import to_yaml

HELLO = {"vars": {"q": "Hi"}, "assert": [{"type": "contains", "value": "Hello"}]}


@pytest.fixture
def convert(tmp_path_factory):
    def convert(files=(), **given):
        folder = tmp_path_factory.mktemp("shop")
        configuration = {"prompts": ["Say {{q}}"], "providers": ["openai:gpt-4o"], "tests": [HELLO]} | given
        for name, text in {"shop.yaml": to_yaml(configuration), **dict(files)}.items():
            (folder / name).write_text(text)

        convert.command = ["convert", str(folder / "shop.yaml"), "--out", str(folder / "out")]
        result = CliRunner().invoke(app, [*convert.command, "--json"], catch_exceptions=False)
        report = json.loads(result.stdout)
        assert result.exit_code == bool(report["setAside"])

        convert.out = folder / "out"
        specs = {str(document): document.spec for document in load([convert.out]).documents}
        return specs, [f"{each['part']}: {each['reason']}" for each in report["setAside"]]

    return convert


def asserting(kind, value=None, **rest):
    return {"type": kind, "value": value, **rest}


ASSERTIONS = [
    (asserting("equals", 1.0), "1", "1.0"),
    (asserting("equals", {"a": "{{word}}"}), r'{"a": "\u007b{word}}"}', '{"a": "cat"}'),
    (asserting("equals", [1]), "[ 1 ]", "```json\n[1]\n```"),
    (asserting("not-equals", "a.c"), "abc", "a.c"),
    (asserting("icontains", "{{ word }}"), "A CAT", "a dog"),
    (asserting("not-icontains", "cat"), "a dog", "A CAT"),
    (asserting("contains-all", 'a, "b,c"'), "b,c a", "a b c"),
    (asserting("icontains-any", ["x", "{{word}}"]), "CAT", "dog"),
    (asserting("not-contains-any", ["a", "b"]), "c", "b"),
    (asserting("not-contains-all", ["a", "b"]), "a", "b\na"),
    (asserting("starts-with", "Yes"), "Yes, sir", "Oh, Yes"),
    (asserting("not-starts-with", "Yes"), "Oh, Yes", "Yes, sir"),
    (asserting("regex", "^{{pattern}}$"), "aaa", "a+"),
    (asserting("not-regex", r"\d"), "٣", "3"),
    (asserting("is-json"), "[1]", "```json\n[1]\n```"),
    (asserting("is-json", "required: [a]"), '{"a": 1}', "{}"),
    (asserting("contains-json"), 'So: {"a": {"b": 1}}.', "So: {a"),
    (asserting("python", "len(output) < 3"), "ab", "abc"),
    (asserting("python", "len(output) / 10", threshold=0.3), "abc", "ab"),
    (asserting("python", "word = context['vars']['word']\nreturn {'pass': word in output, 'score': 1}"), "cat", "dog"),
    (asserting("python", "file://check.py"), '{"n": 1}', '{"n": 0}'),
    ({"type": "assert-set", "assert": [asserting("contains", "a"), asserting("contains", "b")]}, "ab", "a"),
]


def test_each_assertion_passes_and_fails_what_it_does_in_promptfoo(convert, provider_keys, stand_in, name):
    stand_in.on(name, lambda request: request.last)
    tests = [
        {"description": f"{index} {outcome}", "vars": {"q": reply}, "assert": [assertion]}
        for index, (assertion, good, bad) in enumerate(ASSERTIONS)
        for outcome, reply in (("passed", good), ("failed", bad))
    ]
    files = {"check.py": "import json\n\ndef get_assert(output, context):\n    return json.loads(output)['n']\n"}

    defaults = {"vars": {"word": "cat", "pattern": "a+"}}
    _, set_aside = convert(files, prompts=["{{q}}"], providers=[f"openai:{name}"], tests=tests, defaultTest=defaults)
    [report] = json.loads(CliRunner().invoke(app, ["test", "-f", str(convert.out), "--json"]).stdout)["reports"]

    assert not set_aside
    assert len(report["cases"]) == len(tests)
    assert [case for case in report["cases"] if not case["name"].endswith(case["outcome"])] == []


def test_limits_on_time_and_cost_carry_over_to_every_case(convert):
    limits = [asserting("latency", threshold=1500), asserting("cost", threshold=0.002)]

    specs, _ = convert(defaultTest={"assert": limits}, tests=[HELLO, {"vars": {"q": "Ho"}}])

    assert [check.plain() for check in specs["Eval/shop"].checks] == [{"maxSeconds": 1.5}, {"maxCost": 0.002}]
    assert [len(case.checks) for case in specs["Eval/shop"].cases] == [1, 0]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"assert": [*HELLO["assert"], asserting("javascript", "true")]}, "is JavaScript"),
        ({"assert": [asserting("contains", "file://value.js")]}, "is JavaScript"),
        ({"assert": [asserting("rouge-n", "a")]}, "rouge-n has no counterpart"),
        ({"assert": [asserting("contains", "a", transform="output.trim()")]}, "`transform` is code"),
        ({"assert": [asserting("contains", "a", weight=0)]}, "weight of 0"),
        ({"assert": [asserting("contains", "{{q | upper}}")]}, "does more than insert a variable"),
        ({"assert": [asserting("llm-rubric", "Kind.", threshold=0.9)]}, "needs a score"),
        ({"assert": [asserting("llm-rubric", "Kind.", provider="cohere:command")]}, "grader cannot be the judge"),
        ({"assert": [asserting("python", "import os\nreturn True")]}, "uses os"),
        ({"assert": [asserting("python", "context['prompt'] in output")]}, "reads more of `context`"),
        ({"assert": [asserting("python", "'{{q}}' in output")]}, "pasted in"),
        ({"assert": [asserting("regex", "(")]}, "not a valid regular expression"),
        ({"assert": [{"$ref": "#/tests/1/assert/0"}]}, "leads in a circle"),
        ({"assert": []}, "has no assertion"),
        ({"threshold": 0.5}, "lets some assertions fail"),
        ({"options": {"transform": "output.trim()"}}, "`transform` is code"),
        ({"vars": {"q": "file://missing.txt"}}, "No such file"),
    ],
)
def test_a_test_that_would_change_its_meaning_is_set_aside_whole(convert, change, reason):
    specs, [set_aside] = convert(tests=[HELLO, HELLO | change])

    assert reason in set_aside
    assert reason in (convert.out / "set-aside.txt").read_text()
    assert len(specs["Eval/shop"].cases) == 1


def test_each_prompt_with_each_provider_is_an_agent(convert):
    chat = [{"role": "system", "content": "Serve {{user.name}}."}, {"role": "user", "content": "{{q}}"}]
    own_server = {"apiBaseUrl": "http://me:secret@127.0.0.1:8000/v1", "apiKey": "secret", "max_tokens": 9, "seed": 1}

    specs, set_aside = convert(
        {"chat.json": json.dumps(chat), "two.txt": "A {{q}}\n---\n{% if q %}B{% endif %}"},
        prompts=["file://chat.json", "file://two.txt"],
        providers=["anthropic:messages:claude-haiku-4-5", {"id": "openai:chat:llama", "config": own_server}, "echo"],
        defaultTest={"vars": {"user": {"name": "Bo"}}},
    )

    assert [name for name in specs if name.startswith("Eval/")] == [
        f"Eval/shop-{prompt}-{model}" for prompt in ("chat", "two") for model in ("claude-haiku-4-5", "llama")
    ]
    assert specs["Agent/shop-chat-llama"].plain() == {
        "model": {
            "provider": "openai",
            "name": "llama",
            "maxTokens": 9,
            "temperature": 0,
            "connection": "127-0-0-1-8000",
            "options": {"seed": 1},
        },
        "instructions": "Serve {{user.name}}.",
        "prompt": "{{q}}",
    }
    assert specs["Eval/shop-chat-llama"].cases[0].variables["user.name"] == "Bo"
    assert [each.partition(":")[0] for each in set_aside] == ["prompt", "provider"]
    assert not any("secret" in path.read_text() for path in convert.out.iterdir())


def test_tests_come_from_files_scenarios_and_references(convert):
    specs, set_aside = convert(
        {"more.csv": "q,__expected\nA,grade: Is kind\n", "flat.json": '[{"q": "a", "__expected": "b"}]'},
        tests=["file://*.csv", "flat.json", {"vars": {"q": "B"}, "assert": [{"$ref": "#/assertionTemplates/short"}]}],
        scenarios=[{"config": [{"vars": {"q": "C"}}, {"vars": {"q": "D"}}], "tests": [{"assert": HELLO["assert"]}]}],
        assertionTemplates={"short": asserting("regex", "^.$")},
        defaultTest={"options": {"provider": "openai:gpt-4.1"}},
    )

    spec = specs["Eval/shop"]
    assert not set_aside
    assert [case.variables["q"] for case in spec.cases] == list("AaBCD")
    assert (spec.judge.model.name, spec.cases[0].criteria) == ("gpt-4.1", "Is kind")


def test_converting_again_changes_nothing_and_never_overwrites_an_edit(convert):
    convert()
    assert CliRunner().invoke(app, convert.command).exit_code == 0

    (convert.out / "cases.yaml").write_text("edited")
    assert isinstance(CliRunner().invoke(app, convert.command).exception, BadInput)
    assert (convert.out / "cases.yaml").read_text() == "edited"


FIELDS = ["vars", "assert", "type", "value", "options", "provider", "id", "config", "raw", "tests", "$ref", "metadata"]
WORDS = ["contains", "equals", "python", "is-json", "similar", "cost", "llm-rubric", "openai:a", "file://", "{{q}}", ""]
junk = st.recursive(
    st.sampled_from([*WORDS, None, True, 0, -1.5, "#/tests"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=3),
    max_leaves=6,
)
assertions = st.fixed_dictionaries({"type": st.sampled_from(WORDS), "value": junk}, optional={"threshold": junk})
tests = st.fixed_dictionaries({"assert": st.lists(assertions, max_size=2)}, optional={"vars": junk, "options": junk})
parts = {"tests": st.lists(tests | junk, max_size=2), **dict.fromkeys(("prompts", "providers", "scenarios"), junk)}


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25, deadline=None)
@given(st.fixed_dictionaries({}, optional=parts | {"defaultTest": junk}))
def test_any_configuration_gives_manifests_that_load_and_fill(convert, configuration):
    specs, _ = convert(**configuration)

    for name, spec in specs.items():
        if name.startswith("Eval/"):
            assert not any(fill_case(spec.with_shared_checks(case)).missing for case in spec.cases)
