"""The teacher's list of answers to a probability lesson's exercises."""

from cardschool import course
from cardschool.classes.class_question import Question
from cardschool.learning.worksheets import question_from
from cardschool.words.language import _
from widgets.classroom import exercise_for
from widgets.ui import markup
from widgets.worksheets.printed_pages import answer


def of_lesson(name: str) -> str:
    """Return a lesson's questions and answers as folded HTML."""
    if (page := course.page_named(name)) is None:
        raise ValueError(f"{name!r} is not a lesson")
    items = []
    for each in page.exercises:
        own = question_from(exercise_for(Question(each.game, "", source=each.source)))
        told = markup.paragraph(own.verdict.reasons, answer(own) + ".")
        items.append(f"<li>{markup.paragraph([own.exercise.question])}{told}</li>")
    return markup.folded(_("Answers to this lesson’s exercises"), f'<ol class="cs-answer-list">{"".join(items)}</ol>')
