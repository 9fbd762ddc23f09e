"""Builds the home page's HTML: the one large button, and each game's path of lessons. It needs no script or canvas."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from html import escape
from itertools import pairwise
from math import ceil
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
    """Return the banner at the top of the page, and a tab for each game."""
    journey = path.journey(summary, datetime.now(UTC))
    drawing = Drawing()
    if not journey.paths:
        return ""
    shown = journey.latest or journey.paths[0]
    if journey.latest:
        top = _continue_banner(drawing, journey, shown)
    else:
        top = "".join(_start_banner(drawing, game_path) for game_path in journey.paths)
    tabs = ""
    for game_path in journey.paths:
        checked = " checked" if game_path is shown else ""
        tabs += f'<label><input type="radio" name="cs-game"{checked}>{escape(_title(game_path))}</label>'
    games = "".join(_game_tab(drawing, game_path, summary, zone, bool(journey.latest)) for game_path in journey.paths)
    return (
        f'<div class="cs-heroes">{top}</div><div class="cs-games">'
        f'<div class="cs-tabs" role="radiogroup" aria-label="{escape(_("Game"))}">{tabs}</div>'
        f"{games}{_other_pages(folded=not journey.latest)}</div>{drawing.definitions()}"
    )


def _start_banner(drawing: Drawing, game_path: GamePath) -> str:
    """Return a game's banner for a first visit. Its picture is that of the first lesson to teach a skill."""
    first = game_path.next or game_path.lessons[0]
    pictured = next((lesson for lesson in game_path.lessons if lesson.page.cover.skills), first).page
    kind = f"{game_path.game}-in-a-line"
    about = say(because(kind)) if kind in PHRASES else first.page.cover.about
    if game_path.quick_start:
        start = _main_button(game_path.quick_start.link, _("Quick start"), _title(game_path)) + _link_to(
            game_path.game, "play", _("Play")
        )
    else:
        start = _main_button(first.link, _("Start"), _title(game_path))
    return _hero(drawing, pictured, f"<h2>{escape(_title(game_path))}</h2><p>{escape(about)}</p>", start)


def _continue_banner(drawing: Drawing, journey: Journey, game_path: GamePath) -> str:
    """Return the banner for a returning learner. It leads to their open game, their next lesson, or practice."""
    lesson = game_path.next
    share = ""
    practice = course.page_named(f"{game_path.game}/practice")
    pictured = (lesson or game_path.lessons[-1]).page
    if journey.table:
        link = address(journey.table)
        above = ""
        name = _("Your game")
        if journey.table.name.endswith("/play"):
            about = _("Your game is just as you left it.")
        else:
            about = _("The game with your friends is still going.")
    elif lesson:
        number, name = _split_title(lesson.page)
        link, about = lesson.link, lesson.page.cover.about
        above = number and _("Lesson {number}").format(number=number)
        if lesson.answered:
            share = markup.meter(lesson.answered / len(lesson.page.exercises))
            share = f'<div class="cs-so-far">{share}{escape(_answered_so_far(lesson))}</div>'
    else:
        page = practice or pictured
        link = address(page)
        above = ""
        name = page.title
        about = _("You have reached the end of the lessons. Keep practicing to stay sharp.")
    above = " · ".join(filter(None, (_title(game_path), above)))
    words = f"<small>{escape(above)}</small><h2>{escape(name)}</h2><p>{escape(about)}</p>{share}"
    return _hero(drawing, pictured, words, _main_button(link, _("Continue"), name))


def _hero(drawing: Drawing, pictured: Page, words: str, links: str) -> str:
    fan = covers.fan(pictured.folder, pictured.cover.picture, pictured.cover.tag, 80, 58, 1)
    return (
        f'<div class="cs-hero {_color_class(pictured.folder)}">{drawing.sprites(fan, 160, 124)}'
        f'<div class="cs-words">{words}</div><div class="cs-go">{links}</div></div>'
    )


def _main_button(link: str, label: str, what: str) -> str:
    return f'<a class="cs-onward" href="{link}">{escape(label)}<span class="cs-unseen">: {escape(what)}</span></a>'


def _link_to(game: str, name: str, label: str) -> str:
    """Return a link to one of a game's pages, or nothing if the course does not have that page."""
    page = course.page_named(f"{game}/{name}")
    unseen = f'<span class="cs-unseen"> {escape(SUBJECTS[game].called)}</span>'
    return f'<a class="cs-already" href="{address(page)}">{escape(label)}{unseen}</a>' if page else ""


def _quick_start(game_path: GamePath) -> str:
    """Return links to the quick start and to its cheat card, for a learner who no longer has them at the top."""
    if not game_path.quick_start:
        return ""
    links = {
        _("Quick start"): game_path.quick_start.link,
        _("Cheat card"): address(game_path.quick_start.page, _CHEAT_CARD),
    }
    items = "".join(f'<li><a href="{link}">{escape(label)}</a></li>' for label, link in links.items())
    return f'<ul class="cs-more">{items}</ul>'


def _game_tab(drawing: Drawing, game_path: GamePath, summary: Summary, zone: str, returning: bool) -> str:
    """Return one game's tab. A newcomer sees the lessons before the other things to do."""
    done, count = game_path.finished
    standing = markup.paragraph([because("lessons-done", done=done, count=count)]) + markup.meter(done / max(1, count))
    if not game_path.begun:
        standing = ""
    offer = "" if game_path.begun else _link_to(game_path.game, "placement", _("I already play"))
    if (test := course.page_named(path.final_test(game_path.game))) and test.id in summary.lessons:
        finished = _("You have finished the course. See your certificate")
        offer = f'{standing}<a href="{address(test)}#certificate">{escape(finished)}</a>'
    head = f'<div class="cs-standing"><h2>{escape(_title(game_path))}</h2>{offer or standing}</div>'
    road = _road(drawing, game_path)
    activities = tiles.of_game(game_path.game, summary, zone)
    shown = {page.name for page in course.lessons(game_path.game)} | {
        f"{game_path.game}/{name}" for name in tiles.PAGES
    }
    rest = [
        page for page in course.pages(language.current()) if page.folder == game_path.game and page.name not in shown
    ]
    body = activities + _quick_start(game_path) + road if returning else road + activities
    return f'<section class="cs-game {_color_class(game_path.game)}">{head}{body}{_links(rest)}</section>'


def _road(drawing: Drawing, game_path: GamePath) -> str:
    """Return a game's lessons, laid out as a winding road.

    Rows run to the right and to the left by turns. A unit's name lies within the bend that leads to it.
    """
    rows = list(_rows(game_path.lessons))
    names = [row[0].page.cover.unit and f"<h3><span>{escape(row[0].page.cover.unit)}</span></h3>" for row in rows]
    drawn = (
        f'<div class="cs-row">{"".join(_stop(drawing, game_path, lesson) for lesson in row)}{below}</div>'
        for row, below in zip(rows, (*names[1:], ""), strict=True)
    )
    return f'<div class="cs-road">{names[0]}{"".join(drawn)}</div>'


def _rows(lessons: Sequence[Lesson]) -> Iterator[Sequence[Lesson]]:
    """Split lessons into rows. Each unit starts a row, and its rows are as even as they can be."""
    starts = [number for number, lesson in enumerate(lessons) if lesson.page.cover.unit or not number]
    for start, end in pairwise((*starts, len(lessons))):
        length = end - start
        count = ceil(length / _IN_A_ROW)
        breaks = (end - length * (count - row) // count for row in range(count + 1))
        for first, last in pairwise(breaks):
            yield lessons[first:last]


def _stop(drawing: Drawing, game_path: GamePath, lesson: Lesson) -> str:
    """Return one lesson's stop on the road: its picture, name and progress."""
    page = lesson.page
    is_next = lesson is game_path.next
    number, name = _split_title(page)
    share = lesson.answered / max(1, len(page.exercises))
    status = {
        State.DONE: _("Lesson finished"),
        State.BEGUN: _answered_so_far(lesson) if lesson.answered else _("Started"),
        State.SKIPPED: _("Skipped after your placement test"),
    }.get(lesson.state, "")
    badge = tiles.icon(_BADGES[lesson.state]) if lesson.state in _BADGES else ""
    if lesson.state is State.BEGUN:
        badge = f"{lesson.answered}/{len(page.exercises)}" if page.exercises else ""
    badge = badge and f'<span class="cs-badge" aria-hidden="true">{badge}</span>'
    up_next = _("Up next")
    flag = f'<span class="cs-flag">{escape(up_next)} </span>' if is_next else ""
    size = 0.72 if len(page.cover.picture.split()) < 3 else 0.63
    picture = drawing.sprites(covers.fan(game_path.game, page.cover.picture, page.cover.tag, 50, 48, size), 100, 100)
    number = number and f'<b class="cs-number">{number} </b>'
    link = (
        f'<a href="{lesson.link}" title="{escape(page.cover.about)}"{" aria-current=step" if is_next else ""}>'
        f'<span class="cs-disc" style="--share:{share:.0%}">{flag}{number}{picture}{badge}</span>'
        f'<span class="cs-name">{escape(name)}</span>'
        f'<span class="cs-unseen">{status and ". "}{escape(status)}</span></a>'
    )
    classes = f"cs-stop {lesson.state} next" if is_next else f"cs-stop {lesson.state}"
    return f'<div class="{classes}">{link}{_review(game_path.game, lesson.due)}</div>'


def _review(game: str, due: Sequence[str]) -> str:
    """Return a link to practice the first skill that is due for review, if any is."""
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


def _split_title(page: Page) -> tuple[str, str]:
    """Split a page's title into its number, which may be empty, and its name."""
    found = re.fullmatch(r"(\d+)\. +(.+)", page.title)
    return (found[1], found[2]) if found else ("", page.title)


def _answered_so_far(lesson: Lesson) -> str:
    return say(because("path-share", done=lesson.answered, count=len(lesson.page.exercises)))


def _title(game_path: GamePath) -> str:
    return SUBJECTS[game_path.game].called


def _color_class(game: str) -> str:
    """Return the CSS class for a subject's color. Subjects take three colors by turns."""
    return ("cs-green", "cs-wine", "cs-navy")[list(SUBJECTS).index(game) % 3]
