import json

import pytest

from driftgate.errors import BadInput
from driftgate.manifests.loading import load
from driftgate.manifests.writing import to_yaml
from tests.documents import eval_of, model


@pytest.fixture
def read(tmp_path):
    def read(content, columns=None):
        name = "cases.csv" if isinstance(content, str) else "cases.json"
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content))
        judge = {"model": model("j"), "rubric": "Be right."}
        (tmp_path / "eval.yaml").write_text(
            to_yaml(eval_of("a", dataset={"file": name, "columns": columns}, judge=judge))
        )
        return load([tmp_path / "eval.yaml"]).documents[0].spec.cases

    return read


def unnamed(cases):
    return [{field: value for field, value in case.plain().items() if field != "name"} for case in cases]


def said(role, content, **rest):
    return {"role": role, "content": content, **rest}


def test_mapped_columns_give_the_same_cases_as_our_own_titles(read):
    own = read("input,expected,tag.topic,check.startsWith,city\nWhere?,Here,maps,It,Oslo\n")
    columns = {"input": "question", "expected": "answer", "tag.topic": "kind", "startsWith": "opening", "ignore": "id"}

    assert read("Exported;today\n\nid;Question;ANSWER;kind;opening;city\n1;Where?;Here;maps;It;Oslo\n", columns) == own
    assert (own[0].reference, own[0].tags, own[0].checks[0].starts_with) == ("Here", {"topic": "maps"}, "It")


def test_a_cell_that_reads_like_a_title_is_not_taken_for_the_header(read):
    assert len(read("event,label\nrain,expected\nhail,check.weather\n")) == 2


def test_columns_that_were_variables_stay_variables_and_nothing_else(read):
    titles = ["Expected", "number", "json", "python", "context", "tags", "history", "question", "messages", "vars"]

    [case] = read(f"input,{','.join(titles)}\nhi{',7' * len(titles)}\n")

    assert unnamed([case]) == [{"input": "hi", "variables": dict.fromkeys(titles, "7")}]
    assert case.reference == "7"


@pytest.mark.parametrize(
    ("title", "cell", "check"),
    [
        ("check.contains_any", '"[""a"", ""b""]"', {"containsAny": ["a", "b"]}),
        ("Check.callsInOrder", '"find, pay"', {"callsInOrder": [{"function": "find"}, {"function": "pay"}]}),
        ("check.number", "12.5", {"number": {"value": 12.5}}),
        ("check.number", "{{expected}}", {"number": {"value": "{{expected}}"}}),
        ("check.json", '"{""a"": 1}"', {"json": {"a": 1}}),
        ("check.maxSeconds", "2", {"maxSeconds": 2}),
    ],
)
def test_a_cell_is_read_as_its_check_takes_it(read, title, cell, check):
    assert read(f"input,{title}\nhi,{cell}\n")[0].checks[0].plain() == check


def test_a_list_of_messages_gives_the_history_the_input_and_the_expected_answer(read):
    messages = [
        said("system", "Be brief."),
        said("user", "Hi."),
        said("assistant", "Hello."),
        said("user", [{"type": "text", "text": "Open today?"}]),
        said("assistant", "Yes.", retrieval_context=["Open daily."]),
    ]
    case = {
        "history": [{"user": "Hi."}, {"agent": "Hello."}],
        "input": "Open today?",
        "variables": {"expected": "Yes.", "system": "Be brief."},
        "context": ["Open daily."],
    }

    assert unnamed(read([{"input": messages}])) == [case]
    assert unnamed(read([{"turns": json.dumps(messages)}], {"input": "turns"})) == [case]
    assert unnamed(read([{"query": "Hi."}, {"messages": messages}], {"input": "query"}))[1] == case


def test_a_mapping_reaches_inside_a_column_and_reads_pairs_as_history(read):
    row = {
        "inputs": {"prompt": "And now?", "city": "Oslo"},
        "past": [{"inputs": {"q": "Hi."}, "outputs": {"a": "Yo."}}],
    }

    assert unnamed(read([row], {"input": "inputs.prompt", "variable.city": "inputs.city", "history": "past"})) == [
        {"history": [{"user": "Hi."}, {"agent": "Yo."}], "input": "And now?", "variables": {"city": "Oslo"}}
    ]


def test_promptfoos_table_keeps_its_assertions_and_its_name_is_a_variable(read):
    table = "name,body,__expected1,__Expected2,__metadata:topic\nBo,Hi,icontains: yo,grade:Is kind,chat\nBo,Ho,a: b,,\n"

    assert unnamed(read(table, {"input": "body"})) == [
        {
            "input": "Hi",
            "tags": {"topic": "chat"},
            "variables": {"name": "Bo"},
            "criteria": "Is kind",
            "checks": [{"contains": "yo", "ignoreCase": True}],
        },
        {"input": "Ho", "variables": {"name": "Bo"}, "checks": [{"equals": "a: b"}]},
    ]


def test_promptfoos_test_gives_a_case_for_each_value_of_a_list(read):
    test = {"description": "echo", "vars": {"word": ["a", "b"]}, "assert": [{"type": "contains", "value": "{{word}}"}]}

    cases = read([test], {"input": "word"})

    assert [(case.name, case.input, case.variables) for case in cases] == [
        ("echo", ("a",), {"word": "a"}),
        ("echo (2)", ("b",), {"word": "b"}),
    ]


EVALUATED = {"cases": [{"inputs": "hi", "evaluators": ["IsShort"]}], "evaluators": [{"LLMJudge": "Is kind."}]}


@pytest.mark.parametrize(
    ("content", "columns", "message"),
    [
        ("question\nhi\n", {"input": "questoin"}, "columns.input: the file has no column 'questoin'. Did you mean"),
        ("question\nhi\n", {"question": "input"}, "The field goes first and the column second"),
        ("question\nhi\n", {"input": ["question"]}, "must be the title of one column"),
        ("user,bot\nhi,\n,hello\n", {"input": "user"}, "cases.csv:3: the column 'user' is empty here"),
        ("input,check.contians\nhi,a\n", None, "names no check. Did you mean 'contains'?"),
        ("input,contains,check.contains\nhi,a,b\n", None, "two columns are named contains"),
        ("input,__expected\nhi,javascript: true\n", None, "cases.csv:2: this test of promptfoo's would change"),
        ("input,__expected,__threshold\nhi,a,0.5\n", None, "`threshold` lets some assertions fail"),
        ([{"input": [said("user", "hi"), said("tool", "7")]}], None, "the messages hold a function call"),
        ([{"input": [said("user", [{"type": "input_audio"}])]}], None, "neither text nor an image"),
        (EVALUATED, {"input": "inputs"}, "its `evaluators` (LLMJudge) are Python classes"),
        (EVALUATED["cases"], {"input": "inputs"}, "its `evaluators` (IsShort) are Python classes"),
    ],
)
def test_what_a_case_cannot_hold_is_refused_with_its_cause(read, content, columns, message):
    with pytest.raises(BadInput) as raised:
        read(content, columns)
    assert message in str(raised.value)


def test_evaluators_are_left_out_only_when_asked(read):
    assert unnamed(read(EVALUATED, {"input": "inputs", "ignore": "evaluators"})) == [{"input": "hi"}]
