"""Chooses the database on which each slow test runs, so that `make test` stays short."""

from driftgate.text import digest

# These are about clients, browsers, forms or roles, and say little of the database.
ON_SQLITE_ALONE = {
    "test_access",
    "test_alert_services",
    "test_at_once",
    "test_canary_traffic",
    "test_commands",
    "test_connections",
    "test_endpoints",
    "test_gating_examples",
    "test_guard_judges",
    "test_images",
    "test_journeys",
    "test_limited_tokens",
    "test_masking",
    "test_mcp",
    "test_next_steps",
    "test_page_edits",
    "test_proposals",
    "test_pull_requests",
    "test_reported",
    "test_reports",
    "test_responses_clients",
    "test_rollouts",
    "test_sdk",
    "test_sign_on",
    "test_sign_on_journey",
    "test_simple_forms",
    "test_slices",
    "test_streaming",
    "test_tags",
    "test_trace_clients",
    "test_two_members",
    "test_verdicts",
}

# In these files and tests, one database cannot stand for the other.
ON_BOTH = {
    "test_database_restart",
    "test_kills",
    "test_outages",
    "test_surveys",
    "test_workers",
    "test_a_backup_taken_while_serving_restores_whole_and_its_unfinished_run_ends",
    "test_a_sqlite_install_moves_to_postgresql_and_goes_on",
    "test_erasing_a_conversation_leaves_no_copy_of_its_text",
    "test_two_servers_that_each_get_part_of_every_trace_agree",
}

# Outside tests/e2e, only these are too slow for both.
SLOW_TESTS = {
    "test_the_current_version_passed_had_no_evals_or_was_chosen_and_no_result_undoes_a_rollback",
    "test_what_a_release_stored_goes_on_working",
}


def short_run(items, *, has_postgres):
    """Returns the tests to run. One that is written for a single database is always among them."""
    on_postgres = {(item.path, item.originalname) for item in items if database_in(item) == "postgresql"}
    return [
        item
        for item in items
        if (item.path, item.originalname) not in on_postgres or is_chosen(item, has_postgres=has_postgres)
    ]


def database_in(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return parameters.get("new_database")


def is_chosen(item, *, has_postgres):
    is_slow = "e2e" in item.path.parts or item.originalname in SLOW_TESTS
    if not is_slow or ON_BOTH & {item.path.stem, item.originalname}:
        return True

    if item.path.stem in ON_SQLITE_ALONE or not has_postgres:
        return database_in(item) == "sqlite"
    return database_in(item) == database_for(item)


def database_for(item):
    """Gives each database about half of the tests, the same ones at every run."""
    if int(digest(item.originalname), 16) % 2 == 0:
        return "sqlite"
    return "postgresql"
