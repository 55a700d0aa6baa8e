"""The pages, one module for each subject."""

from driftgate.web.pages.routes import (
    admin,
    agent,
    alerts,
    approvals,
    audit,
    costs,
    documents,
    evals,
    examples,
    executions,
    guard,
    overview,
    quality,
    remedy,
    runs,
    sign_in,
)

ROUTERS = [
    each.router
    for each in (
        overview,
        agent,
        guard,
        quality,
        executions,
        runs,
        evals,
        documents,
        remedy,
        examples,
        alerts,
        approvals,
        costs,
        audit,
        admin,
        sign_in,
    )
]
