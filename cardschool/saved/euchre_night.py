"""How two tabs' changes to a Euchre night are merged."""

from dataclasses import replace

from cards.euchre.night.evening import Evening
from cardschool.saved import merging
from cardschool.saved.declaration import ChangedElsewhere


def merge(before: Evening, after: Evening, stored: Evening) -> Evening:
    """Keep the scores that both tabs entered, as long as they were for different tables.

    Anything else is refused unless the writer had seen the stored evening. Otherwise a score could be given to people
    who have been moved from that table, or a new evening could erase scores that its organizer never saw.
    """
    if stored in (before, after):
        return after
    if not replace(before, scores={}) == replace(after, scores={}) == replace(stored, scores={}):
        raise ChangedElsewhere
    return replace(stored, scores=merging.by_key(before.scores, after.scores, stored.scores))
