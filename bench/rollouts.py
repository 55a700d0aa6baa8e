"""Measures how often the stages of a rollout publish a candidate, and how soon they decide, at the default settings.

It takes a CSV with the columns model, item and score (1 to 10), in which the models share their items. `--rerun` names
two of them that are runs of one model. A stage is asked after each round, as it is live.
It exits 1 when a target is missed.
"""

import argparse
import csv
import math
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, permutations
from pathlib import Path
from statistics import NormalDist, fmean, median

from driftgate.rollout.canary import PAIRS_A_ROUND
from driftgate.rollout.decision import CANARY_ODDS, REPLAY_ODDS, Finding, Observation, StageRule, decide
from driftgate.rollout.replay import INPUTS_A_ROUND

Pool = list[float]
"""One model's score on each item. All pools have the items in the same order."""
Pairs = Iterator[tuple[Observation, Observation]]
Traffic = Callable[[random.Random, "Stage"], Pairs]

TURN_CORRELATION = 0.5
TOPICS = 5
USUAL_FAILURE_RATE = 0.02


@dataclass(frozen=True)
class Stage:
    name: str
    rule: StageRule
    most_pairs: int
    pairs_a_round: int
    same_inputs: bool


REPLAY = Stage("replay", StageRule(5, REPLAY_ODDS), most_pairs=200, pairs_a_round=INPUTS_A_ROUND, same_inputs=True)
CANARY = Stage("canary", StageRule(10, CANARY_ODDS), most_pairs=150, pairs_a_round=PAIRS_A_ROUND, same_inputs=False)


@dataclass(frozen=True)
class Target:
    least_published: float = 0
    most_published: float = 1
    most_pairs: float = math.inf


SAME = "the same model, run again"
AS_GOOD = "another model, as good"
GAPS = {AS_GOOD: (-2, 2), "5 to 7 worse": (5, 7), "9 to 14 worse": (9, 14), "15 or more worse": (15, 100)}
TARGETS = {
    (SAME, "replay"): Target(least_published=0.97, most_pairs=40),
    (SAME, "canary"): Target(least_published=0.95),
    (AS_GOOD, "replay"): Target(least_published=0.88),
    (AS_GOOD, "canary"): Target(least_published=0.95),
    ("5 to 7 worse", "replay"): Target(most_published=0.1),
    ("9 to 14 worse", "replay"): Target(most_published=0.005, most_pairs=30),
    ("9 to 14 worse", "canary"): Target(most_published=0.07),
    ("15 or more worse", "replay"): Target(most_published=0.005),
    ("15 or more worse", "canary"): Target(most_published=0.005, most_pairs=25),
}


def read_pools(path: Path) -> dict[str, Pool]:
    models: defaultdict[str, dict[str, float]] = defaultdict(dict)
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            if row["score"]:
                models[row["model"]][row["item"]] = float(row["score"]) * 10

    items = sorted(set.intersection(*map(set, models.values())))
    return {model: [scores[item] for item in items] for model, scores in models.items()}


def group_models(pools: dict[str, Pool], rerun: list[str]) -> dict[str, list[tuple[Pool, Pool]]]:
    """Returns the pairs of a current and a candidate model for each row of the table."""
    rows = {name: [] for name in (SAME, *GAPS)}
    for current, candidate in permutations(pools, 2):
        gap = fmean(pools[current]) - fmean(pools[candidate])
        if {current, candidate} == set(rerun):
            names = [SAME]
        else:
            names = [name for name, (least, most) in GAPS.items() if least <= gap <= most]

        for name in names:
            rows[name].append((pools[current], pools[candidate]))
    return {name: models for name, models in rows.items() if models}


def independent(models: list[tuple[Pool, Pool]], topics: int = 0, fall: float = 0) -> Traffic:
    """Returns traffic of single turns. With `topics` each is tagged, and the first topic's candidate loses `fall`."""

    def observe(score: float, item: int, loss: float) -> Observation:
        if not topics:
            return Observation(score)
        if item % topics == 0:
            score = max(0, score - loss)
        return Observation(score, (("topic", str(item % topics)),))

    def traffic(rng: random.Random, stage: Stage) -> Pairs:
        current, candidate = rng.choice(models)
        while True:
            item = other = rng.randrange(len(current))
            if not stage.same_inputs:
                other = rng.randrange(len(current))
            yield observe(current[item], item, 0), observe(candidate[other], other, fall)

    return traffic


def conversations(models: list[tuple[Pool, Pool]]) -> Traffic:
    """Returns traffic in which the turns of a conversation are alike in difficulty, and one of each is scored."""
    by_difficulty = [sorted(zip(*pair, strict=True), key=sum) for pair in models]

    def turns(rng: random.Random, items: list[tuple[float, float]]) -> list[tuple[float, float]]:
        shared = rng.gauss(0, math.sqrt(TURN_CORRELATION))
        length = 1 + int(rng.expovariate(0.3))
        ranks = (shared + rng.gauss(0, math.sqrt(1 - TURN_CORRELATION)) for _ in range(length))
        return [items[min(len(items) - 1, int(NormalDist().cdf(rank) * len(items)))] for rank in ranks]

    def traffic(rng: random.Random, stage: Stage) -> Pairs:
        items = rng.choice(by_difficulty)
        while True:
            current, candidate = rng.choice(turns(rng, items))
            if not stage.same_inputs:
                _, candidate = rng.choice(turns(rng, items))
            yield Observation(current), Observation(candidate)

    return traffic


def rare_failures(least_gap: float, most_gap: float) -> Traffic:
    """Returns traffic that scores 100 but for failures that score 0, and a candidate that fails more often."""

    def traffic(rng: random.Random, _stage: Stage) -> Pairs:
        candidate_rate = USUAL_FAILURE_RATE + rng.uniform(least_gap, most_gap) / 100
        while True:
            current = 100 * (rng.random() >= USUAL_FAILURE_RATE)
            candidate = 100 * (rng.random() >= candidate_rate)
            yield Observation(current), Observation(candidate)

    return traffic


def run_stage(stage: Stage, pairs: Pairs) -> tuple[Finding, int]:
    """Returns how one stage ended, and after how many pairs."""
    current, candidate = [], []
    finding = Finding.UNDECIDED
    while finding is Finding.UNDECIDED and len(current) < stage.most_pairs:
        for old, new in islice(pairs, min(stage.pairs_a_round, stage.most_pairs - len(current))):
            current.append(old)
            candidate.append(new)
        finding = decide(current, candidate, stage.rule).finding
    return finding, len(current)


def measure(name: str, stage: Stage, traffic: Traffic, args: argparse.Namespace, target: Target | None = None) -> bool:
    """Prints one row, and returns whether it meets its target."""
    rng = random.Random(f"{args.seed} {name} {stage.name}")
    findings, lengths = zip(*(run_stage(stage, traffic(rng, stage)) for _ in range(args.trials)), strict=True)
    published = fmean(finding.passes for finding in findings)
    failed = fmean(finding.fails for finding in findings)

    target = target or Target()
    is_met = target.least_published <= published <= target.most_published and median(lengths) <= target.most_pairs
    figures = f"{published:10.1%}{failed:8.1%}{abs(1 - published - failed):8.1%}{median(lengths):8.0f}"
    print(f"{name:34}{stage.name:8}{figures}{'' if is_met else '  missed'}", flush=True)
    return is_met


def heading(title: str) -> None:
    print(f"\n{title:42}{'published':>10}{'failed':>8}{'held':>8}{'pairs':>8}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scores", type=Path)
    parser.add_argument("--rerun", nargs=2, default=[], metavar="MODEL")
    parser.add_argument("--trials", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--targets-only", action="store_true")
    args = parser.parse_args()
    rows = group_models(read_pools(args.scores), args.rerun)

    heading("Single turns")
    met = [
        measure(name, stage, independent(models), args, TARGETS.get((name, stage.name)))
        for name, models in rows.items()
        for stage in (REPLAY, CANARY)
    ]
    if not args.targets_only:
        measure_other_traffic(rows, args)
    sys.exit(not all(met))


def measure_other_traffic(rows: dict[str, list[tuple[Pool, Pool]]], args: argparse.Namespace) -> None:
    heading("Conversations")
    for name, models in rows.items():
        for stage in (REPLAY, CANARY):
            measure(name, stage, conversations(models), args)

    heading("Scores of 100, with 2% failures")
    for name, gaps in (GAPS | {AS_GOOD: (0, 0), "15 or more worse": (15, 25)}).items():
        for stage in (REPLAY, CANARY):
            measure(name, stage, rare_failures(*gaps), args)

    heading("Five topics")
    for name, fall in ((AS_GOOD, 0), ("one topic 35 worse", 35)):
        for stage in (REPLAY, CANARY):
            measure(name, stage, independent(rows[AS_GOOD], TOPICS, fall), args)

    heading("A candidate 5 to 7 worse")
    for failures in (1, 2):
        stage = replace(REPLAY, rule=replace(REPLAY.rule, earlier_failures=failures))
        measure(f"after {failures} that did not pass", stage, independent(rows["5 to 7 worse"]), args)


if __name__ == "__main__":
    main()
