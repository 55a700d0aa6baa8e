"""The small decisions of serving and intake, each from a table."""

from datetime import UTC, datetime, timedelta

import pytest

from driftgate.manifests.tools import Function
from driftgate.tags import Tagging
from driftgate.traffic import timing, transcripts, unanswered
from driftgate.traffic.error_jumps import Jump, find_jump_since
from driftgate.traffic.models import ChatQuestion
from driftgate.traffic.real_effects import acts
from driftgate.traffic.request_lookup import IncomingRequest
from driftgate.traffic.transcripts import Exchange

NOW = datetime(2026, 3, 1, tzinfo=UTC)
HOUR = timedelta(hours=1)


@pytest.mark.parametrize(
    ("own", "arrived", "counted"),
    [(-2, -1, -1), (-15, -1, -1), (-16, -1, -16), (9, -1, -1), (2, 3, 0), (2, 30, 0)],
)
def test_an_execution_counts_by_its_arrival_unless_it_is_history_and_never_after_now(own, arrived, counted):
    assert timing.counted_time(NOW + own * HOUR, NOW + arrived * HOUR, NOW) == NOW + counted * HOUR


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"path": "/refunds"}, True),
        ({"path": "/orders", "effect": "read"}, False),
        ({"path": "/orders", "effect": "read", "approval": True}, True),
    ],
)
def test_a_call_acts_if_it_writes_or_asks_for_an_approval(fields, expected):
    assert acts(Function.model_validate({"name": "f"} | fields)) is expected


@pytest.mark.parametrize(
    ("text", "splits"),
    [
        ("one", []),
        ("a\n\nb", [("a", "b")]),
        ("a\n\nb\n\nc", [("a\n\nb", "c"), ("a", "b\n\nc")]),
        ("a\n\n ", []),
        ("\n\na", []),
    ],
)
def test_a_text_is_split_at_each_blank_line_with_the_longest_beginning_first(text, splits):
    assert [(split.first, split.rest) for split in unanswered.splits_of(text)] == splits


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (Exchange(" q\n", "a "), True),
        (Exchange("q", "Let me look. a"), True),
        (Exchange("q", "a, and more"), False),
        (Exchange("other", "a"), False),
    ],
)
def test_a_resent_exchange_may_differ_in_space_and_in_what_preceded_a_call(sent, expected):
    assert transcripts.is_resent_form(sent, Exchange("q", "a")) is expected


@pytest.mark.parametrize(
    ("member", "changes", "is_same"),
    [
        ("app", {}, True),
        ("other", {}, False),
        ("app", {"agent": "sales"}, False),
        ("app", {"text": "hello"}, False),
        ("app", {"tagging": Tagging(user="ada")}, False),
        ("app", {"variables": {"shop": 2}}, False),
        ("app", {"conversation_id": "cnv_1"}, False),
        ("app", {"earlier": [Exchange("q", "a")]}, False),
        ("app", {"idempotency_key": "k"}, False),
    ],
)
def test_only_the_same_request_from_the_same_sender_can_be_a_repeat(member, changes, is_same):
    def fingerprint(member, **changes):
        question = ChatQuestion(**{"agent": "support", "text": "refund"} | changes)
        return IncomingRequest.of(member, question, NOW, is_streamed=False).arrival.fingerprint

    assert (fingerprint(member, **changes) == fingerprint("app")) is is_same


@pytest.mark.parametrize(
    ("alerted", "since", "alerts_again"),
    [
        (Jump(10, 10, 0), [True] * 50, False),
        (Jump(10, 10, 0), [False] * 100, False),
        (Jump(10, 10, 0), [True] * 10 + [False] * 100, True),
        (Jump(9, 30, 0), [True] * 10, True),
    ],
    ids=["the same outage", "a recovery", "a new outage", "a warning becomes critical"],
)
def test_a_cooldown_ends_early_for_a_new_or_a_worse_jump(alerted, since, alerts_again):
    before = [True] * alerted.failed + [False] * 500
    assert (find_jump_since(alerted, since, before) is not None) is alerts_again
