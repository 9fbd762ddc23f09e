"""A class's results as a spreadsheet, in which a name is always text."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence

from cards.errors import Refusal
from cards.reasons import because
from cardschool import course
from cardschool.classes import sheets
from cardschool.classes.overview import Row
from cardschool.games import GAMES
from cardschool.progress.records import History
from cardschool.progress.summary import first_tries
from cardschool.words import PHRASES, language, say, skill_name
from cardschool.words.language import _, pgettext

TYPES = {
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".csv": "text/csv; charset=utf-8",
}
Line = list[str | int | float | None]


Histories = Callable[[Row], History]


def export(rows: Sequence[Row], suffix: str, history: Histories) -> bytes:
    if suffix.lower() not in TYPES:
        raise Refusal(because("no-such-export", text=suffix))
    return _workbook(rows, history) if suffix.lower() == ".xlsx" else _csv(rows)


def is_an_export(content: bytes) -> bool:
    """By its first headings, in any language."""
    try:
        workbook = sheets.is_workbook(content)
        tables = sheets.worksheets(content).values() if workbook else sheets.splittings(sheets.text_of(content))
        firsts = [rows[0][:4] for rows in tables if rows]
    except Refusal:
        return False
    for code in language.LANGUAGES:
        with language.speaking(code):
            if next(_summary([]))[:4] in firsts:
                return True
    return False


def _summary(rows: Sequence[Row]) -> Iterator[Line]:
    """A lesson's figure is the percentage answered, and a skill's the percentage of recent answers that were right."""
    lessons, skills = course.lessons(), [(game, skill) for game in GAMES for skill in GAMES[game].skills]
    yield [
        *(_("Name"), _("Lessons finished"), _("Answers"), _("Right"), _("Games"), _("Last answer (UTC)")),
        *(_("{game}: {title} (% done)").format(game=GAMES[page.folder].title, title=page.title) for page in lessons),
        *(
            _("{game}: {title} (% right)").format(game=GAMES[game].title, title=say(skill_name(skill)))
            for game, skill in skills
        ),
        *(_("Lessons brought in"), _("Answers brought in")),
    ]
    for row in rows:
        own = row.summary
        shares = [(own.done(page), len(page.exercises)) for page in lessons]
        shares += [(own.skill(*skill).right, len(own.skill(*skill).recent)) for skill in skills]
        yield [
            *(row.learner.name, sum(map(own.has_finished, lessons)), own.answers, own.right),
            *(sum(games.played for games in own.games.values()), _time(own.latest[-1].at) if own.latest else None),
            *(round(100 * part / whole) if whole else None for part, whole in shares),
            sum(row.whole.has_finished(page) and not own.has_finished(page) for page in lessons),
            max(0, row.whole.answers - own.answers),
        ]


def _answers(rows: Sequence[Row], history: Histories) -> Iterator[Line]:
    places = {
        "lesson": _("Lesson"),
        "practice": _("Practice"),
        "game": pgettext("where an answer was given", "Game"),
        "class": _("Class"),
    }
    yield [_("Name"), _("Time (UTC)"), _("Game"), _("Skill"), _("Where"), pgettext("one answer", "Right"), _("Loss")]
    for row in rows:
        for each in first_tries(history(row).earned().attempts):
            where = places.get(each.source.partition(":")[0], "")
            game, skill = GAMES.get(each.game), skill_name(each.skill)
            about = game.title if game else each.game, say(skill) if skill.kind in PHRASES else each.skill
            yield [row.learner.name, _time(each.at), *about, where, int(each.right), each.loss]


def _time(at: str) -> str:
    return at[:19].replace("T", " ")


def _csv(rows: Sequence[Row]) -> bytes:
    """CSV has no types, so text that a spreadsheet would take for a formula gets an apostrophe before it."""
    text = io.StringIO()
    guarded = (
        [f"'{cell}" if str(cell)[:1] in "=+-@" and isinstance(cell, str) else cell for cell in line]
        for line in _summary(rows)
    )
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")


def _workbook(rows: Sequence[Row], history: Histories) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book, content = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for title, lines in ((_("Learners"), _summary(rows)), (_("Answers"), _answers(rows, history))):
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
        for cell in (cell for line in sheet.iter_rows() for cell in line if cell.data_type in ("f", "e")):
            cell.data_type, cell.quotePrefix = "s", True
        for cell in sheet[1]:
            cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
            sheet.column_dimensions[cell.column_letter].width = 28 if cell.column == 1 else 19
        sheet.freeze_panes = "B2"
    book.save(content)
    return content.getvalue()
