"""A shop's agent on LangGraph, traced by OpenInference. Each argument is a question."""

import os
import sys
from pathlib import Path

from langchain_core.messages import SystemMessage
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from openinference.instrumentation.langchain import LangChainInstrumentor
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from driftgate.sdk import mockable

INSTRUCTIONS = "You help the customers of a lamp shop. Anything can be returned within 30 days."

provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
LangChainInstrumentor().instrument(tracer_provider=provider)


@tool
@mockable
def refund(order: int) -> str:
    """Pays an order back."""
    with Path("refunds.log").open("a") as log:
        print(order, file=log)
    return "Refunded."


model = ChatOpenAI(model=os.environ["MODEL"]).bind_tools([refund])


def answer(state: MessagesState) -> dict:
    return {"messages": [model.invoke([SystemMessage(INSTRUCTIONS), *state["messages"]])]}


builder = StateGraph(MessagesState).add_node(answer).add_node(ToolNode([refund]))
builder.add_edge(START, "answer").add_conditional_edges("answer", tools_condition).add_edge("tools", "answer")
graph = builder.compile(InMemorySaver(), name="lamps-langgraph")

if __name__ == "__main__":
    for question in sys.argv[1:]:
        print(graph.invoke({"messages": [question]}, {"configurable": {"thread_id": "shell"}})["messages"][-1].text)
