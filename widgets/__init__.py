"""Everything that a learner sees and touches, built with ipywidgets.

Lessons import one subject, as in `from widgets import euchre`, and each game draws itself through the interface in
`presenter`. Start with `ui` for the panel and its scripts, `table` for the drawing, `lessons` for exercises and `games`
for whole games; most other modules are one page each.
"""

from cardschool.runtime import request
from cardschool.words import language

language.follow(lambda: request.current().language)
