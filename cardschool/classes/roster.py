"""The names in a roster, as teachers really have them. Where a file could mean two things, the reading says so."""

from collections import Counter

from cards.reasons import Reason, because
from cardschool.classes import headings, repeats, sheets, wording
from cardschool.classes.entries import entries
from cardschool.classes.layout import SEARCHED, filled, heading_row, heads_names, layout
from cardschool.classes.names import checked, tidy
from cardschool.classes.reading import ALL, Choices, Doubt, Entry, Reading
from cardschool.classes.sheets import BadRoster, Rows

MOST_LEARNERS = 500
LARGE_CLASS = 40
"""More pupils than this, from several forms, may be a whole year."""


def read(content: bytes | str) -> list[str]:
    """Raises `BadRoster` at any doubt, or a `Refusal` of one name."""
    found = reading(content)
    names = names_in(found.pupils)
    if found.doubts:
        raise BadRoster(found.doubts[0].reason)
    return names


def names_in(pupils: list[Entry]) -> list[str]:
    """Refuses what could not be a class."""
    if not pupils:
        raise BadRoster(because("roster-is-empty"))
    if len(pupils) > MOST_LEARNERS:
        raise BadRoster(because("class-too-large", count=len(pupils), limit=MOST_LEARNERS))
    return [checked(entry.name) for entry in pupils]


def reading(content: bytes | str, choices: Choices | None = None) -> Reading:
    """The likeliest reading that the choices allow. Raises `BadRoster` only if there is none."""
    choices = choices or Choices()
    sheets.check_size(content)
    if isinstance(content, bytes) and sheets.is_workbook(content):
        book = {title: own for title, rows in sheets.worksheets(content).items() if any(map(any, own := _tidied(rows)))}
        sheet, doubts = _sheet(book, choices)
        rows = book[sheet]
    else:
        book, sheet, doubts, rows = {}, "", [], _split(sheets.text_of(content), choices)
    plan = layout(rows, choices)
    found = entries(rows, plan, choices, is_text=not book)
    if isinstance(content, bytes) and not book:
        for entry in found:
            if not entry.why_not and wording.in_another_alphabet(entry.name, content):
                raise BadRoster(because("roster-wrong-alphabet", line=entry.row, text=entry.name[:60]))
    doubts += [plan.doubt] if plan.doubt else []
    _overrule(found, choices)
    sections, unsure = _sections([entry for entry in found if not entry.why_not], choices)
    repeated, notes = repeats.settle([entry for entry in found if not entry.why_not], choices)
    _overrule(found, choices)
    doubts += unsure + repeated + _attendance(rows[plan.heading - 1] if plan.heading else [], found, choices)
    doubts += [Doubt(_on_row(entry, entry.doubt), "row", entry.row) for entry in found if entry.doubt]
    return Reading(
        tuple(book), sheet, rows, plan.heading, plan.columns, sections, tuple(found), tuple(doubts), tuple(notes)
    )


def _on_row(entry: Entry, reason: Reason) -> Reason:
    return because("roster-row", line=entry.row, text=entry.name[:60] or entry.text, why=reason)


def _tidied(rows: Rows) -> Rows:
    return [[cell and tidy(cell) for cell in row] for row in rows]


def _sheet(book: dict[str, Rows], choices: Choices) -> tuple[str, list[Doubt]]:
    if not book:
        raise BadRoster(because("roster-is-empty"))
    if choices.sheet is not None:
        named = [title for title in book if tidy(title).casefold() == tidy(choices.sheet).casefold()]
        if not named:
            raise BadRoster(because("roster-no-such-sheet", text=choices.sheet, sheets=tuple(book)))
        return named[0], []

    def lists_people(rows: Rows) -> bool:
        return sum(any(" " in text and wording.looks_like_a_name(text) for text in row) for row in rows[:SEARCHED]) > 4

    headed = [title for title, rows in book.items() if any(map(heads_names, rows[:SEARCHED]))]
    likely = [*headed, *(title for title in book if title not in headed and lists_people(book[title]))] or list(book)
    return likely[0], [Doubt(because("roster-has-sheets", sheets=tuple(likely)), "sheet")] * (len(likely) > 1)


def _split(text: str, choices: Choices) -> Rows:
    """By the separator that gives the fullest heading, or else by one that most rows have."""
    raw = list(sheets.splittings(text))

    def merit(number: int) -> tuple[int, float, int]:
        rows, is_whole = _tidied(raw[number][: 2 * SEARCHED]), number == len(raw) - 1
        at = heading_row(rows) if choices.heading is None else min(choices.heading, len(rows))
        if at and (is_whole or len(rows[at - 1]) > 1):
            header = rows[at - 1]
            known = sum(bool(headings.heading(each)) or headings.is_other_heading(each) for each in header)
            if not is_whole or heads_names(header):
                return 1 + heads_names(header), known, len(header)
        body = [row for row in rows if any(row) and not (len(row) == 1 and wording.not_a_pupil(row[0]))]
        parted = sum(len(row) > 1 and not wording.is_suffix(row[1]) for row in body)
        return 0, 0.5 if is_whole else parted / max(1, len(body)), is_whole

    rows = raw[max(range(len(raw)), key=merit)]
    for line, row in enumerate(rows, 1):
        if any("\n" in cell.strip() for cell in row) and text.count('"') % 2:
            raise BadRoster(because("roster-open-quote", line=line))
    return _tidied(rows)


def _overrule(found: list[Entry], choices: Choices) -> None:
    by_row = {entry.row: entry for entry in found}
    for row in (*choices.keep, *choices.skip):
        if entry := by_row.get(row):
            entry.name = entry.name or entry.text
            entry.why_not, entry.doubt = because("row-is-skipped") if row in choices.skip else None, None


def _sections(pupils: list[Entry], choices: Choices) -> tuple[tuple[str, ...], list[Doubt]]:
    """Leaves out those of the classes that were not chosen."""
    by_class = len({entry.section for entry in pupils} - {""}) > 1
    own = {entry.row: entry.section if by_class else entry.form or entry.section for entry in pupils}
    sizes = Counter(filter(None, own.values()))
    if choices.section not in (None, ALL):
        wanted = tidy(choices.section or "").casefold()
        chosen = [each for each in sizes if each.casefold() == wanted] or [
            each for each in sizes if wanted in each.casefold().split() or wanted == each.casefold().replace(" ", "")
        ]
        if len(chosen) != 1:
            raise BadRoster(because("roster-no-such-section", text=choices.section, sections=tuple(sizes)[:20]))
        for entry in pupils:
            if own[entry.row] != chosen[0]:
                entry.why_not = because("row-of-another-class")
                entry.doubt = None if own[entry.row] else entry.why_not
    unsure = len(sizes) > 1 and choices.section is None and (by_class or len(pupils) > LARGE_CLASS)
    doubt = Doubt(because("roster-has-sections", sections=tuple(sizes)[:20]), "section")
    return tuple(sizes) if len(sizes) > 1 else (), [doubt] * unsure


def _attendance(header: list[str], found: list[Entry], choices: Choices) -> list[Doubt]:
    """A meeting's report lists whoever held it."""
    unmarked = any(map(headings.times_a_meeting, header)) and not any(map(headings.gives_a_role, header))
    staff_found = any(entry.why_not and entry.why_not.kind == "row-is-staff" for entry in found)
    unsure = unmarked and filled(header) > 1 and not staff_found and not choices.skip
    return [Doubt(because("roster-is-attendance"), "skip")] * unsure
