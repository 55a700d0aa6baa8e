"""The pages, one module for each subject."""

from driftgate.web.pages.routes import (
    admin,
    agent,
    agent_form,
    alerts,
    approvals,
    audit,
    costs,
    documents,
    evals,
    examples,
    executions,
    guard,
    images,
    overview,
    proposals,
    quality,
    remedy,
    rollouts,
    runs,
    sign_in,
    start,
    surveys,
)

ROUTERS = [
    each.router
    for each in (
        overview,
        start,
        agent,
        agent_form,
        rollouts,
        guard,
        quality,
        surveys,
        executions,
        images,
        runs,
        evals,
        documents,
        remedy,
        examples,
        alerts,
        approvals,
        proposals,
        costs,
        audit,
        admin,
        sign_in,
    )
]
