"""The unit on probability's place in the course."""

from cards.probability.exercises import drills
from cards.sette.engine.deck import Card, read_card
from cardschool.games import register
from cardschool.games.spec import Subject
from cardschool.words.language import N_

register(
    Subject(
        name="probability",
        title=N_("Probability"),
        card=Card,
        notation={Card: read_card},
        skills=tuple(drills.SKILLS),
        drill=drills.drill,
        exercises=tuple(drills.BUILDERS),
        widgets="widgets.probability",
    )
)
