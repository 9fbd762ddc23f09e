"""Bookmarks, within a review and in the list of games."""

from collections.abc import Sequence
from html import escape

from cards.reasons import Reason, because
from cards.study import Study
from cardschool import request
from cardschool.progress import bookmarks, learner, preferences
from cardschool.progress.bookmarks import Bookmark, Bookmarks
from cardschool.words import names, say
from widgets import markup, sharing
from widgets.presenter import Presenter


def read(game: str) -> tuple[Bookmark, ...]:
    found: Bookmarks = preferences.read(preferences.bookmarks_of(game))
    return found.marks


def save(game: str, marks: Sequence[Bookmark]) -> None:
    """Not while those that are there could not be read."""
    if learner.current().answering:
        preferences.save(preferences.bookmarks_of(game), Bookmarks(tuple(marks)))


def in_study(game: str, study: Study) -> dict[int, Bookmark]:
    """By moment."""
    own = bookmarks.key_of(study.transcript), study.person
    found = (each for each in read(game) if (each.game, each.person) == own and 0 <= each.moment < len(study.moments))
    return {each.moment: each for each in sorted(found, key=lambda each: each.moment)}


def toggle(game: str, study: Study, at: int) -> Reason | None:
    """Returns why it cannot be done."""
    there, marks, moment = in_study(game, study).get(at), read(game), study.moments[at]
    if there:
        save(game, [each for each in marks if each != there])
        return None
    if len(marks) >= bookmarks.MOST:
        return because("bookmarks-are-full", limit=bookmarks.MOST)
    recipe = study.transcript.recipe(moment) if moment.whole and moment.mover == study.person else None
    where = bookmarks.key_of(study.transcript), study.person, at, moment.deal, moment.step
    save(game, [*marks, Bookmark(*where, learner.current().now(), str(*recipe.args) if recipe else "")])
    return None


def title(presenter: Presenter, mark: Bookmark) -> Reason:
    return because("bookmark-here", deal=because(presenter.numbered, number=mark.deal + 1), number=mark.step + 1)


def listed(presenter: Presenter, marks: Sequence[Bookmark], zone: str) -> str:
    """HTML, numbered. Each leads to the analysis board."""
    items = []
    for mark in marks:
        words = escape(
            say(because("bookmark-of", date=mark.at and names.moment(mark.at, zone), text=title(presenter, mark)))
        )
        address = mark.position and request.current().url and sharing.board_address(presenter.game, mark.position)
        items.append(f'<li><a class="cs-address" href="{address}">{words}</a></li>' if address else f"<li>{words}</li>")
    return markup.note(f'<ol class="cs-bookmarks">{"".join(items)}</ol>' * bool(items))
