# A change to the application is published only if it passes this. Replace the cases with your own.
apiVersion: driftgate/v1
kind: Eval
metadata: {name: {{name}}-regression}
spec:
  target: {ref: Agent/{{name}}}
  passThreshold: 0.9
  judge:
    model: {provider: {{provider}}, name: {{model}}}
    rubric: The answer is polite and to the point.
  dataset:
    cases:
      - name: says-what-it-does
        input: What can you help me with?
        criteria: It names at least one thing that it can do.
      - name: remembers-a-name
        input: [My name is Kim., What is my name?]
        checks:
          - contains: Kim
      # A case with a tool that must not really run:
      # - input: Please refund order 7.
      #   mocks:
      #     tools: [{function: refund, output: Refunded.}]
      #   checks:
      #     - calls: {function: refund, arguments: {order: 7}}
