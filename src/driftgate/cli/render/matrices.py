"""Shows a comparison of arms as a matrix of cases, in the terminal and as a page."""

from collections.abc import Sequence
from string import ascii_uppercase

from driftgate.cli.render.console import BOLD, DIM, print_line, print_table
from driftgate.cli.render.reports import CASES_SHOWN, RunReport
from driftgate.costs.amounts import dollars
from driftgate.evals.matrix import Cell, Matrix, Row
from driftgate.evals.models import Outcome
from driftgate.evals.verdict import percent
from driftgate.text import counted, excerpt

ROWS_SHOWN = 40


def print_matrix(matrix: Matrix, reports: Sequence[RunReport], *, verbose: bool) -> None:
    """Prints the arms, the cases and the reasons. `reports` has the run of each arm."""
    print_line((matrix.eval, BOLD), f": {counted(len(matrix.cases), 'case')} on {counted(len(matrix.arms), 'arm')}")
    _print_arms(matrix)
    print_line()

    rows = matrix.cases if verbose else _most_telling(matrix.cases)
    _print_rows(rows, len(matrix.arms))
    if len(rows) < len(matrix.cases):
        hidden = len(matrix.cases) - len(rows)
        differing = sum(row.differs for row in matrix.cases) - sum(row.differs for row in rows)
        print_line((f"and {hidden:,} more, of which {differing:,} differ. --verbose or --html shows them all.", DIM))
    print_line()

    _print_reasons(rows, verbose)
    for letter, report in zip(ascii_uppercase, reports, strict=False):
        for objection in report.summary.objections:
            print_line(f"{letter}: {objection}.")
    for finding in matrix.findings():
        print_line(finding)
    print_line((f"Costs and times are the Agent's own. Cost in all: {dollars(matrix.total_cost)}.", DIM))


def _print_arms(matrix: Matrix) -> None:
    rows = (
        (
            f"{letter}  {arm.name}",
            arm.verdict,
            percent(arm.score),
            f"{round(arm.passed, 2):g} of {arm.total}",
            arm.errored,
            dollars(arm.cost),
            f"{arm.median_seconds:.2f} s",
            f"{arm.p95_seconds:.2f} s",
        )
        for letter, arm in zip(ascii_uppercase, matrix.arms, strict=False)
    )
    print_table(("arm", "verdict", "score", "passed", "errored", "cost", "median", "p95"), rows)


def _most_telling(rows: Sequence[Row]) -> Sequence[Row]:
    """Returns the rows that fit on a screen: first those where the arms differ, then those that all got wrong."""
    if len(rows) <= ROWS_SHOWN:
        return rows
    return sorted(rows, key=lambda row: (not row.differs, row.cells[0].outcome is Outcome.PASSED))[:ROWS_SHOWN]


def _print_rows(rows: Sequence[Row], arms: int) -> None:
    header = ["case"]
    for letter in ascii_uppercase[:arms]:
        header += [letter, ""]

    lines = []
    for row in rows:
        line = [excerpt(row.name, 50)]
        for cell in row.cells:
            line += [cell.outcome, _figures(cell)]
        lines.append(line)
    print_table(header, lines)


def _figures(cell: Cell) -> str:
    figures = [f"{cell.seconds:.2f}s"]
    if cell.trials > 1:
        figures.insert(0, f"{cell.passed}/{cell.trials}")
    if cell.cost is not None:
        figures.append(dollars(cell.cost))
    return " ".join(figures)


def _print_reasons(rows: Sequence[Row], verbose: bool) -> None:
    reasons = [
        f"{row.name}, {letter}: {excerpt(cell.reason, 300)}"
        for row in rows
        for letter, cell in zip(ascii_uppercase, row.cells, strict=False)
        if cell.outcome is not Outcome.PASSED
    ]
    shown = reasons if verbose else reasons[:CASES_SHOWN]

    for reason in shown:
        print_line(reason)
    if len(shown) < len(reasons):
        print_line((f"and {len(reasons) - len(shown):,} more. --verbose or --html shows them all.", DIM))
    if reasons:
        print_line()


def as_page(comparisons: Sequence[tuple[Matrix, Sequence[RunReport]]]) -> str:
    """Returns one HTML file that needs no server. Its import loads the server's libraries, so it waits until now."""
    from driftgate.web.pages import rendering

    return rendering.render_text("comparison.html", comparisons=comparisons)
