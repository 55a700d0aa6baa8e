import json

import pytest

from driftgate.text import MAX_VALUES, parse_json


def test_json_with_too_many_values_is_refused_before_it_fills_the_memory():
    with pytest.raises(ValueError, match="2,000,000 values"):
        parse_json(json.dumps(["a\\", *[{}] * (MAX_VALUES // 2), "b"]))


def test_marks_inside_strings_are_not_counted_as_values():
    value = ["\\", '"' + ",[{" * MAX_VALUES]
    assert parse_json(json.dumps(value)) == value
