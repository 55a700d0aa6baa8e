"""The judged cases, for pydantic-evals. Takes the number of cases, the model and the concurrency."""

import sys

from pydantic_ai import Agent
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import Contains, LLMJudge

cases, model, at_once = int(sys.argv[1]), f"openai-chat:{sys.argv[2]}", int(sys.argv[3])
agent = Agent(model, instructions="Help.")


async def answer(question: str) -> str:
    return (await agent.run(question)).output


dataset = Dataset(
    name="orders",
    cases=[Case(inputs=f"Where is order {n}?") for n in range(cases)],
    evaluators=[Contains("parcel"), LLMJudge("It is helpful.", model=model)],
)
report = dataset.evaluate_sync(answer, max_concurrency=at_once, progress=False)
sys.exit(len(report.cases) != cases or report.averages().assertions != 1)
