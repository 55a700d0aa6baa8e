"""Sets the demo up: a data folder of its own, the scripted model and the real server."""

import os
import signal
import tempfile
import threading
from pathlib import Path

from driftgate.config import Config
from driftgate.demo import scripted_model, story
from driftgate.terminal.connection import Connection
from driftgate.terminal.output import BOLD, DIM, say
from driftgate.web.server import Started, serve


def run_demo(port: int, *, stay: bool) -> None:
    say("This is the real server, but the model and its judge are ", ("scripted", BOLD), ": no key is used.")
    model, calendar = scripted_model.ScriptedModel(), story.Calendar()
    with tempfile.TemporaryDirectory(prefix="driftgate-demo-") as home, scripted_model.serving(model) as model_url:
        _isolate(home, model_url)
        failures: list[Exception] = []

        def tell(started: Started) -> None:
            try:
                server = Connection(started.url, started.token)
                alert = story.play(server, model, calendar, Path(home, "manifests"))
                if stay:
                    _invite(server, home, alert)
                    return
            except Exception as error:
                failures.append(error)
            os.kill(os.getpid(), signal.SIGTERM)

        def begin(started: Started) -> None:
            threading.Thread(target=tell, args=[started], daemon=True).start()

        serve(Config(), "127.0.0.1", port, begin, calendar)
        if failures:
            raise failures[0]


def _isolate(home: str, model_url: str) -> None:
    """The user's own keys, database and mail server must play no part."""
    for name in list(os.environ):
        if name.upper().startswith(("DRIFTGATE_", "OPENAI_", "ANTHROPIC_", "AWS_")) or name.upper().endswith("_PROXY"):
            del os.environ[name]
    os.environ.update(DRIFTGATE_HOME=home, OPENAI_BASE_URL=model_url, OPENAI_API_KEY="scripted")


def _invite(server: Connection, home: str, alert: int) -> None:
    link = server.post("sign-in-links")["url"]
    say()
    say("See the cause, and publish the fix: ", (f"{link}&next=/alerts/{alert}", BOLD))
    say(f"Then the trend: {server.url}/agents/{story.AGENT}/quality")
    say(f"And the shop's other Agents: {server.url}/")
    say((f"Or ask it: DRIFTGATE_HOME={home} driftgate status {story.AGENT}", DIM))
    say(("Ctrl-C stops the demo and deletes its data.", DIM))
