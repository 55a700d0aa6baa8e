"""A shop's agent on the OpenAI Agents SDK, traced by OpenLLMetry. Each argument is a question."""

import os
import sys
from pathlib import Path

from agents import Agent, Runner, function_tool, set_trace_processors
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.instrumentation.openai_agents import OpenAIAgentsInstrumentor
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from driftgate.sdk import mockable

INSTRUCTIONS = "You help the customers of a lamp shop. Anything can be returned within 30 days."

provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
set_trace_processors([])  # Otherwise the SDK also sends each conversation to OpenAI as a trace.
OpenAIAgentsInstrumentor().instrument(tracer_provider=provider)


@function_tool
@mockable
def refund(order: int) -> str:
    """Pays an order back."""
    with Path("refunds.log").open("a") as log:
        print(order, file=log)
    return "Refunded."


agent = Agent(name="lamps-openai-agents", model=os.environ["MODEL"], instructions=INSTRUCTIONS, tools=[refund])

if __name__ == "__main__":
    for question in sys.argv[1:]:
        print(Runner.run_sync(agent, question).final_output)
