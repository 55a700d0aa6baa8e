"""Makes every kind of change to one Agent in random order, and checks the gate against an independent model."""

import random
from contextlib import suppress
from fractions import Fraction
from types import SimpleNamespace

from driftgate.access.roles import Member, Role
from driftgate.apply.applying import apply
from driftgate.apply.deleting import delete
from driftgate.errors import DriftgateError
from driftgate.evals.models import Outcome, TrialDetail, TrialResult
from driftgate.gate import candidates, documents, publishing, run_progress, runs, stage_endings, stages, versions
from driftgate.gate.models import PENDING, VersionStatus
from driftgate.gate.stage_models import StageKind, StageStatus
from driftgate.manifests.documents import Kind, parse_documents
from driftgate.store.paging import Paging
from driftgate.traffic import routing
from tests.conftest import THOROUGH
from tests.documents import agent, cases, eval_of, guard, rollout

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
            self.require_earned(current, instructions, evals)
        self.current = current.number
        if work is not publishing.roll_back:
            self.outcomes = {key: outcome for key, outcome in self.outcomes.items() if key[0] != instructions}
        return True

    def require_earned(self, version, instructions, evals):
        assert not self.rolled_back, "a rollback was undone"
        assert version.number > (self.current or 0)
        assert all(self.passed(instructions, eval.spec) for eval in evals)
        self.seen.add("passed" if evals else "unmeasured")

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

    def moves(self):
        often = [self.apply_agent] * 4 + [self.hear_from_a_run] * 6 + [self.apply_eval, self.roll_back] * 2
        return [*often, self.apply_eval, self.delete_eval, self.run_eval, self.publish, self.discard]

    def step(self):
        self.pick(self.moves())()
        statuses = [version.status for version in self.history()]
        assert not set(statuses[1:]) & set(PENDING)
        assert statuses.count(VersionStatus.CURRENT) == (self.current is not None)
        self.seen.update(statuses)


class Killed(DriftgateError):
    """The process died before it could commit."""


class GateWithRollout(Gate):
    """Adds a Rollout that changes, its stages' verdicts at any time, members' decisions on them, and crashes."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.stage_ids = []
        self.approved = None  # The version that an admin has let into a canary since the last rollback.
        self.conversations = []  # One that began in each canary.
        self.forget_verdicts()
        with self.store.writing() as tx:
            for instructions in ("first", "second"):
                apply(tx, ADMIN, parse_documents([agent(self.name, instructions)]))
            apply(tx, ADMIN, parse_documents([guard(self.name), rollout(self.name, replay={}, canary={})]))
        self.current = 2

    def forget_verdicts(self):
        """A verdict compares with one current version, and ends with it."""
        self.first_stage = len(self.stage_ids)
        self.cleared = {}  # The lowest maxDrop at which each (content, kind) has passed. A skip holds at any.
        self.failed = {}  # The highest at which it has failed.

    def act(self, work, *arguments, chosen=False):
        if self.pick(range(12)) == 0:
            work = self.killed(work)

        has_changed = super().act(work, *arguments, chosen=chosen)
        if has_changed:
            self.forget_verdicts()
        with self.store.reading() as tx:
            started = reversed(stages.list_stages(tx, self.name, Paging()).items)
            self.stage_ids += [stage.id for stage in started if stage.id not in self.stage_ids]
        return has_changed

    def killed(self, work):
        before = dict(self.cleared), dict(self.failed), self.approved

        def work_and_die(tx, *arguments):
            work(tx, *arguments)
            self.cleared, self.failed, self.approved = before
            raise Killed

        return work_and_die

    def require_earned(self, version, instructions, evals):
        if self.approved == version.number:
            self.rolled_back = False
        super().require_earned(version, instructions, evals)
        self.require_cleared(version, StageKind)
        self.seen.add("published")

    def require_cleared(self, version, kinds):
        with self.store.reading() as tx:
            spec = documents.rollout_of(tx, self.name)
        for kind in kinds:
            if settings := spec and getattr(spec, kind):
                assert self.cleared[version.digest, kind] <= settings.max_drop, f"it did not pass its {kind}"

    def apply_rollout(self):
        stage = [{"maxDrop": 5}, {"maxDrop": 10}]
        spec = {kind: self.pick(stage) for kind in self.pick([["replay"], ["canary"], *[["replay", "canary"]] * 4])}
        sent = parse_documents([rollout(self.name, **spec)])
        assert not self.act(apply, self.member(), sent), "a Rollout alone published a version"

    def delete_rollout(self):
        assert not self.act(delete, self.member(), Kind.ROLLOUT, self.name)

    def hear_from_a_stage(self):
        """Any stage, however old, and even one that has ended."""
        if self.stage_ids:
            id = self.pick(self.pick([self.stage_ids, *[self.stage_ids[-1:]] * 3]))
            verdicts = [
                *[StageStatus.PASSED] * 4,
                StageStatus.FAILED,
                StageStatus.FAILED,
                StageStatus.INCONCLUSIVE,
                StageStatus.ERROR,
            ]
            self.act(self.conclude, id, self.pick(verdicts))

    def conclude(self, tx, id, verdict):
        stage = stages.get(tx, id)
        key, max_drop = (stage.snapshot_digest, stage.kind), stage.settings.max_drop
        if stage.is_running:
            assert id in self.stage_ids[self.first_stage :], "a stage outlived the version that it compares with"
            self.seen.add(f"{stage.kind} {verdict}")
            if verdict is StageStatus.PASSED:
                self.cleared[key] = min(max_drop, self.cleared.get(key, 100))
            if verdict is StageStatus.FAILED:
                self.failed[key] = max(max_drop, self.failed.get(key, 0))
        stage_endings.conclude(tx, id, verdict)

    def stop(self):
        assert not self.act(stage_endings.stop, OPERATOR, self.name)

    def skip(self):
        def skip(tx, member, kind):
            stage = stage_endings.skip(tx, member, self.name, kind, "why")
            assert member is ADMIN
            self.cleared[stage.snapshot_digest, kind] = 0
            self.seen.add("skipped")
            if kind is StageKind.CANARY:
                self.approved = stage.version

        self.act(skip, self.member(), self.pick(list(StageKind)))

    def publish(self):
        before = self.history()[0]
        super().publish()
        if before.status is VersionStatus.HELD and self.history()[0].status is VersionStatus.CANARY:
            self.approved = before.number
            self.seen.add("approved")

    def roll_back(self):
        before = self.current
        super().roll_back()
        if self.current != before:
            self.approved = None

    def moves(self):
        """Favours the move that takes the newest version further, so that a short walk gets past both stages."""
        newest = self.history()[0]
        with self.store.reading() as tx:
            gate = candidates.gate_status(tx, self.name, newest.number)

        onward = self.apply_agent
        if gate.running_stage:
            onward = self.hear_from_a_stage
        elif any(run.status == "running" for run in gate.runs):
            onward = self.hear_from_a_run
        elif gate.status is VersionStatus.HELD:
            onward = self.publish

        of_stages = [self.hear_from_a_stage, self.apply_rollout, self.skip, self.stop, self.roll_back] * 2
        return [*dict.fromkeys(super().moves()), *of_stages, *[onward] * 24, self.delete_rollout, self.skip]

    def step(self):
        super().step()
        newest = self.history()[0]
        with self.store.reading() as tx:
            running = [stage for stage in stages.list_stages(tx, self.name, Paging()).items if stage.is_running]
            assert [stage.version for stage in running] in ([], [newest.number])
            assert newest.is_pending or not running
            for stage in running:
                failed_at = self.failed.get((newest.digest, stage.kind), 0)
                assert failed_at < stage.settings.max_drop, "content that had failed got another try"

            canaries = [stage for stage in running if stage.kind is StageKind.CANARY]
            assert bool(canaries) == (newest.status is VersionStatus.CANARY)
            self.conversations += [(stage.version, stage.publication) for stage in canaries]
            self.require_conversations_on_live_versions(tx)

        if canaries:
            assert not self.rolled_back or self.approved == newest.number, "a canary undid a rollback"
            self.require_cleared(newest, [StageKind.REPLAY])

    def require_conversations_on_live_versions(self, tx):
        for number, publication in set(self.conversations):
            conversation = SimpleNamespace(agent=self.name, version=number, publication=publication, active_at=tx.now)
            answering = versions.get(tx, self.name, routing.route(tx, self.name, conversation).version)
            assert answering.was_published or answering.status is VersionStatus.CANARY


def test_no_mix_of_changes_verdicts_and_crashes_publishes_or_serves_what_did_not_pass_its_stages(
    store, provider_keys, name
):
    is_brief = store.is_shared and not THOROUGH  # On PostgreSQL, one walk is enough to try the queries.
    seen = set()
    walks = 200 if THOROUGH else 5
    for seed in range(1 if is_brief else walks):
        gate = GateWithRollout(store, f"{name}-{seed}", seed, seen)
        for _ in range(70):
            gate.step()

    endings = {f"{kind} {verdict}" for kind in StageKind for verdict in ("passed", "failed")}
    assert is_brief or seen >= {"published", "skipped", "approved", "rolledBack", "superseded", *endings}, (
        "the walk never reached some state"
    )


def test_the_current_version_passed_had_no_evals_or_was_chosen_and_no_result_undoes_a_rollback(
    store, provider_keys, name
):
    seen = set()
    for seed in range(20):
        gate = Gate(store, f"{name}-{seed}", seed, seen)
        for _ in range(60):
            gate.step()
    assert seen == {"passed", "unmeasured", "chosen", *VersionStatus} - {"canary"}, "the walk never reached some state"
