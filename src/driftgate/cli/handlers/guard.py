"""`guard propose`: the settings that suit an Agent's traffic."""

from driftgate.cli.api_client import ApiClient, segment
from driftgate.cli.render.console import BOLD, DIM, print_json, print_line
from driftgate.guard.models import GuardProposal


def propose(server: ApiClient, agent: str, executions_a_day: int | None, *, as_json: bool) -> None:
    body = server.get(f"agents/{segment(agent)}/guard/proposal", executionsADay=executions_a_day)
    if as_json:
        print_json(body)
        return

    proposal = GuardProposal.model_validate(body)
    proposed, current = proposal.proposed, proposal.current
    if proposed is None or current is None:
        print_line(f"{proposal.text} Give it with --executions-a-day.")
        return

    print_line(f"{proposal.text} In the Guard's spec, that is:")
    print_line()
    print_line((f"  sampleRate: {proposed.sample_rate:g}", BOLD))
    print_line((f"  dailyBudget: {proposed.daily_budget}", BOLD))
    print_line()
    print_line(f"{proposed.text} The judge is {proposal.judge}.")

    if current != proposed:
        settings = f"sampleRate {current.sample_rate:g} and dailyBudget {current.daily_budget}"
        print_line()
        print_line((f"With {settings}, as it stands: {current.text}", DIM))
