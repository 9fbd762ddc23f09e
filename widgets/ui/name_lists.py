"""Reads a list of people's names, as it is typed or pasted into a box, or as a teacher's class has it."""

import re
from contextlib import suppress

from cards.errors import Refusal
from cards.reasons import because
from cardschool import runtime
from cardschool.classes.names import checked, tidy
from cardschool.progress.records import Unavailable
from cardschool.runtime import calls

LONGEST_TEXT = 20_000
_LIST_MARK = re.compile(r"^(\d+[.)]? |\d+[.)]|[-*•] )")


def read(text: str, in_pairs: bool = False) -> list[str]:
    """Return the names in a list that has one on each line, or all on one line with commas between them.

    A number or a bullet at the start of a line is dropped. With `in_pairs`, a line may have two names with "&" between
    them. Raise a `Refusal` if a name or the whole text is too long.
    """
    if len(text) > LONGEST_TEXT:
        raise Refusal(because("names-are-too-long", limit=LONGEST_TEXT))
    lines = [_LIST_MARK.sub("", tidy(line)).strip(",;") for line in text.splitlines() if tidy(line)]
    entries = re.split("[,;]", lines[0]) if len(lines) == 1 else lines
    if in_pairs:
        entries = [name for entry in entries for name in entry.split("&")]
    return [checked(entry) for entry in entries if tidy(entry)]


def of_the_class() -> dict[int, str]:
    """Return the students' names by their numbers in the class. There are none unless this page is a teacher's."""
    with suppress(Refusal, Unavailable):
        if server := runtime.current().server:
            return dict(server.call(calls.ReadNames()) or ())
    return {}
