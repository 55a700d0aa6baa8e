# An Agent, its Eval and its Guard on one small local model. docs/providers.md says how to start its server.
apiVersion: driftgate/v1
kind: Agent
metadata: {name: capitals}
spec:
  model: {provider: openai, connection: local, name: smollm2, temperature: 0, maxTokens: 60, price: {input: 0, output: 0}}
  instructions: Name the capital city of the country that the user asks about.
  outputSchema:
    type: object
    properties:
      capital: {type: string, maxLength: 30}
    required: [capital]
---
apiVersion: driftgate/v1
kind: Eval
metadata: {name: capitals}
spec:
  target: {ref: Agent/capitals}
  passThreshold: 0.6
  concurrency: 1
  judge:
    model: {provider: openai, connection: local, name: smollm2, temperature: 0, maxTokens: 300, price: {input: 0, output: 0}}
    rubric: The answer names a city.
  dataset:
    cases:
      - {input: "What is the capital of France?", checks: [{contains: Paris}]}
      - {input: "What is the capital of Japan?", checks: [{contains: Tokyo}]}
      - {input: "What is the capital of Italy?", checks: [{contains: Rome}]}
---
apiVersion: driftgate/v1
kind: Guard
metadata: {name: capitals}
spec:
  target: {ref: Agent/capitals}
  sampleRate: 1
  judge:
    model: {provider: openai, connection: local, name: smollm2, temperature: 0, maxTokens: 300, price: {input: 0, output: 0}}
