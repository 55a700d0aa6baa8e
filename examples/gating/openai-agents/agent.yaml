apiVersion: driftgate/v1
kind: Agent
metadata: {name: lamps-openai-agents}
spec:
  external: true
  endpoint: {function: "play:play"}
---
apiVersion: driftgate/v1
kind: Eval
metadata: {name: lamps-openai-agents}
spec:
  target: {ref: Agent/lamps-openai-agents}
  dataset:
    cases:
      - name: return-window
        input: How long do I have to return a lamp?
        checks:
          - contains: 30 days
          - notCalls: refund
      - name: refund
        input: [My lamp arrived broken., Please refund order 7.]
        mocks:
          tools:
            - {function: refund, output: "Refunded, with the reference R-12."}
        checks:
          - calls: {function: refund, arguments: {order: 7}, times: 1}
          - contains: R-12
