"""A Guard's checks, which run on every execution and call no model.

Each check has a cursor of its own (`store`), apart from the Guard's. `running` reads the executions past it and runs
the check outside any transaction, so a slow one delays neither scores nor intake. `results` stores what it found and
alerts, for which `rise` decides whether failures have clearly risen.
"""
