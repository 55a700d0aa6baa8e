"""Prints the median microseconds that an SDK's decorator adds to a call. Takes the SDK's name and a server's URL."""

import os
import statistics
import sys
import time

name, url = sys.argv[1:]
if name == "driftgate":
    from driftgate.sdk import Client

    decorator = Client(url, os.environ["DRIFTGATE_OWNER_TOKEN"], cache=False).recorded("shop")
elif name == "langfuse":
    from langfuse import Langfuse, observe

    Langfuse(public_key="none", secret_key="none", base_url=url)
    decorator = observe
else:
    import mlflow

    mlflow.set_tracking_uri(url)
    decorator = mlflow.trace


@decorator
def answer(question: str) -> str:
    return "It left our warehouse this morning, and the carrier has it. " * 16


times = []
for _ in range(500):
    started = time.perf_counter_ns()
    answer("Where is the parcel that I ordered last week? " * 4)
    times.append(time.perf_counter_ns() - started)
print(statistics.median(times) / 1000, flush=True)
os._exit(0)  # Only the caller's cost is measured, so nothing need be delivered.
