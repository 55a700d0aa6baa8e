"""The script that an application's Python runs: `python bootstrap.py MODULE:FUNCTION FOLDER…`.

It imports `driftgate` from the CLI's own copy, and nothing else from the CLI's environment. So the application needs
nothing installed, and both ends always speak the same protocol. It must parse on old Pythons, to refuse them.
"""

import importlib
import importlib.util
import sys
from pathlib import Path


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("A function needs Python 3.11 or later, and this is " + sys.version.split()[0] + ". Use a `command`.")

    here = Path(__file__).resolve().parent
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != here]

    spec = importlib.util.spec_from_file_location("driftgate", here.parents[1] / "__init__.py")
    assert spec is not None
    sys.modules["driftgate"] = importlib.util.module_from_spec(spec)

    importlib.import_module("driftgate.sdk.hosting").serve(sys.argv[1], sys.argv[2:])


if __name__ == "__main__":
    main()
