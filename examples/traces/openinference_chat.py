"""Plain calls of OpenAI's client, traced by OpenInference. The Agent is named by OTEL_SERVICE_NAME."""

import os
import sys

from openai import OpenAI
from openinference.instrumentation import using_session
from openinference.instrumentation.openai import OpenAIInstrumentor
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
OpenAIInstrumentor().instrument(tracer_provider=provider)

client = OpenAI()
messages = [{"role": "system", "content": "Help customers with their orders."}]

with using_session("visit-1"):
    for question in sys.argv[1:]:
        messages.append({"role": "user", "content": question})
        answer = client.chat.completions.create(model=os.environ["MODEL"], messages=messages).choices[0].message.content
        messages.append({"role": "assistant", "content": answer})
        print(answer)
