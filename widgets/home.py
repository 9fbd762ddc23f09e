"""The index page's view of a learner's progress, and their progress file."""

from collections.abc import Callable

from ipywidgets import HTML, Box

from cards.reasons import Reason, because
from cardschool import daily
from cardschool.classes.board import Stage
from cardschool.games import SUBJECTS
from cardschool.progress import learner
from cardschool.progress.summary import Summary
from cardschool.words.language import _
from widgets import board, cells, display, fields, homework, markup, paths, progress_file
from widgets.buttons import part
from widgets.panel import Sheet, Tone
from widgets.practice import skill_bars
from widgets.settings import Settings

__all__ = ["choose_display", "keep_progress", "where_next"]


def where_next() -> Sheet:
    """What a teacher has set, one button that goes on, and each game's path of lessons."""
    set_, zone = board.read(), cell.zone if (cell := cells.running()) else ""
    tasks, asked = board.homework() if set_ else (), bool(set_ and set_.stage == Stage.VOTING and not set_.teacher)

    def describe(summary: Summary) -> str:
        return homework.listing(tasks, asked, summary, daily.today(zone)) + paths.overview(summary, zone)

    sheet = Sheet("cs-sheet", _following(part(HTML, "cs-home"), describe))
    sheet.add_class("cs-bare")
    return sheet


def keep_progress() -> Sheet:
    """The learner's skills, and buttons to download their progress and to load it again."""
    told = part(HTML, "cs-say")

    def tell(tone: Tone, reasons: list[Reason], more: str = "") -> None:
        told.value = f'<div class="feedback {tone}">{markup.paragraph(reasons)}{more}</div>'

    download = fields.button(_("Download progress"), lambda: tell(*progress_file.download()))
    upload = fields.upload(_("Load progress"), ".json", lambda name, content: tell(*progress_file.load(name, content)))
    buttons = part(Box, "cs-files", children=(download, upload))
    return Sheet("cs-sheet", _following(part(HTML, "cs-tally"), _skills), buttons, told)


def choose_display() -> Sheet:
    """Switches for the four-colour deck, still cards and sounds."""
    settings = Settings()
    settings.show(lambda: [("", display.switches())])
    learner.current().watchers += [display.read_again, settings.refresh]  # A progress file brings its own settings.
    return Sheet("cs-sheet", settings.box)


def _following(shown: HTML, describe: Callable[[Summary], str]) -> HTML:
    def update() -> None:
        shown.value = describe(learner.current().summary())

    learner.current().watchers.append(update)
    update()
    return shown


def _skills(summary: Summary) -> str:
    parts = []
    for game, spec in SUBJECTS.items():
        bars, games = skill_bars({name: summary.skill(game, name) for name in spec.skills}), summary.games.get(game)
        record = (
            [because(f"{game}-record", count=games.played, won=games.won, feats=games.feats)]
            if games and games.played
            else []
        )
        if bars or record:
            parts.append(markup.paragraph(record, spec.called + ".") + bars)
    if parts:
        return markup.folded(_("Your skills and games"), "".join(parts))
    return "" if learner.current().warning else markup.paragraph([because("no-answers-yet")])
