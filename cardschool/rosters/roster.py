"""Reads the student names from a roster, and reports a doubt wherever the file could mean two things."""

from collections import Counter

from cards.reasons import because
from cardschool.classes.names import MOST_LEARNERS, checked, tidy
from cardschool.rosters import encoding, headings, name_checks, repeated_names, sheets
from cardschool.rosters.entries import entries
from cardschool.rosters.name_columns import SEARCHED, filled, heading_row, heads_names, layout, titles
from cardschool.rosters.parsed_roster import ALL, Choices, Doubt, Entry, Reading
from cardschool.rosters.sheets import BadRoster, Rows

LARGE_CLASS = 40
"""A list with more students than this, from several homerooms or grades, may be more than one class."""
_MEETING = headings.vocabulary("duration durata action azione join joined ingresso")


def read(content: bytes | str) -> list[str]:
    """Return the names in a roster. Raise `BadRoster` at any doubt, or a `Refusal` for a name that cannot be used."""
    found = reading(content)
    names = names_in(found.pupils)
    if found.doubts:
        raise BadRoster(found.doubts[0].reason)
    return names


def names_in(students: list[Entry]) -> list[str]:
    """Return the students' names. Refuse a list that is empty or too long for a class, or that has a bad name."""
    if not students:
        raise BadRoster(because("roster-is-empty"))
    if len(students) > MOST_LEARNERS:
        raise BadRoster(because("class-too-large", count=len(students), limit=MOST_LEARNERS))
    return [checked(entry.name) for entry in students]


def reading(content: bytes | str, choices: Choices | None = None) -> Reading:
    """Return the likeliest reading that the choices allow. Raise `BadRoster` only if there is none."""
    choices = choices or Choices()
    if len(content) > sheets.LARGEST:
        raise BadRoster(because("roster-too-large", limit=sheets.LARGEST // 1_000_000))
    book: dict[str, Rows] = {}
    doubts: list[Doubt] = []
    settled: list[Doubt] = []
    sheet = ""
    encoding_used = None
    visible_rows = None
    if isinstance(content, bytes) and content.startswith(sheets.WORKBOOK_STARTS):
        whole, visible = sheets.worksheets(content)
        tidied = {title: _tidied(rows) for title, rows in whole.items()}
        book = {title: rows for title, rows in tidied.items() if any(map(any, rows))}
        sheet, doubts = _sheet(book, choices)
        rows, visible_rows = book[sheet], visible[sheet]
    else:
        if isinstance(content, bytes) and encoding.is_8_bit(content):
            encoding_used = choices.encoding or encoding.possible(content)[0]
        rows = _split(sheets.text_of(content, encoding_used), choices)
    plan = layout(rows, choices)
    header = titles(rows, plan.heading)
    found = entries(rows, plan, choices, is_text=not book)
    if visible_rows is not None and (question := _hidden_rows(found, visible_rows, choices)):
        (settled if choices.hidden else doubts).append(question)
    _overrule(found, choices)
    sections, unsure = _sections([entry for entry in found if not entry.why_not], choices)
    repeated, notes = repeated_names.settle([entry for entry in found if not entry.why_not], choices)
    _overrule(found, choices)
    names = [entry.name for entry in found if not entry.why_not]
    if isinstance(content, bytes) and encoding_used and not "".join(names).isascii():
        is_settled = choices.encoding or encoding.is_everyday(names, encoding_used)
        (settled if is_settled else doubts).append(encoding.question(content, names, encoding_used))
    if plan.doubt:
        doubts.append(plan.doubt)
    doubts += unsure + repeated + _attendance(header, found, choices)
    for entry in found:
        if entry.doubt:
            reason = because("roster-row", line=entry.row, text=entry.name[:60] or entry.text, why=entry.doubt)
            doubts.append(Doubt(reason, "row", entry.row))
    return Reading(
        tuple(book), sheet, rows, plan.heading, header, plan.columns, sections, found, doubts, settled, notes
    )


def _hidden_rows(found: list[Entry], shown: Rows, choices: Choices) -> Doubt | None:
    """Ask whether the students in hidden or filtered rows belong to the class, and leave them out if not."""
    visible = {number for number, row in enumerate(shown, 1) if any(row)} | {*choices.keep, *choices.skip}
    hidden = [entry for entry in found if entry.row not in visible and (entry.doubt or not entry.why_not)]
    if not hidden:
        return None
    if choices.hidden == "skip":
        for entry in hidden:
            entry.why_not, entry.doubt = because("row-is-hidden"), None
    answers = {"skip": because("hidden-rows-skip"), "keep": because("hidden-rows-keep")}
    return Doubt(because("roster-has-hidden-rows", count=len(hidden), text=hidden[0].text), "hidden", 0, answers)


def _tidied(rows: Rows) -> Rows:
    return [[cell and tidy(cell) for cell in row] for row in rows]


def _sheet(book: dict[str, Rows], choices: Choices) -> tuple[str, list[Doubt]]:
    """Choose the sheet to read, with a doubt if several could hold the class."""
    if not book:
        raise BadRoster(because("roster-is-empty"))
    if choices.sheet is not None:
        named = [title for title in book if tidy(title).casefold() == tidy(choices.sheet).casefold()]
        if not named:
            raise BadRoster(because("roster-no-such-sheet", text=choices.sheet, sheets=tuple(book)))
        return named[0], []
    headed = [title for title, rows in book.items() if any(map(heads_names, rows[:SEARCHED]))]
    likely = [*headed, *(title for title in book if title not in headed and _lists_people(book[title]))] or list(book)
    return likely[0], [Doubt(because("roster-has-sheets", sheets=tuple(likely)), "sheet")] if likely[1:] else []


def _lists_people(rows: Rows) -> bool:
    return sum(any(" " in text and name_checks.looks_like_a_name(text) for text in row) for row in rows[:SEARCHED]) > 4


def _split(text: str, choices: Choices) -> Rows:
    """Split text into cells by the separator that gives the fullest heading, or else by one that most rows have."""
    raw = list(sheets.splittings(text))

    def merit(number: int) -> tuple[int, float, int]:
        rows = _tidied(raw[number][: 2 * SEARCHED])
        is_unsplit = number == len(raw) - 1
        at = heading_row(rows) if choices.heading is None else min(choices.heading, len(rows))
        if at and (is_unsplit or len(rows[at - 1]) > 1):
            header = rows[at - 1]
            known = sum(bool(headings.heading(title)) or headings.is_other_heading(title) for title in header)
            if not is_unsplit or heads_names(header):
                return 1 + heads_names(header), known, len(header)
        body = [row for row in rows if any(row) and not (len(row) == 1 and name_checks.not_a_student(row[0]))]
        split_rows = sum(len(row) > 1 for row in body)
        return 0, 0.5 if is_unsplit else split_rows / max(1, len(body)), is_unsplit

    rows = raw[max(range(len(raw)), key=merit)]
    for line, row in enumerate(rows, 1):
        if any("\n" in cell.strip() for cell in row) and text.count('"') % 2:
            raise BadRoster(because("roster-open-quote", line=line))
    return _tidied(rows)


def _overrule(found: list[Entry], choices: Choices) -> None:
    """Apply the teacher's choices of rows to keep and to skip."""
    for entry in found:
        if entry.row in choices.keep or entry.row in choices.skip:
            entry.name = entry.name or entry.text
            entry.why_not = because("row-is-skipped") if entry.row in choices.skip else None
            entry.doubt = None


def _sections(students: list[Entry], choices: Choices) -> tuple[tuple[str, ...], list[Doubt]]:
    """Leave out the students of classes that were not chosen.

    Return the classes, if there are several, and any doubt.
    """
    by_class = len({entry.section for entry in students} - {""}) > 1
    section_of = {entry.row: entry.section if by_class else entry.form or entry.section for entry in students}
    sizes = Counter(filter(None, section_of.values()))
    if choices.section not in (None, ALL):
        wanted = tidy(choices.section or "").casefold()
        chosen = [name for name in sizes if name.casefold() == wanted]
        if not chosen:
            chosen = [name for name in sizes if _loosely_matches(wanted, name.casefold())]
        if len(chosen) != 1:
            raise BadRoster(because("roster-no-such-section", text=choices.section, sections=tuple(sizes)[:20]))
        for entry in students:
            if section_of[entry.row] != chosen[0]:
                entry.why_not = because("row-of-another-class")
                entry.doubt = None if section_of[entry.row] else entry.why_not
    unsure = len(sizes) > 1 and choices.section is None and (by_class or len(students) > LARGE_CLASS)
    doubt = Doubt(because("roster-has-sections", sections=tuple(sizes)[:20]), "section")
    return tuple(sizes) if len(sizes) > 1 else (), [doubt] if unsure else []


def _loosely_matches(wanted: str, section: str) -> bool:
    return wanted in section.split() or wanted == section.replace(" ", "")


def _attendance(header: list[str], found: list[Entry], choices: Choices) -> list[Doubt]:
    """Ask about a file that looks like a meeting's attendance report, since that also lists whoever held it."""
    times = [text for text in map(headings.words, header) if _MEETING & set(text) and not {"date", "data"} & set(text)]
    unmarked = times and not any(map(headings.gives_a_role, header))
    staff_found = any(entry.why_not and entry.why_not.kind == "row-is-staff" for entry in found)
    unsure = unmarked and filled(header) > 1 and not staff_found and not choices.skip
    return [Doubt(because("roster-is-attendance"), "skip")] if unsure else []
