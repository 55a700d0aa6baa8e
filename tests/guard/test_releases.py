import random

from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from driftgate.guard.releases import KEPT, Release, Releases


def follow(labels):
    releases = Releases()
    for number, label in enumerate(labels):
        predicted = releases.leader_after(label)
        releases.hear(label, number, number)
        assert releases.label == predicted
    return releases


def test_a_label_takes_over_from_where_its_rise_began():
    assert [each[:2] for each in follow([None] * 50 + ["new"] * 24).takeovers] == [(None, 0), ("new", 50)]
    assert follow([None] * 50 + ["new"] * 23).label is None


def test_a_canary_never_takes_over_and_an_even_split_seldom_does():
    rng = random.Random(1)
    canary = follow(["old", *rng.choices(["old", "new"], [3, 1], k=5000)])
    assert (len(canary.takeovers), canary.is_straggler("new")) == (1, False)
    assert len(follow(rng.choices(["old", "new"], k=5000)).takeovers) <= 4


@given(st.lists(st.tuples(st.integers(1, 3), st.none() | st.text(max_size=2)), max_size=300))
def test_each_release_keeps_one_key_through_storage(seen):
    releases, stored = Releases(), TypeAdapter(Releases)
    for release in map(Release._make, seen):
        key = releases.key(release)
        releases = stored.validate_json(stored.dump_json(releases))
        assert (releases.key(release), releases.release(key)) == (key, release)
    assert len(releases.named) <= KEPT
