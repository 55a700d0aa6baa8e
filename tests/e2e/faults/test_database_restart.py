"""Chat goes on while PostgreSQL restarts."""

import itertools
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.conftest import THOROUGH
from tests.documents import agent, tool, uses_tool
from tests.e2e.harness import Server, User
from tests.stand_ins import Calls, eventually

OUTAGES = (10, 0, 0, 0, 3) if THOROUGH else (0,)
"""The seconds for which the database stays down, each time."""


def test_no_request_fails_and_no_turn_or_write_is_doubled(own_postgres, stand_in, tmp_path, name):
    stand_in.on(name, lambda request: "done" if request.after_call else Calls("refund", {"for": request.last}))
    writes = stand_in.on(f"{name}-tool", "paid")
    answered, has_ended = [], threading.Event()

    def chat(client):
        """Talks in conversations of three turns, in one of the four ways to ask. It never retries."""
        path, field = [("/v1/chat/completions", "messages"), ("/v1/responses", "input")][client % 2]
        headers = {}
        for turn in itertools.takewhile(lambda _: not has_ended.is_set(), itertools.count(1)):
            text = f"{client}-{turn}"
            body = {"model": name, field: [{"role": "user", "content": text}], "stream": client % 4 > 1}
            response = owner.http.post(path, json=body, headers=headers)

            assert (response.status_code, "done" in response.text) == (200, True), response.text
            assert "database" not in response.text
            answered.append(text)
            headers = {"X-Conversation-Id": response.headers["X-Conversation-Id"]} if turn % 3 else {}

    def wait_for_more_answers():
        wanted = len(answered) + 16
        eventually(lambda: len(answered) >= wanted or any(client.done() for client in clients))

    environment = stand_in.environment() | {"DRIFTGATE_DATABASE_URL": own_postgres.url}
    with Server(tmp_path / "home", environment) as server, ThreadPoolExecutor(8) as threads:
        owner = User(server, tmp_path)
        owner.apply(tool(name, stand_in.url), agent(name, **uses_tool(name)))
        clients = [threads.submit(chat, client) for client in range(8)]
        try:
            for seconds in OUTAGES:
                wait_for_more_answers()
                own_postgres.stop()
                time.sleep(seconds)
                own_postgres.start()
            wait_for_more_answers()
        finally:
            has_ended.set()
        for client in clients:
            client.result()

        stored = [execution["input"] for execution in owner.items(f"agents/{name}/executions")]

    assert Counter(stored) == Counter(write.body["for"] for write in writes) == Counter(answered)
