"""Streams an Agent's answer with OpenAI's client. Needs DRIFTGATE_URL and DRIFTGATE_TOKEN.

python stream_openai.py AGENT QUESTION
"""

import os
import sys

from openai import OpenAI

agent, question = sys.argv[1:]
client = OpenAI(base_url=f"{os.environ['DRIFTGATE_URL']}/v1", api_key=os.environ["DRIFTGATE_TOKEN"])

print("Agents:", ", ".join(model.id for model in client.models.list()))
for chunk in client.chat.completions.create(model=agent, messages=[{"role": "user", "content": question}], stream=True):
    print(chunk.choices[0].delta.content or "", end="", flush=True)
print()
