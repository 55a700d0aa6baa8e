"""A survey: scores a random sample of an Agent's history, and says what goes wrong, how often and since when.

`starting` gives the cost and queues the job, which `workflows/surveys.py` takes through these steps:

1. `sampling` draws the executions, and `scoring` saves what the judge says of each.
2. `grouping` has a model sort the low scores by the judge's reasons.
3. `proposing` chooses executions that would make good cases, and has a model write their criteria.
4. `ending` stores where the level of the scores changed, as `changes` finds it.

`report` works out all other figures whenever a survey is read, with `estimates`. So an erased execution leaves them.
"""
