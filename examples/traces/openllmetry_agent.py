"""An agent and its tool, marked with OpenLLMetry's decorators. Each argument is a question."""

import os
import sys

from openai import OpenAI
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from traceloop.sdk import Traceloop
from traceloop.sdk.decorators import agent, tool
from traceloop.sdk.instruments import Instruments

Traceloop.init(
    "shop",
    exporter=OTLPSpanExporter(),
    api_endpoint=os.environ["OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"],  # Or images would go to Traceloop's own service.
    instruments={Instruments.OPENAI},
    telemetry_enabled=False,
)

client = OpenAI()


@tool(name="return_policy")
def return_policy(country: str) -> str:
    return f"Returns from {country} are free for 30 days."


@agent(name="returns-desk")
def answer(question: str) -> str:
    messages = [{"role": "system", "content": return_policy(country="Norway")}, {"role": "user", "content": question}]
    return client.chat.completions.create(model=os.environ["MODEL"], messages=messages).choices[0].message.content


for question in sys.argv[1:]:
    print(answer(question))
