"""`convert`: writes a promptfoo configuration's manifests, and says what it set aside."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from pydantic import ValidationError

from driftgate.cli.converting.configuration import read_configuration
from driftgate.cli.converting.findings import Findings, Part, SetAside
from driftgate.cli.converting.manifests import CASES_FILE, UNCHECKED_FILE, Converted, convert
from driftgate.cli.render.console import BOLD, print_json, print_line
from driftgate.cli.render.report_files import write_file
from driftgate.errors import BadInput
from driftgate.manifests.documents import problems_of
from driftgate.manifests.models import ModelSpec, model_of
from driftgate.manifests.promptfoo.values import JAVASCRIPT, is_javascript
from driftgate.manifests.writing import to_yaml
from driftgate.records import Record
from driftgate.text import counted, listed

SET_ASIDE_FILE = "set-aside.txt"


class Conversion(Record):
    """What the command did."""

    agents: list[str]
    cases: int
    files: list[Path]
    set_aside: list[SetAside]
    notes: list[str]


def convert_file(file: Path, out: Path, *, model: str | None, as_json: bool) -> int:
    """Returns 1 if anything was set aside."""
    findings = Findings()
    if is_javascript(file.name) and file.is_file():
        advice = "Write it as YAML or JSON, and convert that"
        findings.put_aside(Part.SETTING, file.name, f"the whole configuration {JAVASCRIPT}. {advice}")
        converted = Converted({}, [], [])
    else:
        converted = convert(read_configuration(file, findings), _name_of(file), _model(model), findings)

    conversion = Conversion(
        agents=list(converted.documents),
        cases=len(converted.rows),
        files=_write(out, _texts(converted, findings.set_aside)),
        set_aside=findings.set_aside,
        notes=findings.notes,
    )
    if as_json:
        print_json(conversion)
    else:
        _print(conversion, out)
    return int(bool(findings.set_aside))


def _name_of(file: Path) -> str:
    """Names the Agents after the file, or after its folder if it has promptfoo's usual name."""
    own = file.stem.replace("promptfooconfig", "").strip(".-_")
    return own or file.resolve().parent.name


def _model(typed: str | None) -> ModelSpec | None:
    try:
        return None if typed is None else ModelSpec.model_validate(model_of(typed))
    except ValidationError as error:
        raise BadInput(f"--model: {problems_of(error.errors())[0]}.") from None


def _texts(converted: Converted, set_aside: Sequence[SetAside]) -> dict[str, str]:
    texts = {f"{name}.agent.yaml": to_yaml(*documents) for name, documents in converted.documents.items()}
    if converted.rows:
        texts[CASES_FILE] = to_yaml(converted.rows)
    if converted.unchecked_rows:
        texts[UNCHECKED_FILE] = to_yaml(converted.unchecked_rows)
    if set_aside:
        texts[SET_ASIDE_FILE] = "".join(f"{each.part} {each.name}: {each.reason}.\n" for each in set_aside)
    return texts


def _write(out: Path, texts: Mapping[str, str]) -> list[Path]:
    """Writes the files. Refuses a folder with those of another conversion, since someone may have edited them."""
    earlier = [out / CASES_FILE, out / UNCHECKED_FILE, out / SET_ASIDE_FILE, *out.glob("*.agent.yaml")]
    for path in filter(Path.exists, earlier):
        if not (path.is_file() and path.name in texts and _holds(path, texts[path.name])):
            raise BadInput(f"{path} is there already, and is not what this would write. Name an empty folder.")

    for name, text in texts.items():
        write_file(out / name, text)
    return [out / name for name in texts]


def _holds(path: Path, text: str) -> bool:
    try:
        return path.read_text(encoding="utf-8", errors="replace") == text
    except OSError:
        return False


def _print(conversion: Conversion, out: Path) -> None:
    if conversion.agents:
        written = f"{counted(len(conversion.agents), 'Agent')} and {counted(conversion.cases, 'case')}"
        print_line((f"Wrote {written} to {out}", BOLD), f": {listed(conversion.agents)}.")
    if conversion.agents and not conversion.cases:
        print_line("No test is left, so there is no Eval.")

    if conversion.set_aside:
        print_line(("Set aside", BOLD), f", as {out / SET_ASIDE_FILE} lists:")
        for line in _by_reason(conversion.set_aside):
            print_line(f"  {line}")

    for note in conversion.notes:
        print_line(note)
    if conversion.cases:
        print_line(f"Run the cases with `driftgate test -f {out}`.")


def _by_reason(set_aside: Sequence[SetAside]) -> Iterator[str]:
    names = defaultdict(list)
    for each in set_aside:
        names[each.part, each.reason].append(each.name)

    for (part, reason), named in names.items():
        yield f"{counted(len(named), part)}: {reason}."
        yield f"  {listed(named, 20)}"
