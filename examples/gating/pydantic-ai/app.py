"""A shop's agent on pydantic-ai, traced by its own instrumentation. Each argument is a question."""

import os
import sys
from pathlib import Path

from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from pydantic_ai import Agent

from driftgate.sdk import mockable

INSTRUCTIONS = "You help the customers of a lamp shop. Anything can be returned within 30 days."

provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
trace.set_tracer_provider(provider)
Agent.instrument_all()

agent = Agent(f"openai-chat:{os.environ['MODEL']}", name="lamps-pydantic-ai", instructions=INSTRUCTIONS)


@agent.tool_plain
@mockable
def refund(order: int) -> str:
    """Pays an order back."""
    with Path("refunds.log").open("a") as log:
        print(order, file=log)
    return "Refunded."


if __name__ == "__main__":
    for question in sys.argv[1:]:
        print(agent.run_sync(question).output)
