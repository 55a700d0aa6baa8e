import json
import logging

import pytest

from driftgate.logs import JsonLines


@pytest.mark.parametrize(("logger", "message"), [("driftgate.x", "It failed"), ("dbos", "It failed: private words")])
def test_an_exception_is_logged_by_its_type_and_stack_and_never_by_what_it_says(logger, message):
    try:
        raise ExceptionGroup("private words", [ValueError("private words")])
    except Exception as error:
        record = logging.makeLogRecord(
            {"name": logger, "msg": message, "levelname": "ERROR", "exc_info": (None, error, None)}
        )
    line = JsonLines().format(record)
    assert "private" not in line
    exceptions = json.loads(line)["exceptions"]
    assert [each["type"] for each in exceptions] == ["ExceptionGroup", "ValueError"]
    assert "test_logs.py" in exceptions[0]["stack"][0]
