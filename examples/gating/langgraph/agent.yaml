apiVersion: driftgate/v1
kind: Agent
metadata: {name: lamps-langgraph}
spec:
  external: true
  endpoint: {function: "play:play"}
---
apiVersion: driftgate/v1
kind: Eval
metadata: {name: lamps-langgraph}
spec:
  target: {ref: Agent/lamps-langgraph}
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
