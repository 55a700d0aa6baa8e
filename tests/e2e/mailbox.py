"""A real SMTP server on loopback, which can be stopped and started."""

import email
import email.policy
import socket

from aiosmtpd.controller import Controller


class Mailbox:
    def __init__(self, host="127.0.0.1", **options):
        self.host, self.options = host, options
        with socket.create_server((host, 0)) as probe:
            self.port = probe.getsockname()[1]
        self.messages = []

    def __enter__(self):
        self.controller = Controller(self, hostname=self.host, port=self.port, **self.options)
        self.controller.start()
        return self

    def __exit__(self, *_):
        self.controller.stop()

    async def handle_DATA(self, server, session, envelope):
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def to(self, address, subject=""):
        return [message for message in self.messages if message["To"] == address and subject in message["Subject"]]
