import json
from contextlib import aclosing

import pytest

from driftgate.bakeoff.plan import ArmTask, BakeoffInput, BakeoffSetup
from driftgate.bakeoff.runner import run_arm
from driftgate.config import Config
from driftgate.errors import BadInput
from driftgate.evals.local import prepare
from driftgate.evals.running import TrialContext, run_trial
from driftgate.gate import privileged_changes
from driftgate.gate.result_cache import case_keys
from driftgate.llm.providers.client import Providers
from driftgate.manifests.documents import parse_documents
from driftgate.manifests.guards import DEFAULT_CRITERIA
from driftgate.masking.masker import Masker
from driftgate.runtime.tools.http import HttpTools
from tests.documents import agent, cases, document, eval_of, model, scripted_judge, tool, uses_tool
from tests.stand_ins import Calls, Raw, in_turn, refused

pytestmark = pytest.mark.anyio
STOP = "###STOP###"
CASE = {"name": "refund", "simulate": {"instructions": "You want a refund.", "maxTurns": 3}, "checks": [{"regex": "."}]}


@pytest.fixture
async def play(provider_keys, stand_in, name):
    async with aclosing(Providers(Config(model_retries=0))) as client, aclosing(HttpTools(Config())) as tools:

        async def play(user, script="Go on.", *, documents=None, **case):
            stand_in.on(name, script)
            stand_in.on(f"{name}-user", user)
            eval = eval_of(name, [CASE | case], simulator={"model": model(f"{name}-user")})
            (eval,) = prepare(parse_documents([*(documents or [agent(name)]), eval]))
            return await run_trial(TrialContext(eval.snapshot, eval.spec, client, tools), eval.spec.cases[0], 0)

        yield play


def said(result):
    return [message.text for message in result.detail.transcript if message.role == "user"]


async def test_the_user_talks_until_it_is_done(play):
    result = await play(in_turn("A refund, please.", "Order 7.", f"Thanks! {STOP}"))

    assert result.outcome == "passed"
    assert said(result) == ["A refund, please.", "Order 7."]
    assert (result.detail.simulation.ending, result.detail.simulation.farewell) == ("done", "Thanks!")


async def test_written_turns_come_first_and_count_toward_the_limit(play):
    result = await play("More.", input="Hello.")

    assert said(result) == ["Hello.", "More.", "More."]
    assert result.detail.simulation.ending == "outOfTurns"


async def test_the_user_sees_only_its_own_words_and_the_answers(play, stand_in, name):
    recipe = agent(name, "hidden instructions", prompt="hidden prompt {{input}}", **uses_tool(name))
    await play(
        in_turn("A refund, please.", STOP),
        in_turn(Calls("refund", {"note": "hidden argument"}), "<think>hidden thought</think>It is paid."),
        documents=[tool(name, stand_in.url), recipe],
        simulate="You are {{who}}.",
        variables={"who": "the buyer", "other": "hidden variable"},
        expected="hidden answer",
        mocks={"tools": [{"function": "refund", "output": "hidden result"}]},
    )

    last = stand_in.received[f"{name}-user"][-1]
    assert b"hidden" not in last.raw
    assert "You are the buyer." in last.system
    assert [(each["role"], each["content"]) for each in last.body["messages"][-2:]] == [
        ("assistant", "A refund, please."),
        ("user", "It is paid."),
    ]
    assert all(b"the buyer" not in request.raw for request in stand_in.received[name])


async def test_a_recipe_that_takes_no_input_opens_the_conversation_itself(play, name):
    result = await play(in_turn("Shorter.", STOP), documents=[agent(name, prompt="Write a poem.")])

    assert said(result) == ["Write a poem.", "Shorter."]


@pytest.mark.parametrize("replies", [[refused()], ["Hello.", refused()], ["Hello.", " "], [STOP]])
async def test_a_user_that_fails_errors_the_case(play, replies):
    result = await play(in_turn(*replies))

    assert result.outcome == "errored"
    assert "the simulated user" in result.reason


async def test_the_users_tokens_are_metered_but_are_not_the_agents(play):
    alone = await play(None, simulate=None, input="Hello.")
    result = await play(in_turn("Hello.", STOP), checks=[{"maxTokens": alone.tokens}])

    assert result.outcome == "passed"
    assert result.tokens == 3 * alone.tokens


async def test_an_external_agent_gets_the_turns_and_not_the_users_instructions(play, stand_in, name):
    requests = stand_in.on(f"{name}-app", Raw(json.dumps({"output": "Which order?"})))
    external = document("Agent", name, external=True, endpoint=f"{stand_in.url}/{name}-app")

    result = await play(in_turn("Hello.", "Order 7.", STOP), documents=[external])

    assert result.outcome == "passed"
    assert [each["content"] for each in requests[-1].body["messages"]] == ["Hello.", "Which order?", "Order 7."]
    assert b"refund" not in requests[-1].raw


async def test_each_arm_of_a_bakeoff_talks_to_the_simulated_user(provider_keys, stand_in, name):
    stand_in.on(name, lambda request: f"worth {request.last}")
    stand_in.on(f"{name}-user", in_turn("10", "70", STOP))
    stand_in.on(f"{name}-judge", scripted_judge)
    [eval] = prepare(parse_documents([agent(name), eval_of(name, [CASE], simulator={"model": model(f"{name}-user")})]))
    judges = [model(f"{name}-judge")]
    setup = BakeoffSetup(arms={}, judges=judges, criteria=DEFAULT_CRITERIA, simulator=eval.spec.simulator_model)

    async with aclosing(Providers(Config())) as client, aclosing(HttpTools(Config())) as tools:
        answer = await run_arm(
            ArmTask(1, BakeoffInput(eval.spec.cases[0]), 0, eval.snapshot), setup, Masker(), client, tools
        )

    assert (answer.output, answer.scores) == ("worth 70", [70])


def spec_of(case=CASE, **spec):
    return parse_documents([eval_of("a", [case, *cases(1)], **{"simulator": {"model": model("u")}} | spec)])[0].spec


def test_a_case_with_nobody_to_play_it_is_refused():
    with pytest.raises(BadInput, match="add `simulator` or `judge`"):
        spec_of(simulator=None)
    assert spec_of(simulator=None, judge={"model": model("j")}).simulator_model.name == "j"


@pytest.mark.parametrize(
    "change",
    [
        {"simulator": {"model": model("another")}},
        {"case": CASE | {"simulate": {"instructions": "You want nothing.", "maxTurns": 3}}},
        {"case": CASE | {"simulate": {"instructions": "You want a refund.", "maxTurns": 4}}},
    ],
)
def test_another_user_weakens_the_eval_and_reuses_no_result_of_its_cases(change):
    old, new = spec_of(), spec_of(**change)

    same_keys = [before == after for (_, before), (_, after) in zip(case_keys(old), case_keys(new), strict=True)]
    assert same_keys == [False, True]
    assert [each.weakens for each in privileged_changes.of_eval(old, new)] == [True]


def test_an_operator_may_create_an_eval_with_a_simulator_but_not_price_it():
    priced = spec_of(simulator={"model": model("u") | {"price": {"input": 0, "output": 0}}})

    assert not list(privileged_changes.of_eval(None, spec_of()))
    assert list(privileged_changes.of_eval(None, priced))
