"""A real OpenID Connect provider on loopback."""

import logging
import threading
from contextlib import contextmanager

import httpx2
import oidc_provider_mock
from werkzeug.serving import make_server

ROLES = "platform=admin, ml=operator, boss@example.com=owner, *@readers.example.com=viewer"


class Provider:
    def __init__(self):
        self.app = oidc_provider_mock.app(require_nonce=True)
        self.url = None
        self.claims_to_be = None
        """An address that its ID tokens name as their issuer, in place of its own."""

    def __call__(self, environ, start_response):
        if self.claims_to_be and environ["PATH_INFO"] == "/oauth2/token":
            environ["HTTP_HOST"] = self.claims_to_be
        return self.app(environ, start_response)

    def environment(self, **changes):
        settings = {"ISSUER": self.url, "CLIENT_ID": "driftgate", "CLIENT_SECRET": "the-clients-secret", "ROLES": ROLES}
        return {f"DRIFTGATE_OIDC_{name}": value for name, value in (settings | changes).items()}

    def set_user(self, subject, **claims):
        claims = {"email": f"{subject}@example.com", "email_verified": True} | claims
        httpx2.put(f"{self.url}/users/{subject}", json=claims, trust_env=False).raise_for_status()


@contextmanager
def running_provider():
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    provider = Provider()
    server = make_server("127.0.0.1", 0, provider, threaded=True)
    provider.url = f"http://127.0.0.1:{server.server_port}"
    thread = threading.Thread(target=server.serve_forever, args=(0.02,))
    thread.start()
    try:
        yield provider
    finally:
        server.shutdown()
        thread.join()
        server.server_close()
