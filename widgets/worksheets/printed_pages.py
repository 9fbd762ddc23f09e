"""Worksheets and their key, as HTML to print. `looks/worksheet.css` divides it into pages."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import NamedTuple

from cards.exercise import Answering, Exercise
from cards.reasons import Reason, because
from cardschool.learning.worksheets import Question, letter
from cardschool.words import PHRASES, label, names, say
from cardschool.words.language import _
from widgets.lessons import feedback
from widgets.presenter import Presenter
from widgets.table.scene import Scene
from widgets.table.svg import Drawing
from widgets.ui import markup


class PrintedSheet(NamedTuple):
    """One student's worksheet."""

    number: int
    """Which of the different sheets this is, from 0. It is printed as a letter."""
    name: str
    """The student's name, if it is known."""
    places: Sequence[int]
    """The places of its questions in the pool."""


@dataclass(frozen=True)
class Paper:
    """A whole print job: every sheet, and the answer key."""

    presenter: Presenter
    title: str
    pool: Sequence[Question]
    sheets: Sequence[PrintedSheet]
    different: bool
    _drawing: Drawing = field(default_factory=lambda: Drawing(on_paper=True))

    def html(self) -> str:
        asked = [self._asked(each.exercise) for each in self.pool]
        sheets = "".join(self._sheet(sheet, asked) for sheet in self.sheets)
        whole = sheets + self._key() + self._drawing.definitions()
        return f'<div class="cs-paper">{whole}</div>'

    def _sheet(self, sheet: PrintedSheet, asked: Sequence[str]) -> str:
        """Return one sheet's HTML. It is a table because a browser repeats a table's head on every page."""
        number, name, places = sheet
        title = f"{self.title} · " + _("Sheet {letter}").format(letter=letter(number)) if self.different else self.title
        cells = [
            f'<td class="cs-question">{self._number(place)}<p><b>{own}.</b> {asked[place]}</td>'
            for own, place in enumerate(places, 1)
        ]
        rows = "".join(f"<tr>{''.join(cells[n : n + 2])}</tr>" for n in range(0, len(cells), 2))
        lines = ((_("Name"), name), (_("Date"), ""))
        blanks = "".join(f"<span>{escape(what)}</span><bdi>{escape(given)}</bdi>" for what, given in lines)
        head = f'<thead><tr><td colspan="2"><h2>{escape(title)}</h2><p class="cs-name">{blanks}</p></td></tr></thead>'
        return f'<section class="cs-pupil"><table role="presentation">{head}<tbody>{rows}</tbody></table></section>'

    def _number(self, place: int) -> str:
        return f'<small class="cs-in-key">#{place + 1}</small>' if self.different else ""

    def _asked(self, exercise: Exercise) -> str:
        scene, ordering = self.presenter.scene(exercise.position), exercise.answering is Answering.ORDER
        how = {
            Answering.ONE: _("Check one answer."),
            Answering.ALL: _("Check all that apply."),
            Answering.ORDER: _("Number them in order, starting with 1."),
            Answering.TYPED: _("Show your work."),
        }[exercise.answering]
        choices = "".join(f"<li>{markup.text(label(each))}</li>" for each in _as_they_lie(exercise.choices, scene))
        line = ""
        if exercise.answering is Answering.TYPED:
            choices, line = "", '<p class="cs-working"></p>'
        elif exercise.groups:
            how = choices = ""
        return (
            f"{markup.sentences([on_paper(exercise.question)])} <i>{escape(how)}</i></p>{self._drawing.scene(scene)}"
            f'<ul class="cs-choices{" order" if ordering else ""}">{choices}</ul>{line}'
        )

    def _key(self) -> str:
        used = sorted({place for sheet in self.sheets for place in sheet.places})
        title, reasons = _("Answer key"), "".join(map(self._explained, used))
        grid = f'<div class="cs-marking">{"".join(self._marking())}</div>' if self.different else ""
        guide = _("The answers are explained below. To find one, use the small number printed next to the question.")
        heading = f"<h3>{escape(guide)}</h3>" if self.different else ""
        why = heading + f'<ol class="cs-reasons">{reasons}</ol>'
        return f'<section class="cs-key"><h2>{escape(title)} · {escape(self.title)}</h2>{grid}{why}</section>'

    def _marking(self) -> Iterator[str]:
        for number, name, places in self.sheets:
            whose = " · ".join(filter(None, (_("Sheet {letter}").format(letter=letter(number)), name)))
            answers = "".join(f"<li>{markup.text(answer(self.pool[at]))} {self._number(at)}</li>" for at in places)
            yield f"<div><h3>{escape(whose)}</h3><ol>{answers}</ol></div>"

    def _explained(self, place: int) -> str:
        exercise, accepted, verdict = self.pool[place]
        reasons, called = list(verdict.reasons), self.presenter.called(exercise.position)
        if verdict.advice:
            reasons = feedback.with_player_names(verdict.advice.option(accepted[0][0]).idea, called)
        number = f"#{place + 1}" if self.different else f"{place + 1}."
        return (
            f"<li><p><b>{number}</b> {markup.sentences([on_paper(exercise.question)])}</p>"
            f"<p><strong>{markup.text(answer(self.pool[place]))}</strong></p>{markup.paragraph(reasons)}</li>"
        )


def answer(question: Question) -> str:
    """Return a question's accepted answers, in words."""
    if question.exercise.answering is Answering.ONE:
        return names.either(tuple(label(each) for (each,) in question.accepted))
    if question.exercise.groups and question.exercise.answering is Answering.ALL:
        return say(because("cards-marked", count=len(question.accepted[0]))) + ": " + names.name(question.accepted[0])
    each = tuple(map(label, question.accepted[0]))
    return " › ".join(each) if question.exercise.answering is Answering.ORDER else names.name(each)


def on_paper(reason: Reason) -> Reason:
    """Reword a question that speaks of tapping, if there is a sentence under `paper-` and its key."""
    facts = {name: on_paper(fact) if isinstance(fact, Reason) else fact for name, fact in reason.facts.items()}
    paper_key = f"paper-{reason.kind}"
    return Reason(paper_key if paper_key in PHRASES else reason.kind, facts)


def _as_they_lie(choices: Sequence[Hashable], scene: Scene) -> list[Hashable]:
    places = {sprite.key: number for number, sprite in enumerate(scene.sprites)}
    return sorted(choices, key=lambda choice: places.get(choice, len(places)))
