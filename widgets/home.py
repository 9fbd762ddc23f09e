"""The index page's view of a learner's progress, and their progress file."""

from base64 import b64encode
from datetime import UTC, datetime
from html import escape
from typing import Any

from ipywidgets import HTML, Box, FileUpload

from cards.errors import Refusal
from cards.euchre.exercises.drills import SKILLS
from cards.reasons import Reason, because
from cardschool import course, practice, progress
from cardschool.progress import file
from cardschool.progress.records import History
from cardschool.words import say
from cardschool.words.language import _
from widgets import keeping, markup
from widgets.buttons import part
from widgets.panel import Sheet, Tone
from widgets.practice import skill_bars

__all__ = ["keep_progress", "where_next"]


def where_next() -> Sheet:
    """What is done, with a tick beside each finished lesson's link, and where to go on."""
    return Sheet("cs-sheet", _following(part(HTML, "cs-tally"), _overview))


def keep_progress() -> Sheet:
    """The learner's skills, and buttons to download their progress and to load it again."""
    label = _("Load progress")
    upload, told = part(FileUpload, "cs-file", accept=".json", description=label, tooltip=label), part(HTML, "cs-say")

    def load(change: Any) -> None:
        for given in upload.value:
            tone, reason = _load(given.name, bytes(given.content))
            told.value = f'<div class="feedback {tone}">{markup.paragraph([reason])}</div>'
        upload.value = ()

    upload.observe(load, "value")
    buttons = part(Box, "cs-files", children=(_following(part(HTML, "cs-file"), _download), upload))
    return Sheet("cs-sheet", _following(part(HTML, "cs-tally"), _skills), buttons, told)


def _following(shown: HTML, describe: Any) -> HTML:
    def update() -> None:
        shown.value = describe(progress.current().history)

    progress.current().watchers.append(update)
    update()
    return shown


def _overview(history: History) -> str:
    finished, lessons = {lesson.name for lesson in history.lessons}, course.lessons("en")
    done = [page for page in lessons if page.name in finished]
    onward = next((page for page in lessons if page not in done), None)
    now = datetime.now(UTC)
    due = sum(bool((each := practice.standing(skill, history.attempts)).due and each.due <= now) for skill in SKILLS)
    reasons = [because("lessons-done", done=len(done), count=len(lessons))] if history else []
    if due:
        reasons.append(because("skills-due", count=due))
    if onward:
        words = say(because("go-on-with" if history else "start-with", title=onward.title))
    else:
        words = say(because("go-practise"))
    link = (
        f'<a class="cs-onward" href="{escape(onward.name if onward else "euchre/practice")}.ipynb">{escape(words)}</a>'
    )
    ticks = "".join(f'li a[href*="{page.name}."]::before{{content:"✓ "}}' for page in done)
    meter = markup.paragraph(reasons) + markup.meter(len(done) / len(lessons)) if history else ""
    return f"<style>{ticks}</style>{meter}{link}{keeping.warning()}"


def _skills(history: History) -> str:
    standings = [practice.standing(skill, history.attempts) for skill in SKILLS]
    reasons = [] if history.attempts else [because("no-answers-yet")]
    if games := history.games:
        won = sum(game.ours > game.theirs for game in games)
        reasons.append(because("games-record", count=len(games), won=won, euchres=sum(game.euchres for game in games)))
    return markup.paragraph(reasons) + skill_bars([each for each in standings if each.answers])


def _download(history: History) -> str:
    content = b64encode(file.write(history)).decode()
    words = escape(_("Download progress"))
    return f'<a download="cardschool-progress.json" href="data:application/json;base64,{content}">{words}</a>'


def _load(name: str, content: bytes) -> tuple[Tone, Reason]:
    try:
        loaded = file.read(name, content)
    except Refusal as refusal:
        return Tone.WRONG, because("both", first=refusal.reason, second=because("nothing-changed"))
    learner = progress.current()
    before = len(learner.history)
    learner.add(loaded)
    if not learner.working:
        return Tone.WRONG, because("not-saved")
    return Tone.RIGHT, because("file-loaded", name=name, count=len(learner.history) - before)
