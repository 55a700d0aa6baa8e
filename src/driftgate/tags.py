"""The rules for an execution's tags, end user and environment. The server and the SDK share them."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from driftgate.text import shortened, storable

MAX_TAGS = 20
MAX_TAG_NAME = 64
MAX_TAG_VALUE = 200

TAG_PREFIX = "tag."
"""What comes before a tag's name in a query string and in the header of a column."""

_PRODUCTION_WORDS = {"prod", "production", "prd", "live"}
_OTHER_WORDS = {
    *("dev", "develop", "development", "local", "localhost"),
    *("test", "tests", "testing", "ci", "qa", "uat"),
    *("preview", "stage", "staging", "stg"),
    *("preprod", "preproduction", "nonprod", "nonproduction"),
}
_NEGATING_PREFIX = re.compile(r"(?<![a-z])(pre|non)[^a-z](?=prod)")
_TAG_IN_LIST = re.compile(r"([^:=]+)[:=](.+)", re.DOTALL)
# What frameworks put in metadata for their own use, and the id of the conversation, which has a field of its own.
_NO_TAG = re.compile(
    r"(langgraph_|langfuse_|ls_|lc_|checkpoint_|__).*|is_langchain_root|tags|(session|thread|conversation)(_id|Id)"
)
_USER_KEYS = ("user_id", "userId", "langfuse_user_id")
_WORD = re.compile(r"[a-z]+")


class FittedTags(NamedTuple):
    """The tags that some metadata gives."""

    tags: dict[str, str]
    dropped: int
    """How many of its entries could not be tags."""


@dataclass(frozen=True, slots=True)
class Tagging:
    """What an application says about a turn, apart from its text."""

    user: str | None = None
    """The end user, as the application names them."""
    environment: str | None = None
    tags: dict[str, str] = field(default_factory=dict)
    tags_dropped: int = 0
    """How many entries of its metadata could not be tags."""


UNTAGGED = Tagging()


def tag_text(value: object) -> str | None:
    """Returns the text of a string, a number or a boolean, without spaces around it. Anything else has none."""
    if isinstance(value, str):
        return storable(value.strip())
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        return str(value)
    return None


def fit_name(value: object) -> str | None:
    """Returns the name of an end user or an environment as it is stored, or None if the value is no name."""
    return shortened(tag_text(value) or "", MAX_TAG_VALUE) or None


def all_fit(tags: Mapping[str, object]) -> bool:
    """Tells quickly whether these need no change to be tags, as is usual."""
    for name, value in tags.items():
        if type(value) is not str or not 0 < len(value) <= MAX_TAG_VALUE or not 0 < len(name) <= MAX_TAG_NAME:
            return False
        if value != value.strip() or name != name.strip() or not (name + value).isprintable():
            return False
    return len(tags) <= MAX_TAGS


def fit_tags(metadata: Mapping[str, object]) -> FittedTags:
    """Keeps the first entries that can be tags, and counts the others. An entry with no value is neither."""
    tags: dict[str, str] = {}
    dropped = 0
    for key, entry in metadata.items():
        name, value = tag_text(key), tag_text(entry)
        if entry is None or value == "":
            continue

        if name and value and len(name) <= MAX_TAG_NAME and len(value) <= MAX_TAG_VALUE and len(tags) < MAX_TAGS:
            tags[name] = value
        else:
            dropped += 1
    return FittedTags(tags, dropped)


def tags_in_list(words: object) -> dict[str, object]:
    """Reads the plain tags of other tools. `plan:pro` and `plan=pro` have a value, and a bare word gets `true`."""
    tags: dict[str, object] = {}
    for word in words if isinstance(words, list) else [words]:
        match = _TAG_IN_LIST.fullmatch(word) if isinstance(word, str) else None
        if match:
            tags[match[1]] = match[2]
        elif word:
            tags[str(word)] = True
    return tags


def tagging_of(
    tags: Mapping[str, object], metadata: Mapping[str, object], user: object, environment: object
) -> Tagging:
    """Puts together what a tracing tool has recorded. Its `metadata` fills in what the other arguments leave open."""
    entries = dict(tags)
    for key, value in metadata.items():
        if key in _USER_KEYS:
            user = user or value
        elif not _NO_TAG.fullmatch(key):
            entries.setdefault(key, value)

    fitted = fit_tags(entries)
    environment = environment or metadata.get("environment")
    return Tagging(fit_name(user), fit_name(environment), fitted.tags, fitted.dropped)


def merged(taggings: Sequence[Tagging]) -> Tagging:
    """Takes each name, and each tag, from the first of several reports of one turn that has it."""
    if not taggings:
        return UNTAGGED
    if all(tagging == taggings[0] for tagging in taggings):
        return taggings[0]

    entries: dict[str, str] = {}
    for tagging in taggings:
        for name, value in tagging.tags.items():
            entries.setdefault(name, value)

    tags, dropped = fit_tags(entries)
    return Tagging(
        user=next((each.user for each in taggings if each.user), None),
        environment=next((each.environment for each in taggings if each.environment), None),
        tags=tags,
        tags_dropped=dropped + max(each.tags_dropped for each in taggings),  # Most reports repeat each other.
    )


def is_production(environment: str | None, named: Collection[str] = ()) -> bool:
    """Tells whether an execution from this environment is production. With `named`, only those environments are."""
    if named:
        return environment is not None and environment.lower() in {name.lower() for name in named}
    return environment is None or _is_production_name(environment)


@lru_cache(maxsize=256)
def _is_production_name(environment: str) -> bool:
    """The first word that is known decides, so `staging-eu` is not production and `prod-qa`, in Qatar, is."""
    for word in _WORD.findall(_NEGATING_PREFIX.sub(r"\1", environment.lower())):
        if word in _PRODUCTION_WORDS:
            return True
        if word in _OTHER_WORDS:
            return False
    return True
