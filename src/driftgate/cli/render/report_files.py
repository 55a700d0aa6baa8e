"""Reports as JUnit for a CI system and as Markdown for a pull request."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from driftgate.cli.render import stages
from driftgate.cli.render.console import aligned, printable
from driftgate.cli.render.reports import RunReport, case_notes, findings, headline, transcript
from driftgate.cli.render.tables import Table
from driftgate.errors import BadInput
from driftgate.evals.models import Outcome
from driftgate.evals.report import CaseReport
from driftgate.evals.verdict import Verdict
from driftgate.gate.stage_models import StageStatus
from driftgate.rollout.models import StageReport
from driftgate.text import excerpt

MARKDOWN_CHARS = 60_000  # A comment on GitHub holds 65,536.
TRANSCRIPT_CHARS = 3000

_JUNIT_TAG_OF_OUTCOME = {Outcome.FAILED: "failure", Outcome.ERRORED: "error"}
_JUNIT_TAG_OF_VERDICT = {Verdict.FAILED: "failure", Verdict.ERROR: "error"}
_JUNIT_TAG_OF_STAGE = {StageStatus.FAILED: "failure", StageStatus.RUNNING: "skipped", StageStatus.SKIPPED: "skipped"}


@dataclass(frozen=True)
class ReportFiles:
    junit: Path | None = None
    markdown: Path | None = None

    def __bool__(self) -> bool:
        return bool(self.junit or self.markdown)

    def write(
        self, reports: Sequence[RunReport], stage_reports: Sequence[StageReport] = (), needs_admin: Sequence[str] = ()
    ) -> None:
        if self.junit:
            write_file(self.junit, as_junit(reports, stage_reports))
        if self.markdown:
            write_file(self.markdown, as_markdown(reports, stage_reports) + _admin_section(needs_admin))


def write_file(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None


def as_junit(reports: Sequence[RunReport], stage_reports: Sequence[StageReport] = ()) -> str:
    """Writes one suite for each run and stage. A suite has a failure or an error if, and only if, that did not pass."""
    root = ElementTree.Element("testsuites", name="driftgate")
    root.extend([_suite(report) for report in reports])
    root.extend([_suite_of_stage(report) for report in stage_reports])
    ElementTree.indent(root)

    xml = '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, encoding="unicode") + "\n"
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(xml))  # XML cannot hold these, even escaped.


def _suite(report: RunReport) -> ElementTree.Element:
    suite = ElementTree.Element("testsuite", name=report.eval)
    properties = ElementTree.SubElement(suite, "properties")
    for name in ("verdict", "score", "threshold"):
        ElementTree.SubElement(properties, "property", name=name, value=str(getattr(report.summary, name)))

    for group in report.groups:
        ElementTree.SubElement(properties, "property", name=f"score {group.name}", value=str(group.score))

    suite.extend([_test_of_case(report, case) for case in report.cases])
    in_words = "\n".join([headline(report.summary), *findings(report)])
    for table in report.tables(most_groups=None):
        in_words += "\n\n" + "\n".join(aligned([table.header, *table.rows]))

    # A run can end badly with no case to show it, as when it was stopped after its last result.
    tag = _JUNIT_TAG_OF_VERDICT.get(report.summary.verdict)
    if tag and suite.find(f"testcase/{tag}") is None:
        test = ElementTree.SubElement(suite, "testcase", classname=report.eval, name="(the run's verdict)", time="0")
        ElementTree.SubElement(test, tag, message="; ".join(report.summary.objections)).text = in_words

    return _with_totals(suite, in_words)


def _suite_of_stage(report: StageReport) -> ElementTree.Element:
    """Writes a stage as one test. One that is still running, or was skipped, is a skipped test."""
    stage = report.stage
    name = f"{stage.agent} {stage.kind}"
    suite = ElementTree.Element("testsuite", name=name)
    test = ElementTree.SubElement(suite, "testcase", classname=name, name=f"against version {stage.against}", time="0")

    in_words = "\n".join([stages.headline(stage), *stages.findings(report)])
    if stage.status is not StageStatus.PASSED:
        tag = _JUNIT_TAG_OF_STAGE.get(stage.status, "error")
        ElementTree.SubElement(test, tag, message=stages.headline(stage)).text = in_words
    return _with_totals(suite, in_words)


def _with_totals(suite: ElementTree.Element, in_words: str) -> ElementTree.Element:
    suite.set("tests", str(len(suite.findall("testcase"))))
    for count, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(count, str(len(suite.findall(f"testcase/{tag}"))))
    ElementTree.SubElement(suite, "system-out").text = in_words
    return suite


def _test_of_case(report: RunReport, case: CaseReport) -> ElementTree.Element:
    trials = report.trials_by_case.get(case.name, [])
    seconds = f"{sum(trial.seconds for trial in trials):.3f}"
    test = ElementTree.Element("testcase", classname=report.eval, name=case.name, time=seconds)

    if case.outcome is not Outcome.PASSED:
        tag, message = _JUNIT_TAG_OF_OUTCOME[case.outcome], case.reason
        if report.summary.verdict is Verdict.PASSED:
            # CI systems list a skipped test with its message, and do not fail the build for it.
            tag, message = "skipped", f"{case.outcome}, within what the Eval allows: {case.reason}"
        ElementTree.SubElement(test, tag, message=message).text = message

    ElementTree.SubElement(test, "system-out").text = transcript(trials)
    return test


def as_markdown(reports: Sequence[RunReport], stage_reports: Sequence[StageReport] = ()) -> str:
    if not reports and not stage_reports:
        return "No Eval was run.\n"

    room = MARKDOWN_CHARS // (len(reports) + len(stage_reports))
    sections = [_section(report, room) for report in reports]
    sections += [_section_of_stage(report, room) for report in stage_reports]
    return "\n\n".join(sections) + "\n"


def _admin_section(lines: Sequence[str]) -> str:
    if not lines:
        return ""
    items = "".join(f"- {_escaped(line)}\n" for line in lines[:5])
    return f"\n### Applying these files needs an owner or admin\n\n{items}"


def _section_of_stage(report: StageReport, room: int) -> str:
    """Returns one stage as Markdown. It names the worst inputs but quotes none, since they are customers' words."""
    stage = report.stage
    blocks = [
        f"### The {stage.kind} of `{stage.agent}` {stage.verdict}",
        f"**{_escaped(stages.headline(stage))}** Stage `{stage.id}`.",
        "\n".join(f"- {_escaped(finding)}" for finding in stages.findings(report)),
    ]

    table = _markdown_table(stages.worst_inputs_table(report))
    if report.worst_inputs and sum(map(len, blocks)) + len(table) <= room:
        blocks.append(table)
    return "\n\n".join(filter(None, blocks))


def _section(report: RunReport, room: int) -> str:
    """Returns one run as Markdown, with as many of the cases that did not pass as fit in `room` characters."""
    run = f" Run `{report.id}`." if report.id else ""
    blocks = [
        f"### `{report.eval}` {report.summary.verdict} for `{report.agent}`",
        f"**{headline(report.summary)}.**{run}",
        "\n".join(f"- {_escaped(finding)}" for finding in findings(report)),
    ]
    room -= sum(map(len, blocks))

    for block in map(_markdown_table, report.tables()):
        if len(block) <= room:
            blocks.append(block)
            room -= len(block)

    cases = report.not_passed
    for shown, case in enumerate(cases):
        block = _case_details(report, case)
        room -= len(block)
        if room < 0:
            blocks.append(f"{len(cases) - shown:,} more cases did not pass.")
            break
        blocks.append(block)

    return "\n\n".join(blocks)


def _markdown_table(table: Table) -> str:
    header, *rows = (" | ".join(map(_escaped, row)) for row in (table.header, *table.rows))
    rule = " | ".join(["---"] * len(table.header))
    lines = "\n".join(f"| {line} |" for line in (header, rule, *rows))
    return f"{lines}\n\n{_escaped(table.note)}".rstrip()


def _case_details(report: RunReport, case: CaseReport) -> str:
    title = _escaped(f"{case.outcome}: {case.name}{case_notes(case)}")

    text = f"{case.reason}\n\n{transcript(report.trials_by_case.get(case.name, []))}"
    if len(text) > TRANSCRIPT_CHARS:
        text = text[:TRANSCRIPT_CHARS] + "…"
    text = printable(text)

    # The fence is longer than any run of backticks in the text, so that the text cannot close it.
    fence = "`" * max(3, *(len(backticks) + 1 for backticks in re.findall("`*", text)))
    return f"<details><summary>{title}</summary>\n\n{fence}text\n{text}\n{fence}\n\n</details>"


def _escaped(text: str) -> str:
    """Escapes text so that it reads the same, in Markdown or in HTML, but can open no link, tag or mention."""
    escaped = re.sub(r"[\\`*_\[\]<>&|~$#]", lambda match: f"&#{ord(match[0])};", printable(excerpt(text, 1000)))
    return re.sub(r"(@|:(?=//)|www(?=\.))", "\\1&#8203;", escaped)
