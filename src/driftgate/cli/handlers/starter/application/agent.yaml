apiVersion: driftgate/v1
kind: Agent
metadata: {name: {{name}}}
spec:
  external: true
  # The CLI runs this for each turn of a case.
  endpoint: {{endpoint}}
