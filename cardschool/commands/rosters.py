"""Handles `--roster` and its options. It prints what was read, and names the option that settles each doubt."""

import argparse
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from cards.errors import Refusal
from cards.reasons import because
from cardschool.rosters import encoding, merging, roster, sheets
from cardschool.rosters.parsed_roster import Choices, Doubt, Reading
from cardschool.rosters.workbook_reader import MOST_ROWS, column_number
from cardschool.words import say

if TYPE_CHECKING:
    from cardschool.classes.register import Register, SchoolClass

_MOST_QUESTIONS = 12
"""One refusal lists at most this many doubts."""
_NEED_A_ROSTER = (
    "encoding sheet hidden heading columns section repeats keep skip as_read same new remove_missing dry_run"
)


def add_options(add: Callable[..., object], merges: bool) -> None:
    """Add the roster options to a command. `merges` adds those for updating a class that already exists."""
    rows = {"type": _rows, "action": "extend", "default": [], "metavar": "ROWS"}
    add("--roster", type=Path, metavar="FILE", help="the class list: one name per line, CSV, .xlsx, .xls or .ods")
    add("--encoding", type=_encoding, metavar="NAME", help="the encoding of a file that is not Unicode")
    add("--sheet", metavar="NAME", help="which sheet of the spreadsheet to read")
    add("--hidden", choices=("keep", "skip"), help="whether to include a spreadsheet's hidden or filtered rows")
    add("--heading", type=int, metavar="ROW", help="which row has the headings, or 0 if there are none")
    add("--columns", type=_columns, metavar="B,A", help="which columns have the names, starting with the first name")
    add("--section", metavar="NAME", help="which class to read if the file has several, or the word all")
    add("--repeats", choices=("same", "different"), help="whether a name listed twice is the same student")
    add("--keep", **rows, help="rows to include as students, such as 4,7-9")
    add("--skip", **rows, help="rows to leave out")
    add("--as-read", action="store_true", help="accept the list as it is printed, despite any warnings")
    add("--dry-run", action="store_true", help="print what would be done, and change nothing")
    if merges:
        add("--same", **rows, help="rows that are a new spelling of a current student's name")
        add("--new", **rows, help="rows that look like a current student but are someone new")
        add(
            "--remove-missing",
            action="store_true",
            help="remove students who are not on the list, and delete their work",
        )


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        offered = ", ".join(encoding.OFFERED)
        raise argparse.ArgumentTypeError(f"{name!r} is not a text encoding. Try one of these: {offered}") from None
    return name


def _rows(text: str) -> list[int]:
    spans = [re.fullmatch(r" *([0-9]{1,4})(?:-([0-9]{1,4}))? *", part) for part in text.split(",")]
    ends = [(int(span[1]), int(span[2] or span[1])) for span in spans if span]
    if len(ends) < len(spans) or not all(0 < first <= last <= MOST_ROWS for first, last in ends):
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of rows, such as 4,7-9")
    return [row for first, last in ends for row in range(first, last + 1)]


def _columns(text: str) -> tuple[int, ...]:
    parts = text.upper().replace(" ", "").split(",")
    if not all(re.fullmatch("[A-Z]{1,2}|[1-9][0-9]{0,2}", part) for part in parts):
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of columns, such as B,A")
    return tuple(dict.fromkeys(int(part) - 1 if part.isdigit() else column_number(part) for part in parts))


def refuse_stray_options(options: argparse.Namespace) -> None:
    """Refuse any roster option that was given without `--roster`."""
    for name in _NEED_A_ROSTER.split():
        value = getattr(options, name, None)
        if options.roster is None and value is not None and value is not False and value != []:
            raise Refusal(because("option-needs-roster", text=f"--{name.replace('_', '-')}"))


def read(options: argparse.Namespace) -> Reading:
    """Read the roster and print what was found. Refuse one that is in doubt, unless `--as-read` was given."""
    choices = Choices(
        sheet=options.sheet,
        heading=options.heading,
        columns=options.columns or (),
        section=options.section,
        repeats=options.repeats,
        keep={*options.keep},
        skip={*options.skip},
        encoding=options.encoding,
        hidden=options.hidden,
    )
    with options.roster.open("rb") as file:
        content = file.read(sheets.LARGEST + 1)
    try:
        found = roster.reading(content, choices)
        unknown = {*options.keep, *options.skip} - {*range(1, len(found.rows) + 1)}
        if unknown:
            raise Refusal(because("roster-no-such-row", line=min(unknown)))
        _print(found)
        if not options.as_read:
            _refuse(map(_question, found.doubts))
        roster.names_in(found.pupils)
    except Refusal as refusal:
        raise Refusal(because("in-file", name=str(options.roster), text=refusal.reason)) from None
    return found


def _question(doubt: Doubt) -> str:
    """Word a doubt, with the option that settles it."""
    if not doubt.answers:
        return say(because(f"settle-{doubt.settled_by}", why=doubt.reason, line=doubt.row))
    lines = [say(because("settle-by-answer", why=doubt.reason))]
    width = max(map(len, doubt.answers))
    for value, result in doubt.answers.items():
        lines.append(f"  --{doubt.settled_by} {value:{width}}  {result if isinstance(result, str) else say(result)}")
    return "\n".join(lines)


def _refuse(questions: Iterable[str]) -> None:
    """Raise a `Refusal` that lists these questions, if there are any."""
    lines = list(questions)
    if len(lines) > _MOST_QUESTIONS:
        lines[_MOST_QUESTIONS:] = ["…"]
    if lines:
        raise Refusal(because("roster-unsettled", text="\n".join(lines)))


def _print_list(title: str, lines: list[str]) -> None:
    if lines:
        print(f"{title} ({len(lines)}):", *lines, sep="\n  ")


def _print(found: Reading) -> None:
    columns = " + ".join(
        sheets.letters(n) + (f" ({found.title(n)})" if found.heading and found.title(n) else "") for n in found.columns
    )
    place = [f"Sheet: {found.sheet}."] if found.sheet else []
    print(*place, f"Heading: row {found.heading}." if found.heading else "No heading.", f"Columns: {columns}.")
    _print_list("Names found", [f"row {entry.row}: {entry.name}" for entry in found.pupils])
    _print_list("Rows left out", [f"row {e.row}: {e.text}  [{say(e.why_not)}]" for e in found.left_out if e.why_not])
    for note in found.notes:
        print(say(note))


def merge(register: "Register", group: "SchoolClass", options: argparse.Namespace) -> None:
    """Update a class from a roster, after printing the changes. Refuse if any match is still in doubt."""
    found = merging.merge(group.learners, read(options).pupils)
    same = [(entry, learner) for entry, learner in found.alike if entry.row in options.same]
    apart = [(entry, learner) for entry, learner in found.alike if entry.row in {*options.new} - {*options.same}]
    undecided = [pair for pair in found.alike if pair not in same + apart]
    new = sorted([*found.new, *(entry for entry, _ in apart)], key=lambda entry: entry.row)
    gone = [*found.gone, *(learner for _, learner in apart)]
    _print_list("Already in the class", [learner.label for _, learner in found.staying])
    _print_list("Renamed, keeping their codes and work", [f"{learner.label} → {entry.name}" for entry, learner in same])
    _print_list(
        "Possibly the same student, spelled differently",
        [f"{learner.label} → {entry.name}" for entry, learner in undecided],
    )
    _print_list("New students", [entry.name for entry in new])
    fate = (
        "will be removed with all their work" if options.remove_missing else "will stay unless you add --remove-missing"
    )
    _print_list(f"Not on the list, and {fate}", [learner.label for learner in gone])
    alike = {e.row: because("roster-alike", line=e.row, text=e.name, name=learner.label) for e, learner in undecided}
    _refuse(say(because("settle-alike", why=why, line=row)) for row, why in alike.items())
    if options.remove_missing:
        names = dict.fromkeys(learner.name for learner in found.uncertain)
        _refuse(say(because("settle-namesake", why=because("roster-which-namesake", text=name))) for name in names)
    if not options.dry_run:
        register.merge(
            group,
            add=[*options.learners, *(entry.name for entry in new)],
            remove=gone if options.remove_missing else [],
            rename={learner: entry.name for entry, learner in same},
        )
