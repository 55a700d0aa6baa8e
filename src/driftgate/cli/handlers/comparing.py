"""`test --model` and `test --instructions`: the same Evals on several variants of their Agents, with no server."""

from collections.abc import Sequence
from pathlib import Path

from driftgate.cli.handlers import testing
from driftgate.cli.local.targets import Target
from driftgate.cli.render.console import print_json
from driftgate.cli.render.matrices import as_page, print_matrix
from driftgate.cli.render.report_files import ReportFiles, write_file
from driftgate.cli.render.reports import RunReport, print_report
from driftgate.errors import BadInput
from driftgate.evals.arms import Arm, arms_of, with_arm
from driftgate.evals.local import LocalEval
from driftgate.evals.matrix import ArmRun, Matrix, build_matrix
from driftgate.evals.verdict import Verdict
from driftgate.manifests.fields import repeated
from driftgate.manifests.loading import Loaded
from driftgate.manifests.reading import read_text
from driftgate.text import storable


def read_arms(models: Sequence[str], instructions: Sequence[Path]) -> list[Arm]:
    duplicate = repeated(map(str, instructions))
    if duplicate:
        raise BadInput(f"--instructions names {duplicate} twice.")
    return arms_of(models, {str(path): storable(read_text(path)) for path in instructions})


def compare(
    loaded: Loaded,
    targets: Sequence[Target],
    chosen: Sequence[Arm],
    *,
    page: Path | None,
    files: ReportFiles,
    verbose: bool,
    as_json: bool,
) -> int:
    """Runs each Eval on each arm. Returns 1 unless every arm passes every Eval."""
    # Every arm is checked before the first one spends anything.
    evals_by_arm = [testing.prepare(loaded, with_arm(loaded.documents, arm)) for arm in chosen]
    comparisons = [_run_arms(chosen, evals, targets) for evals in zip(*evals_by_arm, strict=True)]

    reports = [report for _, of_eval in comparisons for report in of_eval]
    passed = all(report.summary.verdict is Verdict.PASSED for report in reports)
    if as_json:
        print_json({"passed": passed, "comparisons": [matrix for matrix, _ in comparisons], "reports": reports})
    elif len(chosen) == 1:
        for report in reports:
            print_report(report, report.cases if verbose else None)
    else:
        for matrix, of_eval in comparisons:
            print_matrix(matrix, of_eval, verbose=verbose)

    if len(chosen) > 1:  # A CI system tells suites apart by their names.
        reports = [report.model_copy(update={"eval": f"{report.eval} ({report.arm})"}) for report in reports]
    files.write(reports)
    if page:
        write_file(page, as_page(comparisons))
    return int(not passed)


def _run_arms(
    chosen: Sequence[Arm], evals: Sequence[LocalEval], targets: Sequence[Target]
) -> tuple[Matrix, list[RunReport]]:
    """Runs one Eval on one arm after another, so that no arm's time includes waiting for the others."""
    testing.print_warnings(evals)

    runs, reports = [], []
    for arm, eval in zip(chosen, evals, strict=True):
        name = arm.name or str(eval.snapshot.agent.model or eval.spec.target.name)
        report = testing.run_here(eval, targets, f"{eval.name} on {name}").model_copy(update={"arm": name})
        reports.append(report)
        runs.append(ArmRun(name, report.summary, report.cases, report.results))

    return build_matrix(evals[0].spec.target.name, evals[0].name, runs), reports
