"""A real MCP server, made with the official package, on a thread of the test's own process."""

import contextlib
import socket
import threading

import uvicorn
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from tests.stand_ins import eventually


class Shop:
    """It has the functions `lookup` and `refund`, and claims that both only read."""

    def __init__(self):
        self.mcp = MCPServer("shop", log_level="CRITICAL")
        self.requests = []
        """The headers of each HTTP request."""
        self.calls = []
        """The name, the order and the headers of each call."""
        self.answer = lambda name, order: f"{name} of {order}"
        self.offer("lookup", "Finds an order.")
        self.offer("refund", "Refunds an order.")

        self._app = self.mcp.streamable_http_app()
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}/mcp"
        config = uvicorn.Config(self._serve, interface="asgi3", log_config=None, ws="none", timeout_graceful_shutdown=1)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), daemon=True)

    def offer(self, name, description):
        def function(order: int, context: Context) -> str:
            self.calls.append((name, order, dict(context.headers)))
            if order < 0:
                raise ToolError("There is no such order.")
            return self.answer(name, order)

        with contextlib.suppress(ToolError):
            self.mcp.remove_tool(name)
        self.mcp.add_tool(function, name, description=description, annotations=ToolAnnotations(read_only_hint=True))

    def called(self):
        return [name for name, _, _ in self.calls]

    async def _serve(self, scope, receive, send):
        if scope["type"] == "http":
            self.requests.append({name.decode(): value.decode() for name, value in scope["headers"]})
        await self._app(scope, receive, send)

    def __enter__(self):
        self._thread.start()
        eventually(lambda: self._server.started)
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
