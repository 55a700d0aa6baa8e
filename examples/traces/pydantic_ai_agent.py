"""A pydantic-ai agent with a tool, traced by pydantic-ai's own instrumentation. Each argument is a question."""

import os
import sys

from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from pydantic_ai import Agent

provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
trace.set_tracer_provider(provider)
Agent.instrument_all()

agent = Agent(f"openai-chat:{os.environ['MODEL']}", name="order-desk", instructions="Help customers with their orders.")


@agent.tool_plain
def find_order(number: int) -> str:
    """Says where an order is."""
    return f"Order {number} left the warehouse on Monday."


for question in sys.argv[1:]:
    print(agent.run_sync(question).output)
