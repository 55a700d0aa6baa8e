"""A classifier whose file has only `input` and `expected`, and the wrong command for a file of promptfoo's."""

import json

import pytest

from driftgate.cli.converting.configuration import read_configuration
from driftgate.cli.converting.findings import Findings
from driftgate.errors import BadInput
from driftgate.evals.report import build_report
from driftgate.evals.tallies import CurrentResults
from driftgate.manifests.loading import load
from tests.evals.test_groups import EQUALS, graded

LABELS = ["billing"] * 36 + ["legal"] * 4


def summary_of(folder, replies, **dataset):
    """Grades the replies against a current version that passed every case."""
    (folder / "cases.csv").write_text("input,expected\n" + "".join(f"q{n},{each}\n" for n, each in enumerate(LABELS)))
    written = {"target": {"ref": "Agent/a"}, "passThreshold": 0.9, "checks": [EQUALS]}
    written["dataset"] = {"file": "cases.csv"} | dataset
    document = {"apiVersion": "driftgate/v1", "kind": "Eval", "metadata": {"name": "e"}, "spec": written}
    (folder / "eval.json").write_text(json.dumps(document))

    spec = load([folder / "eval.json"]).documents[0].spec
    results = [graded(spec, case, reply) for case, reply in zip(spec.cases, replies, strict=True)]
    return build_report(spec, results, 1, current=CurrentResults(1, {case.name: 1 for case in spec.cases})).summary


def test_a_pass_that_hides_a_lost_label_names_it_and_gives_a_line_that_blocks_it(tmp_path):
    hidden = summary_of(tmp_path, ["billing"] * 40)
    assert (hidden.verdict, hidden.lost_labels) == ("passed", ["legal"])
    assert "`columns: {tag.class: expected}`" in hidden.warning

    seen = summary_of(tmp_path, ["billing"] * 40, columns={"tag.class": "expected"})
    assert (seen.verdict, seen.warning) == ("failed", None)


def test_a_label_with_one_pass_is_not_lost(tmp_path):
    assert summary_of(tmp_path, ["billing"] * 39 + ["legal"]).warning is None


def test_a_file_of_promptfoos_in_the_wrong_command_is_pointed_to_the_right_one(tmp_path):
    (tmp_path / "config.yaml").write_text("prompts: [Hi]\nproviders: [openai:gpt-4o]\n")
    with pytest.raises(BadInput, match="driftgate convert"):
        load([tmp_path / "config.yaml"])

    (tmp_path / "tests.csv").write_text("q,__expected\nHi,icontains: hello\n")
    with pytest.raises(BadInput, match="name it in an Eval"):
        read_configuration(tmp_path / "tests.csv", Findings())
