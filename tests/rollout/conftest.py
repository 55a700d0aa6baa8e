from tests.conftest import THOROUGH

# These reach the queries. The other tests of a `trial` are about its decisions, which no database changes.
ON_BOTH_DATABASES = ("equal_candidate", "services_id", "change_of_code", "operators_traffic_rolls")


def pytest_collection_modifyitems(items):
    def is_repeat(item):
        on_postgresql = "trial" in getattr(item, "fixturenames", ()) and "postgresql" in item.name
        return on_postgresql and not any(words in item.name for words in ON_BOTH_DATABASES)

    if not THOROUGH:
        items[:] = [item for item in items if not is_repeat(item)]
