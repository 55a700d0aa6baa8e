import csv
import io
import json

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from driftgate.errors import BadInput
from driftgate.manifests.loading import load
from driftgate.manifests.writing import to_yaml
from tests.documents import eval_of

HEADER = ["input", "equals", "required", "city"]
ROWS = [["Price?", "4,50", "true", "Köln"], ["1 Main St\nFlat 2; rear", "8675", "false", "Oslo"]]
EXPECTED = [
    (("Price?",), "4,50", True, {"city": "Köln"}),
    (("1 Main St\nFlat 2; rear",), "8675", False, {"city": "Oslo"}),
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def table(rows=(HEADER, *ROWS), separator=",", end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue().replace("\n", end)


def workbook(rows, number_format=None):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes about this file"])
    sheet = book.create_sheet("Cases")
    for row in rows:
        sheet.append(row)
    if number_format:
        sheet["B2"].number_format = number_format
    book.save(saved)
    return saved.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        (tmp_path / "eval.yaml").write_text(to_yaml(eval_of("a", dataset={"file": name})))
        cases = load([tmp_path]).documents[0].spec.cases
        return [(case.input, case.checks[0].equals, case.required, case.variables) for case in cases]

    return read


FORMS = {
    "clean.csv": table(),
    "semicolons.csv": table(separator=";"),
    "tabs.tsv": table(separator="\t"),
    "windows.CSV": "\ufeff" + table(end="\r\n"),
    "separator-hint.csv": "sep=;\n" + table(separator=";"),
    "title.csv": table([["Support cases, March"], ["Exported", "today"], [], HEADER, *ROWS], ";"),
    "empty-rows.csv": table([[], HEADER, [""] * 4, ROWS[0], [], ROWS[1], [""] * 4]),
    "empty-columns.csv": table([["", *row, ""] for row in (HEADER, *ROWS)]),
    "shouting.csv": table([[" INPUT", "Equals ", "Required", "city"], *ROWS]).replace("true", "YES"),
    "fenced.csv": f"```csv\n{table()}```\n",
    "list.json": "\ufeff" + json.dumps(RECORDS),
    "wrapped.json": json.dumps({"cases": RECORDS}),
    "lines.jsonl": "\r\n\r\n".join(map(json.dumps, RECORDS)),
    "list.yaml": to_yaml(RECORDS),
    "book.xlsx": workbook([["Title"], [], HEADER, ["Price?", "4,50", True, "Köln"], [ROWS[1][0], 8675, False, "Oslo"]]),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_of_a_dataset_gives_the_same_cases(read, name):
    assert read(name, FORMS[name]) == EXPECTED


FAULTS = {
    "comma.csv": ("input,equals\nHello, there,hi\n", "comma.csv:2: 'hi' is in a column with no name"),
    "quote.csv": ('input,equals\na,b\n"open,c\n', "quote.csv:3: a quote is not closed"),
    "slip.csv": ("input,equals,not_contain\na,b,c\n", "'not_contain' looks like notContains"),
    "twice.csv": ("input,equals,EQUALS\na,b,c\n", "twice.csv:1: two columns are named equals"),
    "unchecked.csv": ("input,equals,answer\na,b,c\n\nd,,e\n", "unchecked.csv:4: nothing would check this case"),
    "pattern.csv": ("input,regex\na,(\n", "pattern.csv:2: checks[0].regex: is not a valid regular expression"),
    "required.csv": ("input,equals,required\na,b,perhaps\n", "required.csv:2: required is 'perhaps'"),
    "header.csv": ("input,equals\n", "nothing would be tested"),
    "latin.csv": ("input,equals\nKöln,a\n".encode("cp1252"), "Save it as UTF-8"),
    "long.csv": ("input,equals\n" + "a,b\n" * 10_001, "10,000 cases"),
    "cut.jsonl": ('{"input": "a", "equals": "b"}\n{"input"', "cut.jsonl:2: not one whole JSON object"),
    "broken.xlsx": ("input,equals", "not a workbook"),
    "percent.xlsx": (workbook([["input", "equals"], ["Rate?", 0.5]], "0%"), "cell B2 holds 0.5 but shows it as 0%"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_dataset_that_cannot_be_read_names_the_cause(read, name):
    content, message = FAULTS[name]
    with pytest.raises(BadInput) as raised:
        read(name, content)
    assert message in str(raised.value)


def test_a_number_in_a_workbook_reads_as_it_shows(read):
    assert read("price.xlsx", workbook([["input", "equals"], ["Price?", 4.5]], "0.00"))[0][1] == "4.50"


cell = st.text(st.sampled_from('ab ,;|\t"\n'), min_size=1).map(lambda text: f"x{text}y")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(
    st.lists(st.tuples(cell, cell), min_size=1, max_size=4), st.sampled_from(",;\t|"), st.sampled_from(["\n", "\r\n"])
)
def test_any_cells_survive_any_separator(read, rows, separator, end):
    cases = read("any.csv", table([["input", "equals"], *rows], separator, end))
    assert [(turns[0], expected) for turns, expected, *_ in cases] == rows
