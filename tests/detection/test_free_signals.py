"""Each free signal buys scores and explains an alert, keeps no text, and is no drift by itself."""

import pytest
from pydantic import TypeAdapter

from driftgate.detection.signals import Signal
from driftgate.detection.watch import Watch
from tests.detection.streams import Agent, normal

USUAL = {"opening": "Certainly! Here it is: your parcel.", "model": "model-june", "seconds": 2, "user": "ada"}


@pytest.mark.parametrize(
    ("change", "signal"),
    [
        ({"opening": "**Answer**\n- parcel (late)"}, Signal.WORDING),
        ({"model": "model-july"}, Signal.MODEL),
        ({"failed_tool_calls": 2}, Signal.FAILED_TOOL_CALLS),
        ({"cut_off": True}, Signal.CUT_OFF),
        ({"seconds": 9}, Signal.LATENCY),
    ],
)
def test_a_shift_buys_scores_and_alerts_only_with_a_drop(change, signal):
    steady, shifted, fallen = Agent(), Agent(), Agent()
    for agent, mean, fields in ((steady, 80, {}), (shifted, 80, change), (fallen, 50, change)):
        agent.run(2, normal(80), **USUAL)
        agent.run(0.08, normal(80), **USUAL | fields)
        agent.run(0.3, normal(mean), **USUAL | fields)

    assert shifted.spent(2, 2.1) > steady.spent(2, 2.1)
    assert not shifted.alerts
    assert [shift.signal for shift in fallen.alerts[0].signals] == [signal]


def test_no_text_or_id_is_stored():
    agent = Agent()
    agent.run(0.1, normal(80), conversation="order-4711", **USUAL)

    stored = TypeAdapter(Watch).dump_json(agent.watch).decode()

    assert not any(word in stored for word in ("parcel", "june", '"ada"', "order-4711"))
