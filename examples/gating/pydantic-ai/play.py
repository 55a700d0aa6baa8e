from app import agent

from driftgate.sdk import Request

histories = {}


async def play(request: Request):
    result = await agent.run(request.input, message_history=histories.get(request.conversation_id))
    histories[request.conversation_id] = result.all_messages()
    return result
