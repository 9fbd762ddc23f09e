"""The home page: where to go next, the learner's skills, their progress file and their display settings.

The three calls that the page's cells make are here. Start with `where_next`, whose HTML comes from `lesson_list`.
"""

from collections.abc import Callable
from datetime import UTC, datetime
from html import escape

from ipywidgets import HTML, Box

from cards.reasons import Reason, because
from cardschool.classes.class_question import Stage
from cardschool.games import SUBJECTS
from cardschool.learning import daily, path
from cardschool.progress import learner
from cardschool.progress.summary import Summary
from cardschool.words.language import _
from widgets import homework
from widgets.home import lesson_list, progress_file
from widgets.lessons import cells, class_calls
from widgets.lessons.practice import skill_bars
from widgets.ui import display, fields, markup
from widgets.ui.buttons import part
from widgets.ui.panel import Sheet, Tone
from widgets.ui.setting_rows import Settings

__all__ = ["choose_display", "keep_progress", "where_next"]


def where_next() -> Sheet:
    """Show any homework, one button to continue, and each game's path of lessons."""
    question = class_calls.read()
    zone = cells.time_zone()
    tasks = class_calls.homework() if question else ()
    vote_is_open = bool(question and question.stage == Stage.VOTING and not question.teacher)

    def describe(summary: Summary) -> str:
        return homework.listing(tasks, vote_is_open, summary, daily.today(zone)) + lesson_list.overview(summary, zone)

    sheet = Sheet("cs-sheet", _kept_up_to_date(part(HTML, "cs-home"), describe))
    sheet.add_class("cs-bare")
    return sheet


def keep_progress() -> Sheet:
    """Show the learner's skills, and buttons to download their progress and to load it again.

    On a first visit there is nothing to download, so the buttons wait behind one that asks for them.
    """
    message = part(HTML, "cs-say")

    def tell(tone: Tone, reasons: list[Reason], more: str = "") -> None:
        message.value = f'<div class="feedback {tone}">{markup.paragraph(reasons)}{more}</div>'

    download = fields.button(_("Download progress"), lambda: tell(*progress_file.download()))
    upload = fields.upload(_("Load progress"), lambda name, content: tell(*progress_file.load(name, content)))
    download.add_class("does-download")  # The static site's offer to save a copy presses these two by their classes.
    upload.add_class("does-load")
    buttons = part(Box, "cs-files", children=(download, upload))
    about = _(
        "Your progress is saved in this browser, or with your code if you are in a class. To move it to another "
        "device, download it here and load it there. If you are on Binder, download it before you leave."
    )
    files = part(Box, "cs-moving", children=(part(HTML, "cs-about", value=f"<p>{escape(about)}</p>"), buttons))
    skills = _kept_up_to_date(part(HTML, "cs-tally"), _skills)
    if not _is_first_visit():
        return Sheet("cs-sheet", skills, files, message)

    def unfold() -> None:
        files.remove_class("cs-put-away")
        ask.add_class("cs-put-away")

    files.add_class("cs-put-away")
    ask = fields.button(_("I have played on another device"), unfold)
    return Sheet("cs-sheet", skills, ask, files, message)


def _is_first_visit() -> bool:
    return path.journey(learner.current().summary(), datetime.now(UTC)).latest is None


def choose_display() -> Sheet:
    """Show switches for the four-color deck, still cards and sounds."""
    settings = Settings()
    settings.show(lambda: [("", display.switches())])
    learner.current().watchers += [display.read_again, settings.refresh]  # A progress file brings its own settings.
    return Sheet("cs-sheet", settings.box)


def _kept_up_to_date(shown: HTML, describe: Callable[[Summary], str]) -> HTML:
    """Fill a widget from the learner's summary, now and whenever their record changes."""

    def update() -> None:
        shown.value = describe(learner.current().summary())

    learner.current().watchers.append(update)
    update()
    return shown


def _skills(summary: Summary) -> str:
    parts = []
    for game, spec in SUBJECTS.items():
        bars = skill_bars({name: summary.skill(game, name) for name in spec.skills})
        games = summary.games.get(game)
        record = []
        if games and games.played:
            record.append(because(f"{game}-record", count=games.played, won=games.won, feats=games.feats))
        if bars or record:
            parts.append(markup.paragraph(record, spec.called + ".") + bars)
    if parts:
        return markup.folded(_("Your skills and games"), "".join(parts))
    return "" if learner.current().warning else markup.paragraph([because("no-answers-yet")])
