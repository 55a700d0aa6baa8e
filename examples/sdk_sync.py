"""A support agent that runs in your own application, with driftgate governing its instructions and watching it.

Needs OPENAI_API_KEY, and DRIFTGATE_URL and DRIFTGATE_TOKEN unless the server is on this machine.
"""

from openai import OpenAI

from driftgate.sdk import Client

driftgate = Client()
openai = OpenAI()


@driftgate.recorded("support", input="question")
def answer(question: str, conversation_id: str) -> tuple[str, str]:
    version = driftgate.current("support", default="You help the customers of a shop. Its policy: {{policy}}")
    policy = "Unworn goods can be returned within 30 days."
    model = version.model.name if version.model else "gpt-5-mini"
    reply = openai.chat.completions.create(model=model, messages=version.messages(question, {"policy": policy}))
    text = reply.choices[0].message.content or ""

    execution = driftgate.execution
    execution.add_context(policy)
    execution.add_usage(reply.usage)
    execution.update(output=text, model=reply.model, conversation_id=conversation_id)
    return text, execution.id


text, execution_id = answer("Can I return a jacket?", conversation_id="c-17")
print(text)
driftgate.feedback("support", execution_id, "up")
