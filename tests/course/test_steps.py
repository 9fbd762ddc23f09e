import nbformat
import pytest
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as prose

from cardschool import course
from cardschool.course import steps


def spans(*cells):
    return [(each.first, each.table, each.last) for each in steps.of(cells)]


def slide(kind):
    return {"slideshow": {"slide_type": kind}}


def test_prose_goes_with_the_next_table_and_the_closing_words_with_the_last():
    cells = (
        prose("# T"),
        code("import a"),
        code("a.b()"),
        code("x = 1\na.b(x)"),
        prose("P"),
        code("a.end()"),
        prose("On"),
    )
    assert spans(*cells) == [(0, 2, 2), (3, 3, 3), (4, 5, 6)]


def test_a_slide_starts_a_step_and_a_fragment_stays():
    cells = (
        prose("A"),
        prose("B", metadata=slide("slide")),
        code("a()"),
        prose("C", metadata=slide("fragment")),
        code("b()"),
    )
    assert spans(*cells) == [(0, None, 0), (1, 2, 3), (4, 4, 4)]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [((), []), ((prose("A"), code("")), [(0, None, 1)]), ((code("a("), code("%time b")), [(0, 0, 0), (1, 1, 1)])],
)
def test_odd_notebooks_have_steps_too(cells, expected):
    assert spans(*cells) == expected


@pytest.mark.parametrize("page", course.lessons(), ids=lambda page: page.name)
def test_a_lesson_has_the_same_steps_in_italian_and_ends_with_what_was_learned_and_one_button(page):
    path = page.path
    english, italian = (nbformat.read(course.notebooks() / each, 4).cells for each in (path, "it" + path[2:]))
    assert spans(*english) == spans(*italian)
    ending = "\n".join(cell.source for cell in english[steps.of(english)[-1].first :])
    summary = f"{page.folder}.cheat_card()\n" if page.is_quick_start else "## What you learned\n- "
    assert ending.startswith(summary) and ending.count("**[") == 1
