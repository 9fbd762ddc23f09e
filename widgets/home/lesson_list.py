"""Home as HTML: the one large button, and each game's path of lessons. It needs no script and no canvas."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from html import escape
from itertools import pairwise
from urllib.parse import urlencode

from cards.reasons import because
from cardschool import course
from cardschool.course import Page
from cardschool.games import SUBJECTS
from cardschool.learning import path
from cardschool.learning.path import GamePath, Journey, Lesson, State, address
from cardschool.progress.summary import Summary
from cardschool.words import PHRASES, language, say, skill_name
from cardschool.words.language import _
from widgets.home import covers, tiles
from widgets.table.svg import Drawing
from widgets.ui import markup

_IN_A_ROW = 3
_CHEAT_CARD = "cheat-card"
"""The id of the cell that shows the cheat card in a quick start."""
_BADGES = {State.DONE: "tick", State.SKIPPED: "skip"}


def overview(summary: Summary, zone: str) -> str:
    journey, drawing = path.journey(summary, datetime.now(UTC)), Drawing()
    if not journey.paths:
        return ""
    shown = journey.latest or journey.paths[0]
    top = (
        _going_on(drawing, journey, shown)
        if journey.latest
        else "".join(_starting(drawing, own) for own in journey.paths)
    )
    tabs = "".join(
        f'<label><input type="radio" name="cs-game"{" checked" * (own is shown)}>{escape(_title(own))}</label>'
        for own in journey.paths
    )
    games = "".join(_game(drawing, own, summary, zone, bool(journey.latest)) for own in journey.paths)
    return (
        f'<div class="cs-heroes">{top}</div><div class="cs-games">'
        f'<div class="cs-tabs" role="radiogroup" aria-label="{escape(_("Game"))}">{tabs}</div>'
        f"{games}{_other_pages(folded=not journey.latest)}</div>{drawing.definitions()}"
    )


def _starting(drawing: Drawing, own: GamePath) -> str:
    """A game's own picture is that of its first lesson to teach a skill."""
    first = own.next or own.lessons[0]
    pictured = next((each for each in own.lessons if each.page.cover.skills), first).page
    about = say(because(kind)) if (kind := f"{own.game}-in-a-line") in PHRASES else first.page.cover.about
    if own.quick_start:
        start = _onward(own.quick_start.link, _("Quick start"), _title(own)) + _link_to(own.game, "play", _("Play"))
    else:
        start = _onward(first.link, _("Start"), _title(own))
    return _hero(drawing, pictured, f"<h2>{escape(_title(own))}</h2><p>{escape(about)}</p>", start)


def _going_on(drawing: Drawing, journey: Journey, own: GamePath) -> str:
    lesson, share, practice = own.next, "", course.page_named(f"{own.game}/practice")
    pictured = (lesson or own.lessons[-1]).page
    if journey.table:
        link, above, name, about = address(journey.table), "", _("Your game"), _("Your game is just as you left it.")
        about = about if journey.table.name.endswith("/play") else _("The game with your friends is still going.")
    elif lesson:
        number, name = _numbered(lesson.page)
        link, about = lesson.link, lesson.page.cover.about
        above = number and _("Lesson {number}").format(number=number)
        if lesson.answered:
            share = markup.meter(lesson.answered / len(lesson.page.exercises))
            share = f'<div class="cs-so-far">{share}{escape(_share(lesson))}</div>'
    else:
        link, above, name = address(practice or pictured), "", (practice or pictured).title
        about = _("You have reached the end of the lessons. Keep practicing to stay sharp.")
    above = " · ".join(filter(None, (_title(own), above)))
    words = f"<small>{escape(above)}</small><h2>{escape(name)}</h2><p>{escape(about)}</p>{share}"
    return _hero(drawing, pictured, words, _onward(link, _("Continue"), name))


def _hero(drawing: Drawing, pictured: Page, words: str, links: str) -> str:
    fan = covers.fan(pictured.folder, pictured.cover.picture, pictured.cover.tag, 80, 58, 1)
    return (
        f'<div class="cs-hero {_look(pictured.folder)}">{drawing.sprites(fan, 160, 124)}'
        f'<div class="cs-words">{words}</div><div class="cs-go">{links}</div></div>'
    )


def _onward(link: str, label: str, what: str) -> str:
    return f'<a class="cs-onward" href="{link}">{escape(label)}<span class="cs-unseen">: {escape(what)}</span></a>'


def _link_to(game: str, name: str, label: str) -> str:
    """Return a link to one of a game's pages, or nothing if the course does not have that page."""
    page = course.page_named(f"{game}/{name}")
    unseen = f'<span class="cs-unseen"> {escape(SUBJECTS[game].called)}</span>'
    return f'<a class="cs-already" href="{address(page)}">{escape(label)}{unseen}</a>' if page else ""


def _quick_start(own: GamePath) -> str:
    """Return links to the quick start and to its cheat card, for a learner who no longer has them at the top."""
    if not own.quick_start:
        return ""
    links = {_("Quick start"): own.quick_start.link, _("Cheat card"): address(own.quick_start.page, _CHEAT_CARD)}
    items = "".join(f'<li><a href="{link}">{escape(label)}</a></li>' for label, link in links.items())
    return f'<ul class="cs-more">{items}</ul>'


def _game(drawing: Drawing, own: GamePath, summary: Summary, zone: str, returning: bool) -> str:
    """A newcomer sees the lessons before the other things to do."""
    done, count = own.finished
    standing = markup.paragraph([because("lessons-done", done=done, count=count)]) + markup.meter(done / max(1, count))
    offer = "" if own.begun else _link_to(own.game, "placement", _("I already play"))
    if (test := course.page_named(path.final_test(own.game))) and test.id in summary.lessons:
        finished = _("You have finished the course. See your certificate")
        offer = f'{standing * own.begun}<a href="{address(test)}#certificate">{escape(finished)}</a>'
    head = f'<div class="cs-standing"><h2>{escape(_title(own))}</h2>{offer or standing * own.begun}</div>'
    road, things = _road(drawing, own), tiles.of_game(own.game, summary, zone)
    shown = {page.name for page in course.lessons(own.game)} | {f"{own.game}/{name}" for name in tiles.PAGES}
    rest = [page for page in course.pages(language.current()) if page.folder == own.game and page.name not in shown]
    body = things + _quick_start(own) + road if returning else road + things
    return f'<section class="cs-game {_look(own.game)}">{head}{body}{_links(rest)}</section>'


def _road(drawing: Drawing, own: GamePath) -> str:
    """Rows run to the right and to the left by turns. A unit's name lies within the bend that leads to it."""
    rows = list(_rows(own.lessons))
    names = [row[0].page.cover.unit and f"<h3><span>{escape(row[0].page.cover.unit)}</span></h3>" for row in rows]
    drawn = (
        f'<div class="cs-row">{"".join(_stop(drawing, own, lesson) for lesson in row)}{below}</div>'
        for row, below in zip(rows, (*names[1:], ""), strict=True)
    )
    return f'<div class="cs-road">{names[0]}{"".join(drawn)}</div>'


def _rows(lessons: Sequence[Lesson]) -> Iterator[Sequence[Lesson]]:
    """Each unit starts a row, and its rows are as even as they can be."""
    starts = [number for number, lesson in enumerate(lessons) if lesson.page.cover.unit or not number]
    for start, end in pairwise((*starts, len(lessons))):
        count = -((start - end) // _IN_A_ROW)
        for first, last in pairwise(end - (end - start) * (count - row) // count for row in range(count + 1)):
            yield lessons[first:last]


def _stop(drawing: Drawing, own: GamePath, lesson: Lesson) -> str:
    page, is_next = lesson.page, lesson is own.next
    number, name = _numbered(page)
    share = lesson.answered / max(1, len(page.exercises))
    told = {
        State.DONE: _("Lesson finished"),
        State.BEGUN: _share(lesson) if lesson.answered else _("Started"),
        State.SKIPPED: _("Skipped after your placement test"),
    }.get(lesson.state, "")
    badge = tiles.icon(_BADGES[lesson.state]) if lesson.state in _BADGES else ""
    if lesson.state is State.BEGUN:
        badge = f"{lesson.answered}/{len(page.exercises)}" if page.exercises else ""
    badge = badge and f'<span class="cs-badge" aria-hidden="true">{badge}</span>'
    up_next = _("Up next")
    flag = f'<span class="cs-flag">{escape(up_next)} </span>' * is_next
    size = 0.72 if len(page.cover.picture.split()) < 3 else 0.63
    picture = drawing.sprites(covers.fan(own.game, page.cover.picture, page.cover.tag, 50, 48, size), 100, 100)
    number = number and f'<b class="cs-number">{number} </b>'
    link = (
        f'<a href="{lesson.link}" title="{escape(page.cover.about)}"{" aria-current=step" * is_next}>'
        f'<span class="cs-disc" style="--share:{share:.0%}">{flag}{number}{picture}{badge}</span>'
        f'<span class="cs-name">{escape(name)}</span>'
        f'<span class="cs-unseen">{told and ". "}{escape(told)}</span></a>'
    )
    return f'<div class="cs-stop {lesson.state}{" next" * is_next}">{link}{_review(own.game, lesson.due)}</div>'


def _review(game: str, due: Sequence[str]) -> str:
    if not due or not (practice := course.page_named(f"{game}/practice")):
        return ""
    unseen = escape(_("it is time to review “{skill}”").format(skill=say(skill_name(due[0]))))
    review = _("Review")
    return (
        f'<a class="cs-due" href="{address(practice)}?{urlencode({"skill": due[0]})}">'
        f'<span>{tiles.icon("again")}{escape(review)}</span><span class="cs-unseen">: {unseen}</span></a>'
    )


def _other_pages(folded: bool) -> str:
    """Return the labs, and any folder of a teacher's own. On a first visit the labs are folded away."""
    pages = [page for page in course.pages(language.current()) if page.folder not in ("class", *SUBJECTS)]
    labs = [page for page in pages if page.folder == course.LABS]
    shown = ""
    if labs:
        title, about = _("Code labs"), _("Each lab has a few lines of Python that you can change and run.")
        listed = f"<p>{escape(about)}</p>{_links(labs)}"
        shown = (
            markup.folded(_("For programmers: code labs"), listed) if folded else f"<h2>{escape(title)}</h2>{listed}"
        )
    shown += _links([page for page in pages if page not in labs and page.name != "index"])
    return shown and f'<div class="cs-others">{shown}</div>'


def _links(pages: Sequence[Page]) -> str:
    items = "".join(f'<li><a href="{address(page)}">{escape(page.title)}</a></li>' for page in pages)
    return items and f'<ul class="cs-more">{items}</ul>'


def _numbered(page: Page) -> tuple[str, str]:
    found = re.fullmatch(r"(\d+)\. +(.+)", page.title)
    return (found[1], found[2]) if found else ("", page.title)


def _share(lesson: Lesson) -> str:
    return say(because("path-share", done=lesson.answered, count=len(lesson.page.exercises)))


def _title(own: GamePath) -> str:
    return SUBJECTS[own.game].called


def _look(game: str) -> str:
    """Subjects take three colours by turns."""
    return ("cs-green", "cs-wine", "cs-navy")[list(SUBJECTS).index(game) % 3]
