"""Measures how well a survey of 200 calls dates a drop, and how often it finds one that is not there.

Each run makes a month of traffic, and gives it to the survey's own sampling, search and estimates. A simulated judge
gives a good answer about 86 and a poor one about 25, and mistakes one answer in fifty.
It exits 1 when a target is missed.
"""

import argparse
import random
import sys
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from statistics import fmean, median

from driftgate.remedy.survey import calls, estimates
from driftgate.remedy.survey.changes import TimedScore, find_changes
from driftgate.remedy.survey.models import LOW_BELOW, USUAL_CALLS, LevelChange
from driftgate.remedy.survey.sampling import one_a_conversation
from driftgate.traffic.executions.history import PastAnswer

START = datetime(2026, 3, 2, tzinfo=UTC)
DAY = timedelta(days=1)
DAYS = 30
EXECUTIONS = 3000
USUAL_POOR = 0.05
WEEKEND_TRAFFIC = 0.4
JUDGE_ERRS = 0.02

DATED_WITHIN = 2 * DAY
LEAST_DATED = 0.9
MOST_FALSE = 0.05


@dataclass(frozen=True)
class Month:
    name: str
    poor_after: float = USUAL_POOR
    """The share of poor answers from the drop on."""
    turns: int = 1
    """The mean length of a conversation. All of its turns go well, or all go badly."""
    lasts: float = DAYS
    """The days after which the drop ends."""
    has_target: bool = True


@dataclass(frozen=True)
class Scored:
    time: datetime
    score: float
    weight: int


@dataclass(frozen=True)
class Outcome:
    began: datetime
    drops: list[LevelChange]
    covers_share: bool
    """Whether the interval of the share of low scores holds that of all the executions."""
    share_error: float


MONTHS = (
    Month("5% to 60% poor", 0.6),
    Month("5% to 60%, in conversations", 0.6, turns=5),
    Month("5% to 60% for a week", 0.6, lasts=7, has_target=False),
    Month("5% to 30%", 0.3, has_target=False),
    Month("5% to 15%", 0.15, has_target=False),
    Month("healthy"),
    Month("healthy, in conversations", turns=5),
)


def run(month: Month, rng: random.Random) -> Outcome:
    began = START + rng.uniform(4, DAYS - 4) * DAY
    answers, scores = _traffic(month, began, rng)

    rng.shuffle(answers)
    drawn = one_a_conversation(answers, calls.most_scores(USUAL_CALLS), rng)
    sample = [Scored(each.time, scores[each.number], each.weight) for each in drawn]

    changes = find_changes([TimedScore(each.time, each.score) for each in sample])
    edges = [START, *(change.time for change in changes), START + 2 * DAYS * DAY]
    means = [fmean(s.score for s in sample if a <= s.time < b) for a, b in pairwise(edges)]
    drops = [change for change, before, after in zip(changes, means, means[1:], strict=False) if after < before]

    truth = fmean(score < LOW_BELOW for score in scores)
    low = estimates.level(sample).low_share
    return Outcome(began, drops, low.interval[0] <= truth <= low.interval[1], low.value - truth)


def _traffic(month: Month, began: datetime, rng: random.Random) -> tuple[list[PastAnswer], list[float]]:
    """Returns a month's executions, and the score of each by its number. Conversations that go badly are longer."""
    answers: list[PastAnswer] = []
    scores: list[float] = []
    while len(answers) < EXECUTIONS:
        time = START + rng.uniform(0, DAYS) * DAY
        if time.weekday() >= 5 and rng.random() > WEEKEND_TRAFFIC:
            continue

        is_in_drop = began <= time < began + month.lasts * DAY
        is_poor = rng.random() < (month.poor_after if is_in_drop else USUAL_POOR)

        id, turns = None, 1
        if month.turns > 1:
            id, turns = f"c{len(answers)}", 1 + int(rng.expovariate(1 / (month.turns - 0.5))) + 2 * is_poor

        for turn in range(turns):
            answers.append(PastAnswer(number=len(answers), time=time + timedelta(minutes=turn), conversation_id=id))
            seems_poor = is_poor != (rng.random() < JUDGE_ERRS)
            scores.append(min(100, max(0, round(rng.gauss(25, 12) if seems_poor else rng.gauss(86, 6)))))
    return answers, scores


def report(month: Month, outcomes: list[Outcome]) -> bool:
    """Prints a month's row, and returns whether it meets its target."""
    found = [outcome for outcome in outcomes if outcome.drops]
    cells = [month.name, f"{len(found) / len(outcomes):.1%}"]
    is_met = len(found) <= MOST_FALSE * len(outcomes)

    if month.poor_after == USUAL_POOR:
        cells += ["", "", ""]
    else:
        dated = [
            each for each in found if len(each.drops) == 1 and abs(each.drops[0].time - each.began) <= DATED_WITHIN
        ]
        hours = median(abs(each.drops[0].time - each.began) / timedelta(hours=1) for each in found)
        covered = fmean(each.drops[0].earliest <= each.began <= each.drops[0].latest for each in found)
        cells += [f"{len(dated) / len(outcomes):.1%}", f"{hours:.0f} h", f"{covered:.0%}"]
        is_met = len(dated) >= LEAST_DATED * len(outcomes)

    cells.append(f"{fmean(each.covers_share for each in outcomes):.1%}")
    cells.append(f"{100 * fmean(each.share_error for each in outcomes):+.2f}")
    print(f"| {' | '.join(cells)} |", flush=True)
    return is_met or not month.has_target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    print("| Month | Finds a drop | One, within two days | Median error | Time's interval | Share's interval | Bias |")
    met = []
    for month in MONTHS:
        rng = random.Random(f"{options.seed} {month.name}")
        met.append(report(month, [run(month, rng) for _ in range(options.runs)]))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
