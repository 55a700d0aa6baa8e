"""Sets the demo up: a data folder of its own, the scripted model and the real server."""

import os
import signal
import tempfile
import threading
from pathlib import Path

from driftgate.cli.api_client import ApiClient
from driftgate.cli.demo import rollouts, scenario, scripted_model, slices
from driftgate.cli.render.console import BOLD, DIM, print_line
from driftgate.config import Config
from driftgate.web.server import Started, serve


def run_demo(port: int, *, stay: bool) -> None:
    """Serves while another thread plays the scenario, and afterwards too if `stay` is set."""
    print_line("This is the real server, but the model and its judge are ", ("scripted", BOLD), ": no key is used.")

    model, clock = scripted_model.ScriptedModel(), scenario.DemoClock()
    with tempfile.TemporaryDirectory(prefix="driftgate-demo-") as home, scripted_model.serving(model) as model_url:
        _isolate(home, model_url)
        failures: list[Exception] = []

        def play_scenario(started: Started) -> None:
            try:
                server = ApiClient(started.url, started.token)
                alert = scenario.run_scenario(server, model, clock, Path(home, "manifests"))
                if stay:
                    _print_links(server, home, alert)
                    return
            except Exception as error:
                failures.append(error)
            os.kill(os.getpid(), signal.SIGTERM)

        def on_started(started: Started) -> None:
            threading.Thread(target=play_scenario, args=[started], daemon=True).start()

        serve(Config(), "127.0.0.1", port, on_started, clock)
        if failures:
            raise failures[0]


def _isolate(home: str, model_url: str) -> None:
    """Clears the environment, so that the user's own keys, database and mail server play no part."""
    for name in list(os.environ):
        if name.upper().startswith(("DRIFTGATE_", "OPENAI_", "ANTHROPIC_", "AWS_")) or name.upper().endswith("_PROXY"):
            del os.environ[name]
    os.environ.update(DRIFTGATE_HOME=home, OPENAI_BASE_URL=model_url, OPENAI_API_KEY="scripted")


def _print_links(server: ApiClient, home: str, alert: int) -> None:
    link = server.post("sign-in-links")["url"]
    print_line()
    print_line("See the cause, and publish the fix: ", (f"{link}&next=/alerts/{alert}", BOLD))
    print_line(f"Then the trend: {server.url}/agents/{scenario.AGENT}/quality")
    print_line(f"The replay that stopped a change: {server.url}/agents/{rollouts.AGENT}/versions/2")
    print_line(f"The topic that failed: {server.url}/agents/{slices.AGENT}/quality")
    print_line(f"And the shop's other Agents: {server.url}/")
    print_line((f"Or ask it: DRIFTGATE_HOME={home} driftgate status {scenario.AGENT}", DIM))
    print_line(("Ctrl-C stops the demo and deletes its data.", DIM))
