"""Commands of the remedy."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from driftgate.cli.commands.options import Agent, AsJson, Reason, Wait, api, group, path_segment, print_result

app = group()
cases = group("Make an execution into a case, or remove a case.")
nominations = group("Accept or dismiss a nominated example.")
app.add_typer(cases, name="case")
app.add_typer(nominations, name="nomination")

Execution = Annotated[str, typer.Argument(metavar="EXECUTION", help="The execution's id.")]
Nomination = Annotated[int, typer.Argument(min=1, help="From `driftgate get nominations AGENT`.")]


@app.command()
def refine(
    agent: Agent,
    bakeoff: Annotated[bool, typer.Option(help="Test the proposal, and send a winner to the gate.")] = True,
    wait: Annotated[bool, typer.Option("--wait", help="Follow it through its bakeoff and the gate.")] = False,
    as_json: AsJson = False,
) -> None:
    """Have a model propose better instructions."""
    from driftgate.cli.handlers import remedy

    raise typer.Exit(remedy.refine(api(), agent, with_bakeoff=bakeoff, wait=wait, as_json=as_json))


@app.command()
def bakeoff(
    agent: Agent,
    version: Annotated[list[int] | None, typer.Option(help="An arm: this version. Repeatable.")] = None,
    instructions: Annotated[list[Path] | None, typer.Option(help="An arm: the instructions in this file.")] = None,
    model: Annotated[list[str] | None, typer.Option(help="An arm: this PROVIDER[@CONNECTION]/NAME.")] = None,
    judge: Annotated[
        list[str] | None, typer.Option(help="Up to three, as PROVIDER[@CONNECTION]/NAME. Default: the Guard's.")
    ] = None,
    eval: Annotated[str | None, typer.Option(help="Take the inputs from this Eval, not from recent traffic.")] = None,
    inputs: Annotated[int, typer.Option(help="How many, from 6 to 100.")] = 20,
    concurrency: Annotated[int, typer.Option(help="Model calls at once.")] = 16,
    wait: Annotated[bool, typer.Option("--wait", help="Wait for the result.")] = False,
    as_json: AsJson = False,
) -> None:
    """Compare 2 to 8 versions, instructions or models on the same inputs.

    The current version is one arm, unless two or more versions are named.
    """
    from driftgate.cli.handlers import remedy
    from driftgate.manifests.models import model_of

    request = {
        "arms": remedy.arms_of(version or [], instructions or [], model or []),
        "judges": [model_of(name) for name in judge or []],
        "eval": eval,
        "inputs": inputs,
        "concurrency": concurrency,
    }
    raise typer.Exit(remedy.bakeoff(api(), agent, request, wait=wait, as_json=as_json))


@app.command()
def promote(
    bakeoff: Annotated[str, typer.Argument(metavar="BAKEOFF", help="The bakeoff's id.")],
    onto: Annotated[
        int | None, typer.Option(min=1, help="The current version, if it has changed since the bakeoff began.")
    ] = None,
    replace: Annotated[int | None, typer.Option(min=1, help="The pending version, which is superseded.")] = None,
    again: Annotated[
        int | None, typer.Option(min=1, help="The superseded or discarded version that this winner became before.")
    ] = None,
    reason: Reason = None,
    wait: Wait = False,
    as_json: AsJson = False,
) -> None:
    """Make a bakeoff's winner a candidate, which goes through the gate."""
    from driftgate.cli.handlers import remedy

    request = {"onto": onto, "replace": replace, "again": again, "reason": reason}
    raise typer.Exit(remedy.promote(api(), bakeoff, request, wait=wait, as_json=as_json))


@cases.command()
def add(
    agent: Agent,
    execution: Execution,
    eval: Annotated[str | None, typer.Option(help="Needed when the Agent has several.")] = None,
    name: Annotated[str | None, typer.Option(help="The case's name.")] = None,
    criteria: Annotated[str | None, typer.Option(help="What the judge should require.")] = None,
    expected: Annotated[str | None, typer.Option(help="The right answer.")] = None,
    contains: Annotated[list[str] | None, typer.Option(help="Text that the answer must have.")] = None,
    not_contains: Annotated[list[str] | None, typer.Option(help="Text that no answer may have.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make an execution into a required case.

    With no criteria, check or expected answer, its answer is taken to be a mistake that must not recur.
    """
    from driftgate.manifests.writing import to_yaml

    checks = [{"contains": text} for text in contains or []] + [{"notContains": text} for text in not_contains or []]
    body = {"executionId": execution, "eval": eval, "name": name, "criteria": criteria, "checks": checks}
    body["expected"] = expected
    result = api().post(f"agents/{path_segment(agent)}/cases", body)
    added = f"# Added to Eval/{result['eval']}. It stays there even if your file lacks it."
    print_result(result, f"{added}\n{to_yaml([result['case']]).rstrip()}", as_json)


@cases.command()
def remove(
    eval: Annotated[str, typer.Argument(help="The Eval's name.")],
    case: Annotated[str, typer.Argument(help="The case's name.")],
    reason: Reason = None,
    as_json: AsJson = False,
) -> None:
    """Remove a case from an Eval, which weakens it."""
    api().send("DELETE", f"evals/{path_segment(eval)}/cases", case=case, reason=reason)
    print_result({"removed": case}, f"{case} is removed from Eval/{eval}.", as_json)


@nominations.command()
def accept(
    agent: Agent,
    id: Nomination,
    input: Annotated[str | None, typer.Option(help="In place of the customer's words.")] = None,
    output: Annotated[str | None, typer.Option(help="In place of the Agent's answer.")] = None,
    wait: Wait = False,
    as_json: AsJson = False,
) -> None:
    """Add it to the Agent's examples, which makes a candidate."""
    from driftgate.cli.handlers.applying import follow_candidate

    server = api()
    body = server.post(f"agents/{path_segment(agent)}/nominations/{id}/accept", {"input": input, "output": output})
    raise typer.Exit(follow_candidate(server, body, wait=wait, as_json=as_json))


@nominations.command()
def dismiss(agent: Agent, id: Nomination, as_json: AsJson = False) -> None:
    """Take it off the list for good."""
    api().post(f"agents/{path_segment(agent)}/nominations/{id}/dismiss")
    print_result({"dismissed": id}, f"Nomination {id} is dismissed.", as_json)


@app.command()
def label(agent: Agent, execution: Execution, verdict: Literal["good", "bad"], as_json: AsJson = False) -> None:
    """Label a scored execution, to see how well the judge agrees with you."""
    result = api().post(f"agents/{path_segment(agent)}/labels", {"executionId": execution, "good": verdict == "good"})
    agreement = result["agreement"]
    print_result(agreement, agreement["text"] if agreement else "It is labelled.", as_json)


@app.command()
def feedback(
    agent: Agent,
    execution: Execution,
    rating: Literal["up", "down"],
    comment: Annotated[str | None, typer.Option(help="What they said.")] = None,
    as_json: AsJson = False,
) -> None:
    """Record an end user's thumb up or down."""
    result = api().post("feedback", {"agent": agent, "executionId": execution, "rating": rating, "comment": comment})
    print_result(result, f"{execution} has a thumb {rating}.", as_json)
