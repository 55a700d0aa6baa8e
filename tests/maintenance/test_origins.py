"""Erasure and retention find copies by where they came from. The tests start from a released database."""

import asyncio
import json
import re
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from driftgate.access.roles import Member, Role
from driftgate.bakeoff.setup import Arm, BakeoffRequest, start_bakeoff
from driftgate.bakeoff.store import input_results
from driftgate.config import Config
from driftgate.maintenance import erasure, retention
from driftgate.remedy.examples import nominations
from driftgate.remedy.refinement import pipeline
from driftgate.remedy.refinement.store import list_refinements
from driftgate.store import tables
from driftgate.store.database import Store
from driftgate.store.paging import Paging
from driftgate.store.tables.executions import executions
from driftgate.traces import staging
from driftgate.traces.otlp import exports
from driftgate.traffic.feedback import NewFeedback, give
from driftgate.traffic.intake import ReportedExecution, receive
from driftgate.workflows import jobs
from driftgate.workflows.services import Services
from tests import spans
from tests.documents import scripted_judge
from tests.maintenance.dumps import IN_PROGRESS, engine_of, install
from tests.maintenance.searching import tables_holding
from tests.stand_ins import Raw, eventually

OWNER = Member("owner", Role.OWNER)
AGENT = "watched"
AFTER_THE_DUMP = datetime(2027, 1, 3, tzinfo=UTC)
SECRET = "zanzibar"
JUDGE = {"provider": "openai", "name": f"{AGENT}-judge"}

# A released version accepted this execution as an example, and its retention then deleted the nomination.
EXAMPLE = "question 140"
_ACCEPTED = (
    "INSERT INTO audit (time, member, action, subject, after, weakening) "
    "VALUES ('2027-01-02 23:00:00.000000', 'owner', 'decide nomination', 'Agent/watched', :after, false)"
)


class Install:
    """The dump, opened by today's code with no worker, so that a test decides when each job runs."""

    def __init__(self, home, url):
        self.home, self.url, self.now = home, url, AFTER_THE_DUMP
        install(IN_PROGRESS, home, url)
        engine = engine_of(home, url)
        with engine.begin() as connection:
            id = connection.scalar(sa.text("SELECT id FROM executions WHERE input = :input"), {"input": EXAMPLE})
            after = json.dumps({"execution": id, "status": "accepted", "version": 7})
            connection.execute(sa.text(_ACCEPTED), {"after": after})
        engine.dispose()

        self.config = Config(home=home, database_url=url, model_retries=0)
        self.store = Store(self.config, lambda: self.now)

    def close(self):
        self.store.close()

    def change(self, work, *args, **options):
        with self.store.writing() as tx:
            return work(tx, *args, **options)

    def id_of(self, input):
        query = sa.select(executions.c.id).where(executions.c.input == input)
        return self.change(lambda tx: tx.value(query.order_by(executions.c.number)))

    def report(self, *reported):
        self.change(
            receive, OWNER, [ReportedExecution(**{"agent": AGENT, "output": "answer"} | each) for each in reported]
        )

    def erase(self, id, agent=AGENT):
        return asyncio.run(erasure.erase(self.store, OWNER, agent, id))

    def expire(self, days_later):
        self.now += timedelta(days=days_later)
        self.change(retention.set_days, OWNER, 30)
        sweep = retention.RetentionSweep(self.store)
        while sweep.step():
            pass

    def run(self, job, id):
        async def run_and_close():
            services = Services(self.config, self.store)
            try:
                await job(services, id)
            finally:
                await services.aclose()

        asyncio.run(run_and_close())

    def start_refinement(self, *, with_bakeoff=False):
        return self.change(pipeline.start_by_hand, OWNER, AGENT, with_bakeoff=with_bakeoff).id

    def refinement(self):
        return self.change(list_refinements, AGENT, Paging()).items[0]

    def holding(self, text):
        return tables_holding(text, self.home, self.url)


@pytest.fixture
def models(provider_keys, stand_in):
    """The Agent answers better once a refinement has made it specific."""
    stand_in.on(AGENT, lambda request: "worth 90" if "specific" in request.system else "worth 50")
    stand_in.on(f"{AGENT}-judge", scripted_judge)


@pytest.fixture
def shop(models, tmp_path):
    with closing(Install(tmp_path / "home", None)) as opened:
        yield opened


@pytest.fixture
def shop_on_each_database(models, new_database, tmp_path):
    with closing(Install(tmp_path / "home", new_database())) as opened:
        yield opened


@pytest.fixture
def refiner_requests(stand_in):
    received = stand_in.on(f"{AGENT}-refiner", {"analysis": f"Like {SECRET}.", "instructions": "Be specific."})
    received.clear()
    return received


def first_input_in(request):
    return re.search(r"question \d+", request.last)[0]


def test_a_held_fix_goes_by_the_executions_that_it_read_and_not_by_their_text(shop, refiner_requests):
    shop.run(jobs.refine, shop.start_refinement(with_bakeoff=True))
    shop.run(jobs.bakeoff, shop.refinement().bakeoff_id)
    held, read = shop.refinement(), first_input_in(refiner_requests[0])
    evidence = shop.change(input_results, held.bakeoff_id)
    assert (held.candidate, len(evidence)) == (2, 20)

    shop.report({"id": "same-words", "input": read})
    assert shop.erase("same-words").text == "1 execution erased. Nothing that was made from it stays."
    assert (shop.refinement(), shop.change(input_results, held.bakeoff_id)) == (held, evidence)

    assert shop.erase(shop.id_of(read)).refined_versions == [2]
    assert (shop.holding(SECRET), shop.refinement().diff) == (set(), held.diff)


def test_what_a_release_stored_gets_its_origins(shop_on_each_database):
    shop = shop_on_each_database
    worst = sa.select(executions.c.input).join(tables.scores).order_by(tables.scores.c.score)
    read = shop.change(lambda tx: tx.value(worst))

    shop.report({"id": "same-words", "input": read})
    shop.erase("same-words")
    assert shop.refinement().analysis == "The answers are vague."

    shop.erase(shop.id_of(read))
    assert shop.refinement().analysis is None
    assert shop.erase(shop.id_of(EXAMPLE)).example_versions == [7]


def test_erasing_an_expired_execution_names_the_example_and_the_fix_made_from_it(shop, refiner_requests):
    shop.run(jobs.refine, shop.start_refinement(with_bakeoff=True))
    shop.run(jobs.bakeoff, shop.refinement().bakeoff_id)
    read = shop.id_of(first_input_in(refiner_requests[0]))
    shop.change(lambda tx: tx.execute(tables.versions.update().values(status="discarded").filter_by(number=2)))
    nomination = shop.change(nominations.list_nominations, AGENT, Paging()).items[0]
    shop.change(nominations.accept, OWNER, AGENT, nomination.id, nominations.Wording())

    shop.expire(days_later=31)

    assert shop.holding(SECRET) == set()
    assert "the example added in version 3" in shop.erase(nomination.execution_id).text
    assert shop.erase(read).refined_versions == [2]


def test_erasing_a_conversation_names_the_call_that_was_waiting_for_approval(shop):
    id = shop.change(lambda tx: tx.value(sa.select(tables.approvals.c.id)))

    erased = shop.erase(shop.id_of("refund"), "till")

    assert erased.text == f"1 execution erased. The call to refund ({id}) was waiting for approval, and is cancelled."


@pytest.mark.parametrize("erases_what_it_reads", [False, True])
def test_a_running_refinement_fails_only_if_an_execution_that_it_reads_is_erased(
    shop, refiner_requests, stand_in, erases_what_it_reads
):
    erased = threading.Event()
    stand_in.on(f"{AGENT}-refiner", lambda _: erased.wait(30) and {"analysis": SECRET, "instructions": "Be specific."})
    shop.report({"id": "unread", "input": "Hello"})
    refining = threading.Thread(target=shop.run, args=(jobs.refine, shop.start_refinement()))
    refining.start()

    read = first_input_in(eventually(lambda: refiner_requests)[0])
    shop.erase(shop.id_of(read) if erases_what_it_reads else "unread")
    erased.set()
    refining.join()

    if erases_what_it_reads:
        assert (shop.refinement().status, shop.holding(SECRET)) == ("error", set())
    else:
        assert (shop.refinement().status, shop.refinement().analysis) == ("done", SECRET)


def test_erasing_a_conversation_removes_what_was_written_on_those_that_resent_it(shop):
    """The release stored each turn of a resent history as a conversation, with a copy of the turns before."""
    lineup = BakeoffRequest(arms=[Arm(), Arm(instructions="Be specific.")], judges=[JUDGE], inputs=7)
    shop.change(start_bakeoff, OWNER, "talker", lineup)
    assert shop.holding("resent 1") == {"executions", "conversations", "bakeoff_inputs"}

    erased = shop.erase(shop.id_of("resent 1"), "talker")

    assert shop.holding("resent 1") == set()
    assert (erased.executions, len(erased.branches)) == (1, 3)
    assert shop.holding("resent 4") == {"executions"}
    assert shop.erase(shop.id_of("resent 4"), "talker").branch_of in erased.branches


def test_erasing_a_conversation_leaves_the_spans_of_another_agents_conversation_with_that_id(shop):
    for agent in (AGENT, "support"):
        span = spans.agent_span("root", agent=agent, input=f"To {agent}", more={"gen_ai.conversation.id": "42"})
        export = exports.read(spans.as_json(spans.export(agent, span)), exports.Encoding.JSON)
        shop.change(staging.receive, OWNER, export.spans)

    shop.erase("42")

    assert (shop.holding(f"To {AGENT}"), shop.holding("To support")) == (set(), {"spans"})


def test_errors_that_quote_an_input_go_with_it(shop_on_each_database, refiner_requests, stand_in):
    shop = shop_on_each_database
    refusal = Raw({"error": {"message": f"Cannot take {SECRET}"}}, 400)
    shop.report({"id": "played", "input": SECRET})
    stand_in.on(AGENT, lambda request: refusal if SECRET in request.last else Raw("No.", 400))
    shop.run(jobs.refine, shop.start_refinement(with_bakeoff=True))
    shop.run(jobs.bakeoff, shop.refinement().bakeoff_id)
    assert f"Cannot take {SECRET}" in shop.refinement().outcome

    shop.erase("played")
    assert shop.holding(f"Cannot take {SECRET}") == set()

    stand_in.on(f"{AGENT}-refiner", refusal)
    shop.run(jobs.refine, shop.start_refinement())
    assert f"Cannot take {SECRET}" in shop.refinement().outcome

    shop.erase(shop.id_of(first_input_in(refiner_requests[-1])))
    assert shop.holding(SECRET) == set()


def test_retention_reaches_a_bakeoffs_copy_of_an_earlier_turn_and_a_late_comment(shop_on_each_database):
    shop = shop_on_each_database
    shop.report({"id": "earlier", "input": SECRET, "conversationId": "long"})
    shop.now += timedelta(days=20)
    shop.report({"input": "And then?", "conversationId": "long"})
    lineup = BakeoffRequest(arms=[Arm(), Arm(instructions="Be specific.")], inputs=6)
    shop.change(start_bakeoff, OWNER, AGENT, lineup)

    shop.expire(days_later=11)
    assert shop.holding(SECRET) == set()

    shop.change(give, OWNER, NewFeedback(agent=AGENT, executionId="earlier", rating="down", comment=SECRET))
    shop.expire(days_later=31)
    assert shop.holding(SECRET) == set()
