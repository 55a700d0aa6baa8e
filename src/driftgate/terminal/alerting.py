"""`alert test`: sends one, and says how far it got."""

import time

from driftgate.terminal.connection import Connection
from driftgate.terminal.output import say, say_json, say_table

WAIT_SECONDS = 35  # A little longer than a mail server may take to fail.


def send_test(server: Connection, agent: str | None, severity: str, *, as_json: bool) -> int:
    alert = server.post("alerts/test", {"agent": agent, "severity": severity})
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        deliveries = list(server.items("deliveries", alert=alert["id"]))
        if all(delivery["attempts"] for delivery in deliveries) or time.monotonic() > deadline:
            break
        time.sleep(0.1)
    if as_json:
        say_json({"alert": alert, "deliveries": deliveries})
    else:
        say(f"Alert {alert['id']} is in the app, for {', '.join(alert['recipients'])}.")
        if deliveries:
            columns = ("channel", "address", "state", "error")
            say_table(columns, ([delivery[column] for column in columns] for delivery in deliveries))
        else:
            say("It went nowhere else. `driftgate member change NAME --email ADDRESS` gives a member an address.")
    return 0 if all(delivery["deliveredAt"] for delivery in deliveries) else 3
