"""A month of a shop's logs with three kinds of failure in it, and a scripted model that judges and groups them."""

import random
import re
from datetime import UTC, datetime, timedelta

from tests.documents import CRITERIA

START = (datetime.now(UTC) - timedelta(days=32)).replace(hour=0, minute=0, second=0, microsecond=0)
DROP = START + timedelta(days=19)
TOPICS = ("returns", "shipping", "billing", "warranty")
THINGS = ("lamp", "desk", "kettle", "bicycle", "printer", "mattress", "camera")
GOOD = "Here is how that works."

# The name of each kind of failure, with the answer that shows it, the judge's reason, and its part of the failures.
KINDS = {
    "Gives up": ("No idea.", "It does not try to help", 0.5),
    "Invents a policy": ("Everything is free for life.", "It makes up a rule", 0.3),
    "Rude": ("Stop bothering me.", "It insults the customer", 0.2),
}


def month(count=3000, before=0.05, after=0.6, seed=1):
    """Returns executions in time order. Poor answers go from the share `before` to `after` at DROP."""
    rng = random.Random(seed)
    answers, _, parts = zip(*KINDS.values(), strict=True)

    rows = []
    for number in range(count):
        time = START + timedelta(days=30) * number / count
        is_poor = rng.random() < (before if time < DROP else after)
        topic = rng.choice(TOPICS)
        rows.append(
            {
                "id": f"log-{number}",
                "time": time.isoformat(),
                "input": f"What about {topic} for the {rng.choice(THINGS)} of order {number}?",
                "output": rng.choices(answers, parts)[0] if is_poor else GOOD,
                "tags": {"topic": topic},
            }
        )
    return rows


def true_share(rows, kind):
    return sum(row["output"] == KINDS[kind][0] for row in rows) / len(rows)


def sections(request, tag):
    """Returns the text of each numbered section with this tag, by its number."""
    found = re.findall(rf"<{tag}-(\d+)-\w+>\n(.*?)\n</", request.last, re.DOTALL)
    return {int(number): text for number, text in found}


def groups_in(request):
    reasons = sections(request, "reason")
    return [
        {"name": name, "description": f"{said}.", "members": [n for n, reason in reasons.items() if said in reason]}
        for name, (_, said, _) in KINDS.items()
    ]


def surveyor(request):
    """Plays the judge of a survey and of an Eval. A reason quotes the user, as a real one may."""
    if '"groups"' in request.system:
        return {"reason": "By mistake.", "groups": groups_in(request)}
    if '"cases"' in request.system:
        cases = [{"number": n, "criteria": f"It answers: {text}"} for n, text in sections(request, "user").items()]
        return {"reason": "From the questions.", "cases": cases}

    answer = re.findall(r"<agent-\w+>\n(.*?)\n</", request.last, re.DOTALL)[-1]
    fault = next((said for poor, said, _ in KINDS.values() if poor in answer), None)
    if '"pass"' in request.system:
        return {"reason": fault or "It is fine.", "pass": fault is None}

    asked = re.findall(r"<user-\w+>\n(.*?)\n</", request.last, re.DOTALL)[-1]
    score = (15 if fault else 84) + sum(asked.encode()) % 11
    return {"reason": f"{fault or 'It helps'}, on: {asked}", "scores": dict.fromkeys(CRITERIA, score)}
