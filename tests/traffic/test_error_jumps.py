import random

import pytest

from driftgate.traffic.error_jumps import find_jump


def failures(rate, count, seed):
    rng = random.Random(seed)
    return [rng.random() < rate for _ in range(count)]


@pytest.mark.parametrize("rate", [0.01, 0.05, 0.3])
def test_a_steady_rate_of_errors_is_no_jump(rate):
    steady = failures(rate, 4000, 1)
    assert not any(find_jump(steady[start : start + 1300]) for start in range(2700) if steady[start])


@pytest.mark.parametrize(("usual", "now", "within"), [(0, 1, 6), (0.01, 0.3, 60), (0.3, 0.9, 40)])
def test_a_jump_is_found_soon(usual, now, within):
    for seed in range(10):
        assert find_jump(failures(now, within, seed) + failures(usual, 1000, 99))
