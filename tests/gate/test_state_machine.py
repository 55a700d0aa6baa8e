"""Makes every kind of change to one Agent in random order, and checks the gate against an independent model."""

import random
from contextlib import suppress
from fractions import Fraction

from driftgate.access.roles import Member, Role
from driftgate.apply.applying import apply
from driftgate.apply.deleting import delete
from driftgate.errors import DriftgateError
from driftgate.evals.models import Outcome, TrialDetail, TrialResult
from driftgate.gate import candidates, documents, publishing, run_progress, runs, versions
from driftgate.gate.models import PENDING, VersionStatus
from driftgate.manifests.documents import Kind, parse_documents
from driftgate.store.paging import Paging
from tests.documents import agent, cases, eval_of

ADMIN, OPERATOR = Member("admin", Role.ADMIN), Member("operator", Role.OPERATOR)


class Gate:
    def __init__(self, store, name, seed, seen):
        self.store, self.name, self.seen = store, name, seen
        self.pick = random.Random(seed).choice
        self.current = None
        self.rolled_back = False
        self.plans = []
        self.outcomes = {}  # The first outcome of each (instructions, case, trial) since it was last published.

    def act(self, work, *arguments, chosen=False):
        """Does one thing, which may be refused, and requires a justification if it changed the current version."""
        with self.store.reading() as tx:
            evals = documents.evals_of(tx, self.name)
        with suppress(DriftgateError), self.store.writing() as tx:
            work(tx, *arguments)
        with self.store.reading() as tx:
            known = {plan.run_id for plan in self.plans}
            started = [run for run in runs.list_runs(tx, Paging(), self.name).items if run.id not in known]
            self.plans += [run_progress.plan(tx, run.id) for run in started]
            current = versions.current(tx, self.name)
            if current is None or current.number == self.current:
                return False
            instructions = versions.snapshot_of(tx, current).agent.instructions
        if not chosen:
            assert not self.rolled_back, "a rollback was undone"
            assert current.number > (self.current or 0)
            assert all(self.passed(instructions, eval.spec) for eval in evals)
            self.seen.add("passed" if evals else "unmeasured")
        self.current = current.number
        if work is not publishing.roll_back:
            self.outcomes = {key: outcome for key, outcome in self.outcomes.items() if key[0] != instructions}
        return True

    def passed(self, instructions, spec):
        trials = [
            [outcome for (text, name, _), outcome in self.outcomes.items() if (text, name) == (instructions, case.name)]
            for case in spec.cases
        ]
        shares = [Fraction(results.count(Outcome.PASSED), len(results) or 1) for results in trials]
        return sum(shares) / len(shares) >= Fraction(str(spec.pass_threshold))

    def member(self):
        return self.pick([ADMIN, ADMIN, OPERATOR])

    def apply_agent(self):
        self.act(apply, self.member(), parse_documents([agent(self.name, self.pick("abc"))]))

    def apply_eval(self):
        which = self.pick("xxy")
        these = cases(self.pick([1, 2, 3]), start=10 * (which == "y"))
        sent = eval_of(self.name, these, passThreshold=self.pick([0.5, 1])) | {"metadata": {"name": self.name + which}}
        assert not self.act(apply, self.member(), parse_documents([sent])), "an Eval alone published a version"

    def delete_eval(self):
        assert not self.act(delete, self.member(), Kind.EVAL, self.name + self.pick("xy"))

    def run_eval(self):
        self.act(candidates.run_eval, OPERATOR, self.name + self.pick("xxy"))

    def hear_from_a_run(self):
        """Any run, however old, and even one that has ended: as a job that is run again, it does what is left."""
        if not self.plans:
            return
        run_id = self.pick(self.pick([self.plans, self.plans[-2:], self.plans[-1:]])).run_id
        outcomes = [Outcome.PASSED] * 5 + [Outcome.FAILED, Outcome.FAILED, Outcome.ERRORED]
        with self.store.writing() as tx:
            plan, keeps = run_progress.plan(tx, run_id), runs.stored(tx, run_id).keeps
            results = [
                TrialResult(
                    case=case.name,
                    trial=trial,
                    outcome=self.pick(outcomes),
                    detail=TrialDetail(transcript=[], checks=[]),
                )
                for case, trial in plan.remaining[: self.pick([1, 99, 99])]
            ]
            run_progress.save(tx, plan, results)
        for result in results:
            if keeps and result.outcome is not Outcome.ERRORED:
                self.outcomes.setdefault((plan.snapshot.agent.instructions, result.case, result.trial), result.outcome)
        if len(results) == len(plan.remaining):
            self.act(run_progress.finish, run_id)

    def publish(self):
        member = self.member()
        if self.act(publishing.publish_by_hand, member, self.name, self.number(), "why", chosen=member is ADMIN):
            self.rolled_back = False
            self.seen.add("chosen")

    def roll_back(self):
        member = self.member()
        if self.act(publishing.roll_back, member, self.name, self.number(), chosen=member is ADMIN):
            self.rolled_back = True

    def discard(self):
        assert not self.act(publishing.discard, self.member(), self.name, self.number())

    def history(self):
        with self.store.reading() as tx:
            return versions.history(tx, self.name)

    def number(self):
        numbers = [version.number for version in self.history()] or [1]
        return self.pick([numbers[0], self.pick(numbers)])

    def step(self):
        often = [self.apply_agent] * 4 + [self.hear_from_a_run] * 6 + [self.apply_eval, self.roll_back] * 2
        self.pick([*often, self.apply_eval, self.delete_eval, self.run_eval, self.publish, self.discard])()
        statuses = [version.status for version in self.history()]
        assert not set(statuses[1:]) & set(PENDING)
        assert statuses.count(VersionStatus.CURRENT) == (self.current is not None)
        self.seen.update(statuses)


def test_the_current_version_passed_had_no_evals_or_was_chosen_and_no_result_undoes_a_rollback(
    store, provider_keys, name
):
    seen = set()
    for seed in range(20):
        gate = Gate(store, f"{name}-{seed}", seed, seen)
        for _ in range(60):
            gate.step()
    assert seen == {"passed", "unmeasured", "chosen", *VersionStatus} - {"canary"}, "the walk never reached some state"
