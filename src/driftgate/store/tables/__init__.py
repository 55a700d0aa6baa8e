"""Every table. A change here needs a migration."""

from driftgate.store.tables.access import audit, members, retired_tokens, settings, tokens
from driftgate.store.tables.alerts_and_costs import address_holds, alerts, cost_days, deliveries, model_calls
from driftgate.store.tables.canary import canaries, canary_scores
from driftgate.store.tables.declaring import metadata
from driftgate.store.tables.gate import agents, contents, documents, publications, results, run_results, runs, versions
from driftgate.store.tables.guard import (
    baselines,
    budgets,
    check_failures,
    guard_checks,
    guards,
    labels,
    scores,
    unwatched_periods,
    uptimes,
)
from driftgate.store.tables.images import execution_images, image_holds, images
from driftgate.store.tables.proposals import proposals
from driftgate.store.tables.remedy import (
    added_cases,
    bakeoff_answers,
    bakeoff_inputs,
    bakeoffs,
    knowledge,
    nominations,
    origins,
    refinements,
)
from driftgate.store.tables.review import judge_check_scores, judge_checks, result_labels, review_offers
from driftgate.store.tables.rollout import replay_inputs, stages
from driftgate.store.tables.runners import runner_turns, runners
from driftgate.store.tables.surveys import failure_groups, proposed_cases, survey_scores, surveys
from driftgate.store.tables.traces import spans, trace_executions, trace_outcomes, trace_visits
from driftgate.store.tables.traffic import (
    approvals,
    conversations,
    execution_counts,
    feedback,
    history_keys,
    open_turns,
    open_writes,
)

__all__ = [
    "added_cases",
    "address_holds",
    "agents",
    "alerts",
    "approvals",
    "audit",
    "bakeoff_answers",
    "bakeoff_inputs",
    "bakeoffs",
    "baselines",
    "budgets",
    "canaries",
    "canary_scores",
    "check_failures",
    "contents",
    "conversations",
    "cost_days",
    "deliveries",
    "documents",
    "execution_counts",
    "execution_images",
    "failure_groups",
    "feedback",
    "guard_checks",
    "guards",
    "history_keys",
    "image_holds",
    "images",
    "judge_check_scores",
    "judge_checks",
    "knowledge",
    "labels",
    "members",
    "metadata",
    "model_calls",
    "nominations",
    "open_turns",
    "open_writes",
    "origins",
    "proposals",
    "proposed_cases",
    "publications",
    "refinements",
    "replay_inputs",
    "result_labels",
    "results",
    "retired_tokens",
    "review_offers",
    "run_results",
    "runner_turns",
    "runners",
    "runs",
    "scores",
    "settings",
    "spans",
    "stages",
    "survey_scores",
    "surveys",
    "tokens",
    "trace_executions",
    "trace_outcomes",
    "trace_visits",
    "unwatched_periods",
    "uptimes",
    "versions",
]
