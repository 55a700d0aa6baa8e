"""A real OpenID Connect provider on loopback.

It runs on the clients' Python, since its last release for Python 3.11 needs an older Authlib than the product has.
"""

import subprocess
from contextlib import contextmanager

import httpx2

ROLES = "platform=admin, ml=operator, boss@example.com=owner, *@readers.example.com=viewer"

# The provider takes its own name from the Host header, so POST /issuer?HOST makes its ID tokens name another issuer.
PROGRAM = """
import oidc_provider_mock
from werkzeug.serving import make_server

app = oidc_provider_mock.app(require_nonce=True)
issuer = ""

def serve(environ, start_response):
    global issuer
    if environ["PATH_INFO"] == "/issuer":
        issuer = environ["QUERY_STRING"]
    if environ["PATH_INFO"] == "/oauth2/token" and issuer:
        environ["HTTP_HOST"] = issuer
    return app(environ, start_response)

server = make_server("127.0.0.1", 0, serve, threaded=True)
print(server.server_port, flush=True)
server.serve_forever()
"""


class Provider:
    def __init__(self, url):
        self.url = url

    def environment(self, **changes):
        settings = {"ISSUER": self.url, "CLIENT_ID": "driftgate", "CLIENT_SECRET": "the-clients-secret", "ROLES": ROLES}
        return {f"DRIFTGATE_OIDC_{name}": value for name, value in (settings | changes).items()}

    def set_user(self, subject, **claims):
        claims = {"email": f"{subject}@example.com", "email_verified": True} | claims
        httpx2.put(f"{self.url}/users/{subject}", json=claims, trust_env=False, verify=False).raise_for_status()

    @contextmanager
    def claiming_to_be(self, host):
        httpx2.post(f"{self.url}/issuer?{host}", trust_env=False, verify=False)
        try:
            yield
        finally:
            httpx2.post(f"{self.url}/issuer", trust_env=False, verify=False)


@contextmanager
def running_provider(python):
    environment = {"AUTHLIB_INSECURE_TRANSPORT": "1"}  # The provider itself would otherwise insist on HTTPS.
    command = [python, "-c", PROGRAM]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield Provider(f"http://127.0.0.1:{int(process.stdout.readline())}")
        finally:
            process.kill()
