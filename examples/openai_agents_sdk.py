"""Talks to an Agent over several turns with the OpenAI Agents SDK. Needs DRIFTGATE_URL and DRIFTGATE_TOKEN.

python openai_agents_sdk.py AGENT QUESTION...
"""

import asyncio
import os
import sys

from agents import Agent, Runner, SQLiteSession, set_default_openai_client, set_tracing_disabled
from openai import AsyncOpenAI
from openai.types.responses import ResponseTextDeltaEvent

# Otherwise the SDK sends each conversation to OpenAI as a trace, with driftgate's token as its key.
set_tracing_disabled(True)

client = AsyncOpenAI(base_url=f"{os.environ['DRIFTGATE_URL']}/v1", api_key=os.environ["DRIFTGATE_TOKEN"])
set_default_openai_client(client, use_for_tracing=False)


async def main(name: str, questions: list[str]) -> None:
    agent = Agent(name=name, model=name)  # The instructions and the tools are those of the published version.

    # driftgate holds the history.
    previous = None
    for question in questions:
        result = await Runner.run(agent, question, previous_response_id=previous)
        previous = result.last_response_id
        print(result.final_output)

    # The SDK holds the history, and each answer is streamed.
    session = SQLiteSession("example")
    for question in questions:
        async for event in Runner.run_streamed(agent, question, session=session).stream_events():
            if event.type == "raw_response_event" and isinstance(event.data, ResponseTextDeltaEvent):
                print(event.data.delta, end="", flush=True)
        print()


asyncio.run(main(sys.argv[1], sys.argv[2:]))
