"""Imports a file of past executions: checks all of it, and only then sends it."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from driftgate.errors import BadInput, DriftgateError
from driftgate.manifests.fields import check_name
from driftgate.records import Record
from driftgate.terminal.connection import connect
from driftgate.terminal.output import AMBER, progress, say, say_json
from driftgate.terminal.past.executions import read_executions
from driftgate.terminal.past.rows import PastRows, likely_meant
from driftgate.terminal.past.spool import Spool, new_spool
from driftgate.text import counted, listed

UNDATED_AGE = timedelta(days=1)  # Dated now, the failures of months would look like an outage that is going on.
_TIME = " A column named time gives it."


class Imported(Record):
    """`stored` and `duplicates` are None after a dry run. `agents` counts the rows of each."""

    rows: int
    stored: int | None
    duplicates: int | None
    agents: dict[str, int]
    first: datetime
    last: datetime
    undated: int
    unknown_columns: list[str]


def import_file(path: Path, *, agent: str | None, day_first: bool | None, dry_run: bool, as_json: bool) -> None:
    try:
        agent = agent if agent is None else check_name(agent)
    except ValueError as error:
        raise BadInput(f"--agent {error}.") from None
    rows = PastRows(path)
    with new_spool() as spool:
        default_time = datetime.now(UTC).replace(microsecond=0) - UNDATED_AGE
        contents = spool.fill(path, read_executions(rows, agent, day_first), default_time)
        stored = None if dry_run else _send(spool, contents.rows)
    result = Imported(
        **vars(contents),
        rows=contents.rows,
        stored=stored,
        duplicates=None if stored is None else contents.rows - stored,
        unknown_columns=list(rows.unknown),
    )
    if as_json:
        say_json(result)
    else:
        _say_result(result)


def _send(spool: Spool, total: int) -> int:
    server = connect()
    sent = stored = 0
    with progress() as show:
        for batch in spool.batches():
            try:
                stored += server.post("executions", {"executions": batch})["stored"]
            except DriftgateError as error:
                if not sent:
                    raise
                advice = f"{sent:,} of {total:,} executions were sent. Import the same file again to add the rest."
                raise DriftgateError(f"{error}\n{advice}") from None
            sent += len(batch)
            show("Importing", sent, total)
    return stored


def _say_result(result: Imported) -> None:
    read = f"{counted(result.rows, 'execution')} of {listed(list(result.agents))}"
    say(f"Read {read}, from {result.first:%Y-%m-%d %H:%M} to {result.last:%Y-%m-%d %H:%M} UTC.")
    if result.undated:
        say(("note: ", AMBER), f"{counted(result.undated, 'row')} had no time, and so got this time yesterday.", _TIME)
    for title in result.unknown_columns:
        hint = f" Did you mean {meant!r}?" if (meant := likely_meant(title)) else ""
        say(("note: ", AMBER), f"The column {title!r} is unknown, and is left out.{hint}")
    if result.stored is None:
        say("This was a dry run, so nothing was sent.")
    else:
        say(f"Stored {result.stored:,}.", f" The server had {result.duplicates:,} already." * bool(result.duplicates))
