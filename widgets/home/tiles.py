"""The home page's tiles: the things to do in a game besides its lessons, each with a short status."""

from collections.abc import Callable
from datetime import UTC, datetime
from html import escape

from cards.reasons import because
from cardschool import course, saved
from cardschool.games import SUBJECTS
from cardschool.learning import daily, level
from cardschool.learning.path import address
from cardschool.progress import learner
from cardschool.progress.summary import Summary
from cardschool.words import say
from cardschool.words.language import N_, _

_ICONS = {  # Strokes, in a square of 24.
    "daily": "M5 5h14a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1M8 3v4M16 3v4M12 10l2.6 3.5L12 17"
    "l-2.6-3.5z",
    "sprint": "M12 6a7.5 7.5 0 1 0 .01 0M12 13.5l3-3M9.5 2.5h5M12 2.5V6M18 7.5l1.5-1.5",
    "level": "M4 4v16h16M8 15l3.5-4 3 2.5L20 7M16.5 7H20v3.5",
    "practice": "M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 11.7a.3.3 0 1 0 .01 0",
    "play": "M11 4l9 1.8-2.8 14.2-9-1.8zM8 6L3 7.5l2.7 10M14.1 10.5l.9 1.7-1.5 1.3-.9-1.7z",
    "friends": "M9 5a3.2 3.2 0 1 0 .01 0M3 20c0-7.5 12-7.5 12 0M16 5.5c3.5.5 3.5 5.5 0 6M18 15c2 .7 3 2.5 3 5",
    "tick": "M5.5 12.5l4.5 4.5 8.5-9.5",
    "skip": "M6 7l5 5-5 5M13 7l5 5-5 5",
    "again": "M19 12a7 7 0 1 1-2.5-5.4M17.5 3v4.5H13",
}


def icon(name: str) -> str:
    return f'<svg class="cs-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{_ICONS[name]}"/></svg>'


def of_game(game: str, summary: Summary, zone: str) -> str:
    """Return a game's tiles as HTML, leaving out any whose page the course does not have."""
    items = []
    for name, (label, figure) in PAGES.items():
        if page := course.page_named(f"{game}/{name}"):
            note, look = figure(game, summary, zone)
            shown = icon("tick" if look == "done" else name)
            words = f"<b>{escape(_(label))}</b> <small>{escape(note)}</small>"
            items.append(f'<li><a class="{look}" href="{address(page)}">{shown}{words}</a></li>')
    return f'<ul class="cs-tiles">{"".join(items)}</ul>' if items else ""


Figure = tuple[str, str]
"""A tile's status: a few words, and whether the thing is "waiting" or "done"."""


def _daily(game: str, summary: Summary, zone: str) -> Figure:
    done, days, _best = daily.streak(game, zone)
    streak = [say(because("tile-streak", count=days))] if days else []
    if done:
        return " · ".join((_("Played"), *streak)), "done"
    return " · ".join((_("New today"), *streak)), "waiting"


def _sprint(game: str, summary: Summary, zone: str) -> Figure:
    bests = learner.current().read_or_default(saved.SPRINT_BESTS.of(game))
    if bests.timed:
        return _("Best: {score}").format(score=bests.timed), ""
    if bests.untimed:
        return _("Best untimed: {score}").format(score=bests.untimed), ""
    return _("Three minutes"), ""


def _level(game: str, summary: Summary, zone: str) -> Figure:
    return say(level.level_of(summary, game) or because("level-unrated")), ""


def _practice(game: str, summary: Summary, zone: str) -> Figure:
    now = datetime.now(UTC)
    due_times = (summary.skill(game, name).due for name in SUBJECTS[game].skills)
    due = sum(1 for at in due_times if at and at <= now)
    return (say(because("tile-due", count=due)), "waiting") if due else (_("Ten exercises"), "")


PAGES: dict[str, tuple[str, Callable[[str, Summary, str], Figure]]] = {
    "daily": (N_("Hand of the day"), _daily),
    "sprint": (N_("Sprint"), _sprint),
    "level": (N_("Your level"), _level),
    "practice": (N_("Practice"), _practice),
    "play": (N_("Play"), lambda *_args: (_("With a coach"), "")),
    "friends": (N_("Friends"), lambda *_args: (_("Send a link"), "")),
}
