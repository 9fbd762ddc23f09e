"""Adding, removing and listing the bookmarks that a learner puts on moments in a review."""

from collections.abc import Sequence
from html import escape

from cards.reasons import Reason, because
from cards.study import Study
from cardschool import saved
from cardschool.progress import learner
from cardschool.runtime import request
from cardschool.saved import bookmarks
from cardschool.saved.bookmarks import Bookmark, Bookmarks
from cardschool.words import names, say
from widgets.lessons import sharing
from widgets.presenter import GamePresenter
from widgets.ui import markup


def read(game: str) -> tuple[Bookmark, ...]:
    """Return the learner's bookmarks in one game of the course, the oldest first. Raises `Unavailable`."""
    return learner.current().read(saved.BOOKMARKS.of(game)).marks


def remove(game: str, mark: Bookmark) -> None:
    learner.current().change(saved.BOOKMARKS.of(game), Bookmarks((mark,)), Bookmarks())


def in_study(game: str, study: Study) -> dict[int, Bookmark]:
    """Return the bookmarks in one review, by moment. If they cannot be read, the page shows a warning."""
    this_review = bookmarks.key_of(study.transcript), study.person
    all_marks = learner.current().read_or_default(saved.BOOKMARKS.of(game)).marks
    found = (
        each for each in all_marks if (each.game, each.person) == this_review and 0 <= each.moment < len(study.moments)
    )
    return {each.moment: each for each in sorted(found, key=lambda each: each.moment)}


def toggle(game: str, study: Study, at: int, shown: dict[int, Bookmark]) -> dict[int, Bookmark]:
    """Add or remove the bookmark at one moment, and return the bookmarks to show. Raises a `Refusal` when full."""
    if at in shown:
        remove(game, shown[at])
        return {number: mark for number, mark in shown.items() if number != at}
    moment = study.moments[at]
    recipe = study.transcript.recipe(moment) if moment.whole and moment.mover == study.person else None
    where = bookmarks.key_of(study.transcript), study.person, at, moment.deal, moment.step
    mark = Bookmark(*where, learner.current().now(), str(*recipe.args) if recipe else "")
    learner.current().change(saved.BOOKMARKS.of(game), None, Bookmarks((mark,)))
    return dict(sorted((shown | {at: mark}).items()))


def title(presenter: GamePresenter, mark: Bookmark) -> Reason:
    """Name a bookmark by its hand and move."""
    return because("bookmark-here", deal=because(presenter.numbered, number=mark.deal + 1), number=mark.step + 1)


def listed(presenter: GamePresenter, marks: Sequence[Bookmark], zone: str, first: int) -> str:
    """Return a list in HTML, numbered from `first`. Each bookmark leads to the analysis board."""
    items = []
    for mark in marks:
        words = escape(
            say(because("bookmark-of", date=mark.at and names.moment(mark.at, zone), text=title(presenter, mark)))
        )
        address = mark.position and request.current().url and sharing.board_address(presenter.game, mark.position)
        items.append(f'<li><a class="cs-address" href="{address}">{words}</a></li>' if address else f"<li>{words}</li>")
    return markup.note(f'<ol class="cs-bookmarks" start="{first}">{"".join(items)}</ol>' if items else "")
