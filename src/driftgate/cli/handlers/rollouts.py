"""`rollout status`, `rollout stop` and `rollout skip`."""

from driftgate.cli.api_client import ApiClient, segment
from driftgate.cli.handlers import applying, waiting
from driftgate.cli.render.console import print_json
from driftgate.cli.render.gate import print_gate_status
from driftgate.cli.render.report_files import ReportFiles
from driftgate.gate.models import GateStatus, VersionStatus


def status(server: ApiClient, agent: str, *, wait: bool, files: ReportFiles, as_json: bool) -> int:
    """Prints where an Agent's latest change stands, and returns the exit code for that."""
    gate = GateStatus.model_validate(server.get(f"agents/{segment(agent)}/rollout"))
    if wait:
        gate = waiting.wait_for_gate(server, agent, gate.version, through_canary=True)

    applying.report_outcome(server, [gate], json=gate if as_json else None, files=files)
    if gate.status is VersionStatus.ROLLED_BACK:
        return 1
    return waiting.exit_code([gate])


def decide(server: ApiClient, agent: str, action: str, body: object, *, as_json: bool) -> None:
    """Stops or skips a stage, and prints where that leaves its candidate."""
    gate = GateStatus.model_validate(server.post(f"agents/{segment(agent)}/rollout/{action}", body))
    if as_json:
        print_json(gate)
    else:
        print_gate_status(gate)
