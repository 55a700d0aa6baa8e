from app import graph

from driftgate.sdk import Request


def play(request: Request):
    return graph.invoke({"messages": [request.input]}, {"configurable": {"thread_id": request.conversation_id}})
