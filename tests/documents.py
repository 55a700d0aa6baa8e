"""Manifests for tests, and the scripts that go with them."""

import re

from tests.stand_ins import Calls

CRITERIA = ("relevance", "completeness", "clarity", "accuracy", "format")


def document(kind, name, /, **spec):
    return {"apiVersion": "driftgate/v1", "kind": kind, "metadata": {"name": name}, "spec": spec}


def model(name, provider="openai"):
    return {"provider": provider, "name": name}


def agent(name, instructions="Be good.", **spec):
    return document("Agent", name, **{"model": model(name), "instructions": instructions} | spec)


def cases(count, start=0):
    return [{"name": f"c{n}", "input": f"q{n}", "checks": [{"contains": "right"}]} for n in range(start, start + count)]


def eval_of(name, these=10, /, **spec):
    dataset = {"cases": cases(these) if isinstance(these, int) else these}
    defaults = {"target": {"ref": f"Agent/{name}"}, "passThreshold": 0.9, "dataset": dataset}
    return document("Eval", name, **defaults | spec)


def guard(name, **spec):
    defaults = {"target": {"ref": f"Agent/{name}"}, "judge": {"model": model(f"{name}-judge")}}
    return document(
        "Guard",
        name,
        **defaults | {"sampleRate": 0.2, "dailyBudget": 100, "seed": 1, "remediation": {"refine": False}} | spec,
    )


def rollout(name, **spec):
    return document("Rollout", name, target={"ref": f"Agent/{name}"}, **spec or {"replay": {"maxDrop": 20}})


def tool(name, url, **refund):
    functions = [
        {"name": "lookup", "method": "GET", "path": "/orders", "effect": "read"},
        {"name": "refund", "path": "/refunds"} | refund,
    ]
    return document("Tool", name, baseUrl=f"{url}/{name}-tool", functions=functions)


def uses_tool(name):
    return {"tools": [{"ref": f"Tool/{name}"}]}


def scripted_agent(request):
    """Gets wrong each question that its instructions name, and calls the function that a question names."""
    if request.after_call:
        return f"right: {request.last}"
    if request.last in ("lookup", "refund"):
        return Calls(request.last, {"order": 7})
    return "wrong" if request.last in request.system.split() else f"right, by {request.system}"


def scripted_judge(request):
    """A judge that gives each criterion the last `worth N` in what it reads."""
    return {"reason": "as told", "scores": dict.fromkeys(CRITERIA, int(re.findall(r"worth (\d+)", request.last)[-1]))}
