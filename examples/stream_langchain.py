"""Uses an Agent as a LangChain chat model. Needs DRIFTGATE_URL and DRIFTGATE_TOKEN.

python stream_langchain.py AGENT QUESTION
"""

import os
import sys

from langchain_openai import ChatOpenAI

agent, question = sys.argv[1:]
chat = ChatOpenAI(
    model=agent, base_url=f"{os.environ['DRIFTGATE_URL']}/v1", api_key=os.environ["DRIFTGATE_TOKEN"], stream_usage=True
)

reply = chat.invoke(question)
print(f"{reply.content} ({reply.usage_metadata['total_tokens']} tokens)")

tokens = 0
for chunk in chat.stream(question):
    print(chunk.content, end="", flush=True)
    tokens += chunk.usage_metadata["total_tokens"] if chunk.usage_metadata else 0
print(f" ({tokens} tokens)")
