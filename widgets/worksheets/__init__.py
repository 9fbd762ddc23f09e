"""The page on which a teacher makes worksheets.

Start with `maker`, the page's panel. `printed_pages.py` turns the questions into HTML to print.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from html import escape
from typing import Any

from cards.reasons import Reason, because
from cardschool.games import SUBJECTS
from cardschool.learning import worksheets
from cardschool.learning.worksheets import Pool, Question
from cardschool.progress.summary import TOP_LEVEL
from cardschool.runtime import Pending, request
from cardschool.words import say, skill_name
from cardschool.words.language import _, ngettext
from widgets.lessons import cells
from widgets.presenter import presenter_of
from widgets.ui import fields, markup, name_lists
from widgets.ui.panel import Panel
from widgets.ui.saved_place import SavedPlace
from widgets.ui.script import Ask, Script, start_in_background
from widgets.ui.setting_rows import Rows, Setting
from widgets.worksheets.printed_pages import Paper, PrintedSheet

OTHER, EARLIER, _CHANGED = because("other-questions"), because("earlier-questions"), "changed"
_COUNTS, _COPIES = (4, 6, 8, 12, 16, 20), (2, 4, 10, 20, 30, 40)
_MOST = {"level": TOP_LEVEL, "count": 30, "copies": 100, "edition": 9999}


@dataclass(frozen=True)
class _Options:
    """The teacher's choices, which fully determine the sheets. They are kept in the page's address and the record."""

    skill: str
    """Such as `euchre/bowers`."""
    level: int = 1
    count: int = 8
    each: int = 0
    copies: int = 4
    edition: int = 1

    def updated(self, given: Callable[[str], Any]) -> "_Options":
        """Return a copy with the values that `given` supplies by name. Invalid ones are ignored."""
        game, _slash, skill = str(given("skill")).partition("/")
        changes: dict[str, Any] = (
            {"skill": f"{game}/{skill}"} if game in SUBJECTS and skill in SUBJECTS[game].skills else {}
        )
        for name, most in (_MOST | {"each": 1}).items():
            with suppress(ValueError, TypeError):
                least = 0 if name == "each" else 1
                number = int(given(name))
                if least <= number <= most:
                    changes[name] = number
        return replace(self, **changes)


def maker() -> Panel:
    """Return the worksheet maker. The page's address may give `skill=GAME/SKILL` and `each=1`."""
    game = next(iter(SUBJECTS))
    return Panel(
        game, presenter_of(game).scene, lambda panel: _Maker(panel).script(), SavedPlace(cells.running(), False)
    )


class _Maker:
    def __init__(self, panel: Panel) -> None:
        self._panel, self._names, asked = panel, _student_names(), request.current().argument
        left = _Options(f"{panel.game}/{SUBJECTS[panel.game].skills[0]}").updated((panel.place.state or {}).get)
        self._options = (replace(left, each=0) if asked("skill") else left).updated(asked)
        unknown = asked("skill") not in ("", self._options.skill)
        self._notes = [because("no-such-worksheet", text=asked("skill")[:40])] if unknown else []
        self._pools: dict[tuple[str, int, int], Pool] = {}
        self._work: Pending[None] | None = None

    def script(self) -> Script[None]:
        panel, presenter = self._panel, presenter_of(self._panel.game)
        panel.show(presenter.idle())
        panel.prompt(because("worksheet-intro"))
        panel.settings.show(self._menu)
        while True:
            options = self._options
            game, _slash, skill = options.skill.partition("/")
            key = options.skill, options.level, options.edition
            pool = self._pools.setdefault(key, Pool(game, skill, options.level, options.edition))
            if self._work and self._work.done():
                self._work = self._work.result()
            if (questions := pool.enough_for(options.count, bool(options.each))) is None:
                self._work = self._work or start_in_background(pool.grow)
                self._show([], _progress(len(pool.questions), worksheets.size_for(options.count, bool(options.each))))
            else:
                self._finish(pool, questions)
            awaited = [self._work] if questions is None else []
            controls = [OTHER, EARLIER] if options.edition > 1 else [OTHER]
            pressed = yield Ask(controls=controls, wake=awaited)
            if pressed in (OTHER, EARLIER):
                self._change(edition=options.edition + (1 if pressed == OTHER else -1))

    def _finish(self, pool: Pool, questions: list[Question]) -> None:
        options, size = self._options, len(questions)
        people = self._names or dict.fromkeys(range(options.copies if options.each else 1), "")
        needed = max(people) + 1
        dealt = worksheets.deal(size, options.count, needed) if options.each else [tuple(range(size))] * needed
        sheets = [PrintedSheet(number, name, dealt[number]) for number, name in people.items()]
        level = _("Level {number}").format(number=options.level)
        edition = _("Set {number}").format(number=options.edition)
        title = f"{SUBJECTS[pool.game].called}: {say(skill_name(pool.skill))} · {level} · {edition}"
        paper = Paper(presenter_of(pool.game), title, questions, sheets, bool(options.each))
        notes = []
        if size < options.count:
            notes.append(because("worksheet-is-short", count=size))
        if any(question.exercise.level != options.level for question in questions):
            notes.append(because("worksheet-strays"))
        if options.each and 1 < size < 2 * options.count:
            notes.append(because("worksheets-overlap"))
        label = ngettext(
            "Print {count} sheet and the answer key", "Print {count} sheets and the answer key", len(people)
        )
        self._show(notes, fields.print_button(label.format(count=len(people))) + paper.html())

    def _show(self, notes: list[Reason], html: str) -> None:
        address = markup.address(**{name: str(value) for name, value in asdict(self._options).items()})
        self._panel.note([*self._notes, *notes])
        self._panel.aside(f'<div class="cs-worksheet">{address}{html}</div>')

    def _change(self, **changes: Any) -> None:
        self._options, self._notes = self._options.updated(changes.get), []
        self._panel.place.keep(asdict(self._options), now=True)

    def _pick(self, **changes: Any) -> None:
        self._change(**changes)
        self._panel.interrupt(_CHANGED)

    def _menu(self) -> Rows:
        def option(label: object, name: str, value: object) -> Setting:
            return Setting(str(label), partial(self._pick, **{name: value}), getattr(self._options, name) == value)

        own = SUBJECTS[self._options.skill.partition("/")[0]]
        games = [
            Setting(spec.called, partial(self._pick, skill=f"{name}/{spec.skills[0]}"), spec is own)
            for name, spec in SUBJECTS.items()
        ]
        sheets = [option(_("Same for everyone"), "each", 0), option(_("All different"), "each", 1)]
        copies = [(_("Number of versions"), [option(number, "copies", number) for number in _COPIES])]
        return [
            (_("Subject"), games),
            (_("Skill"), [option(say(skill_name(each)), "skill", f"{own.name}/{each}") for each in own.skills]),
            (_("Level"), [option(number, "level", number) for number in range(1, TOP_LEVEL + 1)]),
            (_("Questions per sheet"), [option(number, "count", number) for number in _COUNTS]),
            (_("Sheets"), sheets),
            *(copies if self._options.each and not self._names else []),
        ]


def _progress(done: int, count: int) -> str:
    told = _("Making the questions: {done} of {count}").format(done=done, count=count)
    return f'<div class="cs-making"><p>{escape(told)}</p>{markup.meter(done / count)}</div>'


def _student_names() -> dict[int, str]:
    """Return the students' names by the numbers of their sheets.

    A sheet goes by the student's own number in the class, which stays the same when others join or leave.
    """
    return {place - 1: name for place, name in name_lists.of_the_class().items()}
