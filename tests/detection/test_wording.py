import random
from string import ascii_lowercase

import pytest
from pydantic import TypeAdapter

from driftgate.detection.wording import Wording, wording_flags

KANA = [chr(code) for code in range(0x3042, 0x3094)]


def english(rng, *, as_list):
    lines = [" ".join("".join(rng.choices(ascii_lowercase, k=5)) for _ in range(8)) for _ in range(rng.randint(2, 6))]
    if as_list:
        return "\n".join(f"- **{line}**" for line in lines)
    return ". ".join(lines) + "."


def japanese(rng, *, as_list):
    """Here the styles differ only in how their sentences end."""
    ending = "だ。" if as_list else "ます。"
    return "".join("".join(rng.choices(KANA, k=20)) + ending for _ in range(rng.randint(2, 6)))


def firings(wording, answers):
    return [wording.observe(wording_flags(answer)) for answer in answers]


@pytest.mark.parametrize("write", [english, japanese])
def test_a_new_style_is_found_though_no_text_ever_repeats(write):
    rng = random.Random(1)
    wording = Wording()

    assert sum(firings(wording, (write(rng, as_list=False) for _ in range(1000)))) <= 2
    assert any(firings(wording, (write(rng, as_list=True) for _ in range(20))))


def test_a_lasting_style_becomes_the_usual():
    rng = random.Random(2)
    wording = Wording()
    firings(wording, (english(rng, as_list=False) for _ in range(200)))
    firings(wording, (english(rng, as_list=True) for _ in range(1500)))

    assert sum(firings(wording, (english(rng, as_list=True) for _ in range(500)))) <= 1


@pytest.mark.parametrize("answer", ["", "yes", "\ud800\x00", "!" * 10_000])
def test_a_fixed_reply_is_no_shift_and_neither_is_one_odd_answer(answer):
    assert not any(firings(Wording(), [answer] * 200 + ["Sorry, I cannot help."] + [answer] * 20))


def test_a_stored_state_goes_on_exactly_as_the_original():
    rng = random.Random(3)
    wording = Wording()
    firings(wording, (english(rng, as_list=False) for _ in range(100)))
    adapter = TypeAdapter(Wording)

    assert adapter.validate_json(adapter.dump_json(wording)) == wording
    assert adapter.validate_python(adapter.dump_python(wording, mode="json")) == wording
