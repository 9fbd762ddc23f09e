"""How two tabs' changes to a Euchre night are merged."""

from dataclasses import replace

from cards.euchre.night.evening import Evening
from cardschool.saved import merging
from cardschool.saved.declaration import ChangedElsewhere


def merge(before: Evening, after: Evening, stored: Evening) -> Evening:
    """Keep the scores that both tabs entered for different tables, and a move to another round by either of them.

    Anything else is refused unless the writer had seen the stored evening. Otherwise a score could be given to people
    who have been moved from that table, or a new evening could erase scores that its organizer never saw.
    """
    if stored in (before, after):
        return after
    if not _seating_of(before) == _seating_of(after) == _seating_of(stored):
        raise ChangedElsewhere
    current = stored.current if after.current == before.current else after.current
    return replace(stored, current=current, scores=merging.by_key(before.scores, after.scores, stored.scores))


def _seating_of(evening: Evening) -> Evening:
    return replace(evening, current=0, scores={})
