from agents import Runner
from app import agent

from driftgate.sdk import Request


async def play(request: Request):
    return await Runner.run(agent, request.messages)
