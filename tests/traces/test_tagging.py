"""A trace gives its execution tags, an end user and an environment."""

import json

import pytest

from driftgate.tags import Tagging
from tests.spans import agent_span, export, model_span, span
from tests.traces.reading import CAPTURED, captured, executions_in, only


def test_the_own_attributes_are_read_from_the_span_and_its_resource():
    resource = {"deployment.environment.name": "staging", "driftgate.tag.region": "eu", "driftgate.tag.topic": "any"}
    said = {"driftgate.tag.topic": "billing", "user.id": 7}

    [execution] = executions_in(export("trace", agent_span("run", agent="shop", more=said), resource=resource))

    assert execution.tagging == Tagging("7", "staging", {"topic": "billing", "region": "eu"})


@pytest.mark.parametrize(
    "said",
    [
        {"metadata": json.dumps({"plan": "pro", "user_id": "ann", "langgraph_step": 1, "thread_id": "t"})},
        {"tag.tags": ["plan:pro"], "user.id": "ann"},
        {"traceloop.association.properties.plan": "pro", "traceloop.association.properties.user_id": "ann"},
        {"langfuse.trace.metadata.plan": '"pro"', "langfuse.user.id": "ann"},
        {"langfuse.trace.metadata": '{"plan": "pro"}', "user.id": "ann"},
        {"langfuse.trace.tags": '["plan=pro"]', "user.id": "ann"},
        {"ai.telemetry.metadata.plan": "pro", "ai.telemetry.metadata.userId": "ann"},
        {"ai.settings.context.plan": "pro", "ai.settings.context.userId": "ann"},
        {"langsmith.metadata.plan": "pro", "enduser.id": "ann"},
    ],
)
def test_each_conventions_metadata_gives_tags_and_a_user(said):
    assert only(agent_span("run", agent="shop", more=said)).tagging == Tagging("ann", tags={"plan": "pro"})


def test_a_turn_has_its_own_tags_then_those_above_it_then_those_below():
    def tags(level, *names):
        return {f"driftgate.tag.{name}": level for name in names}

    execution = only(
        span("request", attributes=tags("above", "a", "b")),
        agent_span("run", "request", agent="shop", more=tags("own", "a")),
        model_span("call", "run", more=tags("below", "a", "b", "c")),
    )

    assert execution.tagging.tags == {"a": "own", "b": "above", "c": "below"}


def test_metadata_that_does_not_fit_is_counted_once_and_never_displaces_a_tag():
    metadata = {"nested": {"a": 1}, "long": "x" * 201} | {f"key{n}": n for n in range(22)}
    said = {"metadata": json.dumps(metadata), "driftgate.tag.topic": "billing"}

    tagging = only(agent_span("run", agent="shop", more=said), model_span("call", "run", more=said)).tagging

    assert (len(tagging.tags), tagging.tags["topic"], tagging.tags_dropped) == (20, "billing", 5)


def test_what_frameworks_note_for_themselves_gives_no_tags():
    for path in CAPTURED.glob("*.jsonl"):
        for execution in executions_in(*captured(path.stem)):
            assert (path.stem, execution.tagging.tags, execution.tagging.tags_dropped) == (path.stem, {}, 0)


def test_an_answer_is_cut_off_when_its_last_model_call_reached_the_limit():
    def with_reasons(first, last):
        calls = [
            model_span(reason, "run", more={"gen_ai.response.finish_reasons": [reason]}, at=(start, start + 1))
            for start, reason in enumerate((first, last))
        ]
        return only(agent_span("run", agent="shop", at=(0, 3)), *calls).cut_off

    assert (with_reasons("stop", "length"), with_reasons("length", "stop")) == (True, False)
