"""Everything that a learner sees and touches, built with ipywidgets.

Lessons import one subject, as in `from widgets import euchre`, and each game draws itself through the interface in
`presenter`. Start with `ui` for the panel and its scripts, `table` for the drawing, `lessons` for exercises and `games`
for whole games; most other modules are one page each.
"""

from cardschool.words import language


def _language_of_the_page() -> str:
    from cardschool.runtime import request

    return request.current().language


language.follow(_language_of_the_page)
