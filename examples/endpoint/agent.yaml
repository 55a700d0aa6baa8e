# python app.py 9000 abc123 &
# driftgate apply -f agent.yaml --revision abc123 --wait
apiVersion: driftgate/v1
kind: Agent
metadata: {name: help-desk}
spec:
  external: true
  endpoint: {url: "http://127.0.0.1:9000/play"}
---
apiVersion: driftgate/v1
kind: Eval
metadata: {name: help-desk}
spec:
  target: {ref: Agent/help-desk}
  dataset:
    cases:
      - name: returns
        input: Can I send a lamp back?
        checks: [{contains: 30 days}, {notCalls: create_ticket}]
      - name: lost-parcel
        input: My parcel is lost.
        checks: [{calls: create_ticket}, {contains: T-7}]
        mocks:
          tools: [{function: create_ticket, output: T-7}]
