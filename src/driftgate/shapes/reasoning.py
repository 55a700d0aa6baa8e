"""Separates the `<think>…</think>` block that some models write before their answer."""

import re

_OPENING_TAGS = ("<think>", "<thinking>")
_CLOSING_TAG = "</think>"
# An answer that explains the tag may begin with it, as in "<think> is a tag".
_OPENING = re.compile(r"\s*<(think|thinking)>(?! (?:is|and|tags?|blocks?|marks|opens) )")
_SENTENCE_ENDS = tuple(".!?…。！？")  # noqa: RUF001
_BEFORE_A_MENTION = tuple(" \"'“‘«([*")  # noqa: RUF001


def split_reasoning(text: str) -> tuple[str, str | None]:
    """Returns the answer, and the reasoning if there is any.

    Only a block at the very start counts, since an answer may well mention the tag. A block that is never closed was
    cut off, and leaves no answer. The opening tag may be missing, because some chat templates put it in the prompt.
    """
    if "<" not in text:
        return text, None

    thoughts, position = _leading_blocks(text)
    if not thoughts:
        return text, None
    return text[position:].lstrip(), "\n".join(filter(None, thoughts)) or None


def lacks_opening_tag(text: str) -> bool:
    """Returns whether the text begins with reasoning that only a closing tag marks."""
    before, tag, _ = text.partition(_CLOSING_TAG)
    if not tag or "<think>" in before or _OPENING.match(before):
        return False

    is_in_code = before.count("`") % 2 == 1
    if is_in_code:
        return False
    if before.endswith("\n"):
        return True

    # JSON cannot hold a line break in a string, so there a tag in mid-line is part of a value.
    if before.lstrip().startswith(("{", "[")):
        return False
    return before.rstrip().endswith(_SENTENCE_ENDS) or not before.endswith(_BEFORE_A_MENTION)


def _leading_blocks(text: str) -> tuple[list[str], int]:
    """Returns each block's text, and the position after the last. That is past the end if it is not closed."""
    thoughts = []
    position = 0
    if lacks_opening_tag(text):
        end = text.index(_CLOSING_TAG)
        thoughts.append(text[:end].strip())
        position = end + len(_CLOSING_TAG)

    while opening := _OPENING.match(text, position):
        closing = f"</{opening[1]}>"
        end = text.find(closing, opening.end())
        if end < 0:
            end = len(text)
        thoughts.append(text[opening.end() : end].strip())
        position = end + len(closing)
    return thoughts, position


class AnswerFilter:
    """Holds back the pieces of a streamed text until its answer begins, and then lets them through.

    Nothing shows that an opening tag is missing until the closing one comes, so the caller says whether to expect that.
    If the stream ends with nothing let through, `split_reasoning` of the whole text gives the answer.
    """

    def __init__(self, *, expects_closing_tag: bool = False) -> None:
        self._expects_closing_tag = expects_closing_tag
        self._held: list[str] = []
        self._is_in_block = False
        self._has_begun = False

    def add(self, piece: str) -> str:
        """Returns the text that the piece adds to the answer."""
        if self._has_begun:
            return piece

        self._held.append(piece)
        if self._is_in_block and ">" not in piece:
            return ""

        text = "".join(self._held)
        thoughts, position = _leading_blocks(text)
        self._is_in_block = position > len(text) or (self._expects_closing_tag and not thoughts)
        rest = text[position:].lstrip()
        if self._is_in_block or any(tag.startswith(rest) for tag in _OPENING_TAGS):
            return ""

        self._has_begun = True
        return rest if thoughts else text
