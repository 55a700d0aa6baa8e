"""An application whose code driftgate can gate: it plays one turn of a case for each POST.

python app.py PORT REVISION
"""

import json
import sys
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PORT, REVISION = int(sys.argv[1]), sys.argv[2]


def answer(question: str, call: Callable[[str, dict], str]) -> str:
    """The agent itself. Production gives it a `call` that reaches the real tools."""
    if "lost" in question.lower():
        return f"I have opened the ticket {call('create_ticket', {'subject': question})}."
    return "You can return anything within 30 days."


def play(request: dict) -> dict:
    """driftgate cannot stop this code from calling a real tool, so here every call goes to the case's mocks."""
    calls = []

    def call(name: str, arguments: dict) -> str:
        for mock in request["mocks"]["tools"]:
            if mock["function"] == name and mock.get("when", {}).items() <= arguments.items():
                calls.append({"name": name, "arguments": arguments, "output": mock.get("output") or mock["error"]})
                return calls[-1]["output"]
        raise LookupError(f"{name} has no mock")

    try:
        reply = {"output": answer(request["input"], call)}
    except LookupError as error:
        reply = {"error": str(error)}
    return reply | {"toolCalls": calls, "revision": REVISION}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = json.dumps(play(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


with ThreadingHTTPServer(("127.0.0.1", PORT), Handler) as server:
    print(f"Listening on port {server.server_port}", flush=True)
    server.serve_forever()
