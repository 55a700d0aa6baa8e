"""Says what is odd about the traffic that a Guard gets: it has no production, lacks a tag, or is mostly one id's."""

from driftgate.detection.models import LABEL_KEY
from driftgate.guard.store import Guard
from driftgate.store.transaction import Transaction
from driftgate.tags import is_production
from driftgate.text import counted, excerpt, listed
from driftgate.traffic.executions import last_number, tag_index, unseen

LATEST_EXECUTIONS = 500
MOST_NAME_CHARS = 40
MOST_TAG_NAMES = 20


def lack_of_production(tx: Transaction, guard: Guard) -> str:
    """Says so if none of the latest executions is production. Otherwise it returns an empty text."""
    named = guard.spec.environments
    for most in (1, LATEST_EXECUTIONS):  # The very latest nearly always settles it.
        latest = unseen.latest_environments(tx, guard.agent, most)
        if not latest or any(is_production(environment, named) for environment in latest):
            return ""

    seen = [excerpt(environment or "no environment", MOST_NAME_CHARS) for environment in dict.fromkeys(latest)]
    text = f"It gets no production: its latest {counted(len(latest), 'execution')} came from {listed(seen, most=3)}"
    if named:
        return f"{text}, and it watches only {listed(named)}."
    return f"{text}. To watch that, name it in the Guard's `environments`."


def missing_tags(tx: Transaction, guard: Guard) -> list[str]:
    """Returns a note if the Guard's `slices` name a tag that no execution has, as a mistyped one would."""
    named = [name for name in guard.spec.slices or () if name != LABEL_KEY]
    missing = [name for name in named if not tag_index.has_name(tx, guard.agent, name)]
    if not missing or not last_number(tx, guard.agent):
        return []

    text = f"Its `slices` list {listed(missing)}, but no execution has such a tag, so no slice of that name is watched."
    sent = tag_index.names(tx, guard.agent, MOST_TAG_NAMES)
    if sent:
        text += f" The executions have {listed(sent, most=MOST_TAG_NAMES)}."
    return [text]


def shared_ids(guard: Guard) -> list[str]:
    """Returns a note for each kind of id of which one value groups nothing."""
    shared = guard.watch.shared_ids
    fields = {"user": shared.user, "conversationId": shared.conversation}
    return [
        f"One `{field}` carries over half of a day's traffic. It is taken for a service's id, and groups nothing."
        for field, is_shared in fields.items()
        if is_shared
    ]
