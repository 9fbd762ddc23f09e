"""The index page's view of a learner's progress, and their progress file."""

from datetime import UTC, datetime
from functools import partial
from html import escape
from typing import Any

from ipywidgets import HTML, Box

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool import course, practice, progress
from cardschool.games import GAMES
from cardschool.progress import file
from cardschool.progress.records import History
from cardschool.words import say, skill_name
from cardschool.words.language import _
from widgets import display, fields, keeping, markup
from widgets.buttons import part
from widgets.panel import Sheet, Tone
from widgets.practice import skill_bars
from widgets.settings import Setting, Settings

__all__ = ["choose_display", "keep_progress", "where_next"]


def where_next() -> Sheet:
    """What is done, with a tick beside each finished lesson's link, and where to go on."""
    board = keeping.board()
    return Sheet("cs-sheet", _following(part(HTML, "cs-tally"), lambda done: _assigned(board, done) + _overview(done)))


def keep_progress() -> Sheet:
    """The learner's skills, and buttons to download their progress and to load it again."""
    told = part(HTML, "cs-say")

    def load(name: str, content: bytes) -> None:
        tone, reason = _load(name, content)
        told.value = f'<div class="feedback {tone}">{markup.paragraph([reason])}</div>'

    upload = fields.upload(_("Load progress"), ".json", load)
    buttons = part(Box, "cs-files", children=(_following(part(HTML, "cs-file"), _download), upload))
    return Sheet("cs-sheet", _following(part(HTML, "cs-tally"), _skills), buttons, told)


def choose_display() -> Sheet:
    """Switches for the four-colour deck and for still cards. They hold from the next page on."""
    wishes, settings = display.current(), Settings()

    def switch(name: str) -> None:
        setattr(wishes, name, not getattr(wishes, name))
        wishes.save()

    labels = {"four_colours": _("Four-colour deck"), "still": _("Cards do not glide")}
    settings.show(
        lambda: [("", [Setting(label, partial(switch, name), getattr(wishes, name)) for name, label in labels.items()])]
    )
    return Sheet("cs-sheet", settings.box)


def _following(shown: HTML, describe: Any) -> HTML:
    def update() -> None:
        shown.value = describe(progress.current().history)

    progress.current().watchers.append(update)
    update()
    return shown


def _assigned(board: dict[str, Any] | None, history: History) -> str:
    if not board:
        return ""
    finished = {lesson.name for lesson in history.lessons}
    links = {"class/question": say(because("answer-the-question"))} if board["stage"] == "voting" else {}
    for page in course.lessons():
        if page.name in board["lessons"]:
            links[page.name] = f"{'✓ ' * (page.name in finished)}{GAMES[page.folder].title}, {page.title}"
    for game in GAMES:
        if skills := tuple(skill_name(skill) for own, skill in board["practice"] if own == game):
            links[f"{game}/practice"] = say(because("assigned-practice", skills=skills))
    items = "".join(f'<a href="{escape(path)}.ipynb">{escape(words)}</a>' for path, words in links.items())
    return items and f'<div class="cs-assigned">{markup.paragraph([because("from-your-teacher")])}{items}</div>'


def _overview(history: History) -> str:
    finished, now, parts = {lesson.name for lesson in history.lessons}, datetime.now(UTC), []
    for game, taught in GAMES.items():
        lessons = course.lessons(game)
        done = [page for page in lessons if page.name in finished]
        onward = next((page for page in lessons if page not in done), None)
        begun = done or any(attempt.game == game for attempt in history.attempts)
        if begun:
            reasons = [because("lessons-done", done=len(done), count=len(lessons))]
            if due := sum(bool(each.due and each.due <= now) for each in practice.standings(game, history.attempts)):
                reasons.append(because("skills-due", count=due))
            parts.append(markup.paragraph(reasons, taught.title + ".") + markup.meter(len(done) / len(lessons)))
        if onward:
            words = because("go-on-with", title=onward.title) if begun else because("start-with", title=taught.title)
        else:
            words = because("go-practise")
        path = onward.name if onward else f"{game}/practice"
        parts.append(f'<a class="cs-onward" href="{escape(path)}.ipynb">{escape(say(words))}</a>')
        parts += [f'<style>li a[href*="{page.name}."]::before{{content:"✓ "}}</style>' for page in done]
    return "".join(parts)


def _skills(history: History) -> str:
    parts = []
    for game, taught in GAMES.items():
        bars = skill_bars([each for each in practice.standings(game, history.attempts) if each.answers])
        played = [each for each in history.games if each.game == game]
        won, feats = sum(each.ours > each.theirs for each in played), sum(each.feats for each in played)
        record = [because(f"{game}-record", count=len(played), won=won, feats=feats)] if played else []
        if bars or played:
            parts.append(markup.paragraph(record, taught.title + ".") + bars)
    return "".join(parts) or markup.paragraph([because("no-answers-yet")])


def _download(history: History) -> str:
    return fields.download(_("Download progress"), "cardschool-progress.json", file.write(history))


def _load(name: str, content: bytes) -> tuple[Tone, Reason]:
    try:
        loaded = file.read(name, content)
    except Refusal as refusal:
        return Tone.WRONG, because("both", first=refusal.reason, second=because("nothing-changed"))
    learner = progress.current()
    before = len(learner.history)
    learner.add(loaded)
    return Tone.RIGHT, because("file-loaded", name=name, count=len(learner.history) - before)
