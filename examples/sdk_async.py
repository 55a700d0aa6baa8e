"""Several customers at once, each recorded by a plain call, whether the model answers or fails.

Needs OPENAI_API_KEY, and DRIFTGATE_URL and DRIFTGATE_TOKEN unless the server is on this machine.
"""

import asyncio

from openai import AsyncOpenAI, OpenAIError

from driftgate.sdk import Client

POLICY = "Unworn goods can be returned within 30 days."


async def answer(driftgate: Client, openai: AsyncOpenAI, question: str) -> str:
    version = await driftgate.current_async("support", default="You help a shop's customers. Its policy: {{policy}}")
    model = version.model.name if version.model else "gpt-5-mini"
    messages = version.messages(question, {"policy": POLICY})
    try:
        reply = await openai.chat.completions.create(model=model, messages=messages)
    except OpenAIError as error:
        driftgate.record("support", question, version=version, error=error)
        return "Sorry, please try again in a minute."
    text = reply.choices[0].message.content or ""
    driftgate.record("support", question, text, version=version, context=POLICY, usage=reply.usage, model=reply.model)
    return text


async def main() -> None:
    async with Client() as driftgate, AsyncOpenAI() as openai:
        questions = ["Can I return a jacket?", "What if I have worn it?"]
        for text in await asyncio.gather(*(answer(driftgate, openai, question) for question in questions)):
            print(text)


asyncio.run(main())
