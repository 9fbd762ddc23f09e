"""The page that previews a roster before anything is saved. The roster itself travels in the form."""

import asyncio
import base64
import re
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import Literal

from tornado.web import HTTPError

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool.classes.names import MOST_LEARNERS, tidy
from cardschool.classes.register import Learner, Register, SchoolClass
from cardschool.rosters import merging, roster, sheets
from cardschool.rosters.name_columns import SEARCHED
from cardschool.rosters.parsed_roster import Choices, Entry, Reading
from cardschool.rosters.workbook_reader import column_number
from cardschool.server.teacher.base_page import TeachersPage, fault_of

_LAYOUT = ("encoding", "sheet", "hidden", "heading", "first", "middle", "second", "section", "repeats")
"""The form's fields that say how the roster is to be read."""
_COLUMNS = ("first", "middle", "second")
_REPEATS: dict[str, Literal["same", "different"]] = {"same": "same", "different": "different"}
_HIDDEN: dict[str, Literal["keep", "skip"]] = {"keep": "keep", "skip": "skip"}
"""The answers that the form may give about repeated names and about hidden rows."""
_NEW = "new"
"""The answer that a similar name belongs to a new student. Any other answer is the id of a student in the class."""


class Roster(TeachersPage):
    """Reads an uploaded or pasted roster, lets the teacher correct it, and merges it into the class."""

    source: bytes | str = ""
    """The roster: an uploaded file's bytes, or the text that was pasted."""

    def get(self) -> None:
        self.back("/learners")

    async def post(self) -> None:
        self.layout = {name: self.get_argument(name, "") for name in _LAYOUT}
        self._take_chosen_columns()
        # The form's row numbers mean something only while the layout is the one that the teacher was shown.
        self.is_as_shown = self.get_argument("shown", None) == self._layout_key()
        try:
            self._take_source()
            found, fault = await self._read()
            if not found.entries:
                raise Refusal(because("roster-is-empty"))
        except Refusal as refusal:
            pasted = self.source if isinstance(self.source, str) else ""
            return self.show("learners.html", HTTPStatus.BAD_REQUEST, fault=fault_of(refusal), pasted=pasted, typed={})
        students = [replace(entry, name=tidy(self._typed(entry) or entry.name)) for entry in found.pupils]
        notice = None
        try:
            roster.names_in(students)
            if self.get_argument("action", "") == "save" and not fault:
                notice = await self._save(found, students)
                if not notice:
                    return self.back("/learners?saved")
        except Refusal as refusal:
            fault = fault_of(refusal)
        return await self._preview(found, students[:MOST_LEARNERS], fault, notice)

    def _take_chosen_columns(self) -> None:
        """Set the three column menus from an answer such as "A,B,C" or "A,C"."""
        numbers = [str(column_number(each)) for each in re.findall("[A-Z]{1,2}", self.get_argument("columns", ""))]
        if len(numbers) > 1:
            self.layout.update(first=numbers[0], middle=numbers[1] if numbers[2:] else "", second=numbers[-1])

    def _layout_key(self) -> str:
        return "/".join(self.layout.values())

    def _take_source(self) -> None:
        """Set `source` from an uploaded file, from pasted text, or from the copy that the preview carried."""
        self.source = self.get_argument("names", "", strip=False)
        files = [each.body for each in self.request.files.get("roster", ()) if each.filename]
        if files and self.source.strip():
            raise Refusal(because("roster-given-twice"))
        if files:
            self.source = files[0]
        elif carried := self.get_argument("content", ""):
            try:
                content = base64.urlsafe_b64decode(carried)
                self.source = content.decode() if self.get_argument("pasted", "") else content
            except ValueError:
                raise HTTPError(HTTPStatus.BAD_REQUEST) from None

    def _numbers(self, name: str) -> set[int]:
        """Return the row numbers in a field. They belong to the reading that was shown, so a new layout has none."""
        if not self.is_as_shown:
            return set()
        return set(map(int, re.findall("[0-9]{1,4}", " ".join(self.get_arguments(name)))))

    def _typed(self, entry: Entry) -> str | None:
        """Return the name in an entry's box on the preview, or None if the teacher has not been shown that entry."""
        return self.get_argument(f"name-{entry.row}", None) if self.is_as_shown else None

    async def _read(self) -> tuple[Reading, str]:
        """Read the roster with the form's choices, and return the reading with any fault to show.

        If the chosen layout does not fit, the fault says so, and the roster is read with the layout that is detected.
        """
        fields = [name[5:] for name in self.request.arguments if re.fullmatch("name-[0-9]{1,4}", name)]
        emptied = {int(row) for row in fields if self.is_as_shown and not tidy(self.get_argument(f"name-{row}"))}
        leave, take = self._numbers("leave") | emptied, self._numbers("take")
        figures = {name: int(text) for name, text in self.layout.items() if re.fullmatch("[0-9]{1,4}", text)}
        self.choices = Choices(
            self.layout["sheet"] or None,
            figures.get("heading"),
            tuple(dict.fromkeys(figures[name] for name in _COLUMNS if name in figures)),
            self.layout["section"] or None,
            _REPEATS.get(self.layout["repeats"]),
            (self._numbers("keep") | take) - leave,
            (self._numbers("skip") - take) | leave,
            self.layout["encoding"] or None,
            _HIDDEN.get(self.layout["hidden"]),
        )
        try:
            return await asyncio.to_thread(roster.reading, self.source, self.choices), ""
        except Refusal as refusal:
            usual = Choices(keep=set(), skip=set())
            if self.choices == usual:
                raise
            fault = fault_of(refusal)
            self.choices = usual
            self.is_as_shown = False
        self.layout = dict.fromkeys(_LAYOUT, "")
        return await asyncio.to_thread(roster.reading, self.source), fault

    async def _save(self, found: Reading, students: list[Entry]) -> Reason | None:
        """Merge the students into the class, or return the reason not to yet.

        No name is saved that the teacher has not seen.
        """
        if any(doubt.answers for doubt in found.doubts):
            return because("roster-choose-first")
        if any(self._typed(entry) is None for entry in students):
            return because("roster-look-again")
        edited = {entry.row for entry, read in zip(students, found.pupils, strict=True) if entry.name != read.name}
        return await self.classroom.change(partial(_apply, students, edited, self._answers(), self._removals()))

    def _answers(self) -> dict[int, str]:
        """Return the teacher's answers about similar names, by row."""
        fields = [name for name in self.request.arguments if self.is_as_shown and re.fullmatch("is-[0-9]{1,4}", name)]
        return {int(name[3:]): self.get_argument(name) for name in fields}

    def _removals(self) -> set[str]:
        """Return the ids of the students that the teacher has chosen to remove."""
        return set(self.get_arguments("remove") if self.is_as_shown else ())

    async def _preview(self, found: Reading, students: list[Entry], fault: str, notice: Reason | None) -> None:
        merge = await asyncio.to_thread(merging.merge, self.group.learners, students)
        content = self.source.encode() if isinstance(self.source, str) else self.source
        used = sorted({n for row in found.rows for n, text in enumerate(row) if text} | {*found.columns})
        self.show(
            "roster.html",
            HTTPStatus.BAD_REQUEST if fault else HTTPStatus.OK,
            fault=fault,
            notice=notice,
            content=base64.urlsafe_b64encode(content).decode(),
            pasted=isinstance(self.source, str),
            found=found,
            students=students if len(students) == len(found.pupils) else [],
            choices=self.choices,
            layout=self.layout,
            shown=self._layout_key(),
            columns={n: f"{sheets.letters(n)} ({found.title(n) or '…'})" for n in used},
            headings={
                n: " · ".join(filter(None, row))[:40] for n, row in enumerate(found.rows[:SEARCHED], 1) if any(row)
            },
            merge=merge,
            staying={entry.row: learner for entry, learner in merge.staying},
            alike={entry.row: learner for entry, learner in merge.alike},
            missing=_missing(merge, self.group),
            answers=self._answers(),
            removals=self._removals(),
        )


def _missing(merge: merging.Merge, group: SchoolClass) -> list[Learner]:
    """Return the students who are not on the new roster.

    Where that is one of several with the same name, all of them are returned, for the teacher to choose.
    """
    unsure = {merging.spelling(learner.name) for learner in merge.uncertain}
    return [each for each in group.learners if each in merge.gone or merging.spelling(each.name) in unsure]


def _apply(
    students: list[Entry],
    edited: set[int],
    answers: dict[int, str],
    removals: set[str],
    register: Register,
    group: SchoolClass,
) -> Reason | None:
    """Merge a roster into the class as it is now, so that a second tap finds nothing left to do.

    If a question about a similar name is still unanswered, change nothing and return the reason.
    """
    merge = merging.merge(group.learners, students)
    if any(answers.get(entry.row) not in (_NEW, learner.id) for entry, learner in merge.alike):
        return because("roster-answer-first")
    others = [entry for entry, _ in merge.alike if answers[entry.row] == _NEW]
    renamed = {learner: entry.name for entry, learner in merge.alike if entry not in others}
    register.merge(
        group,
        add=[entry.name for entry in students if entry in merge.new or entry in others],
        remove=[learner for learner in _missing(merge, group) if learner.id in removals],
        rename=renamed | {learner: entry.name for entry, learner in merge.staying if entry.row in edited},
    )
    return None


ROUTES = [("teacher/roster", Roster)]
