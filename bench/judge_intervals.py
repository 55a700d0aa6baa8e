"""Measures the bias of a judge check's rates and the coverage of their intervals, on simulated traffic.

    python bench/judge_intervals.py [RUNS]

Labels come from the review queue's own draws, and are weighted and summed by the code that a check uses.
"""

import random
import sys
from collections import defaultdict
from dataclasses import dataclass, replace
from statistics import fmean

from driftgate.guard.labelling import sampling
from driftgate.guard.labelling.accuracy import Accuracy, Judged, accuracy

RATES = ("agreement", "bad_passed", "good_failed")


@dataclass(frozen=True)
class Scenario:
    name: str
    labels: int
    executions: int = 2000
    bad_share: float = 0.25
    scored_share: float = 1
    """The share that has a score before it is offered."""
    blind_share: float = 0
    """The share of bad answers that the judge takes for excellent."""
    batches: int = 1
    """The traffic arrives in this many batches, each followed by its share of the labels."""
    from_queue: bool = True
    turns: int = 1
    """The mean length of a conversation. All of its turns are labelled, and have one label and one score."""


SCENARIOS = (
    Scenario("50 labels picked at random", 50, from_queue=False),
    Scenario("200 labels picked at random", 200, from_queue=False),
    Scenario("50 from the queue", 50),
    Scenario("200 from the queue", 200),
    Scenario("200, with 5% of the traffic scored", 200, scored_share=0.05),
    Scenario("200 of only 300 executions", 200, executions=300),
    Scenario("200, with traffic arriving meanwhile", 200, batches=5),
    Scenario("200, with rare faults that the judge misses", 200, bad_share=0.08, blind_share=0.3),
    Scenario("200, in whole conversations of about five turns", 200, from_queue=False, turns=5),
)


def answer(scenario: Scenario, rng: random.Random) -> Judged:
    good = rng.random() >= scenario.bad_share
    if good:
        return Judged(True, rng.gauss(90, 13))
    if rng.random() < scenario.blind_share:
        return Judged(False, 95)
    return Judged(False, rng.gauss(55, 18))


def conversations(scenario: Scenario, rng: random.Random) -> list[Judged]:
    labels: list[Judged] = []
    while len(labels) < scenario.labels:
        turn = replace(answer(scenario, rng), conversation=f"c{len(labels)}")
        labels += [turn] * (1 + int(rng.expovariate(1 / (scenario.turns - 0.5))))
    return labels


def review(scenario: Scenario, rng: random.Random) -> list[Judged]:
    """Returns the weighted labels of one review of fresh traffic."""
    if scenario.turns > 1:
        return conversations(scenario, rng)
    if not scenario.from_queue:
        return [answer(scenario, rng) for _ in range(scenario.labels)]

    traffic: dict[int, Judged] = {}
    waiting = defaultdict(list)
    draws = []
    for _ in range(scenario.batches):
        for _ in range(scenario.executions // scenario.batches):
            new = traffic[len(traffic) + 1] = answer(scenario, rng)
            known_score = new.score if rng.random() < scenario.scored_share else None
            waiting[sampling.stratum_of(known_score, None)].append(len(traffic))

        for _ in range(scenario.labels // scenario.batches):
            drawn = sampling.draw(waiting, len(traffic), len(traffic), rng)
            waiting[drawn.stratum].remove(drawn.number)
            draws.append(drawn)

    weights = sampling.weights(draws, {drawn.number for drawn in draws})
    return [Judged(traffic[number].good, traffic[number].score, weight) for number, weight in weights.items()]


@dataclass(frozen=True)
class Finding:
    truth: float
    mean: float
    unweighted_mean: float
    coverage: float
    width: float


def measure(scenario: Scenario, runs: int, population: int = 400_000) -> dict[str, Finding]:
    rng = random.Random(scenario.name)
    truth = accuracy([answer(scenario, rng) for _ in range(population)], sampling.PASS_SCORE)

    reviews = [review(scenario, rng) for _ in range(runs)]
    weighted = [accuracy(labels, sampling.PASS_SCORE) for labels in reviews]
    plain = [accuracy([Judged(each.good, each.score) for each in labels], sampling.PASS_SCORE) for labels in reviews]
    return {name: _finding(name, truth, weighted, plain) for name in RATES}


def _finding(name: str, truth: Accuracy, weighted: list[Accuracy], plain: list[Accuracy]) -> Finding:
    """Sums up one rate over the runs that had enough labels to give it."""
    true = getattr(truth, name).value
    given = [getattr(each, name) for each in weighted if getattr(each, name).interval]
    return Finding(
        truth=true,
        mean=fmean(rate.value for rate in given),
        unweighted_mean=fmean(getattr(each, name).value for each in plain if getattr(each, name).interval),
        coverage=fmean(rate.interval[0] <= true <= rate.interval[1] for rate in given),
        width=fmean(rate.interval[1] - rate.interval[0] for rate in given),
    )


def main() -> None:
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    print(f"{'':46}{'':13}{'truth':>8}{'mean':>8}{'unweighted':>12}{'coverage':>10}{'width':>8}")
    for scenario in SCENARIOS:
        for name, found in measure(scenario, runs).items():
            figures = f"{found.truth:8.1%}{found.mean:8.1%}{found.unweighted_mean:12.1%}{found.coverage:10.1%}"
            print(f"{scenario.name:46}{name:13}{figures}{found.width:8.1%}", flush=True)


if __name__ == "__main__":
    main()
