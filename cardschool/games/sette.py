"""Sette e Mezzo's place in the course."""

from cards.sette import Card, Move, View, features, habits
from cards.sette.analysis.questions import QUESTIONS
from cards.sette.analysis.transcript import Transcript
from cards.sette.engine.deck import read_card
from cards.sette.engine.moves import read_move
from cards.sette.exercises import catalog, drills, gists, own_question
from cards.sette.setup import Setup
from cardschool.games import register
from cardschool.games.spec import GameSpec

register(
    GameSpec(
        name="sette",
        title="Sette e Mezzo",
        setup=Setup,
        transcript=Transcript,
        view=View,
        card=Card,
        notation={Card: read_card, Move: read_move},
        skills=tuple(drills.SKILLS),
        drill=drills.drill,
        exercises=(*catalog.EXERCISES, own_question.ask.__name__),
        widgets="widgets.sette",
        parts=habits.PARTS,
        part_of=habits.part_of,
        in_bets=True,
        habits=habits.HABITS,
        habit_of=habits.habit_of,
        gist=gists.gist,
        read_link_argument=features.read_link_argument,
        house_rules=features.HOUSE_RULES,
        daily_hand=features.DAILY_HAND,
        sprint=features.SPRINT,
        decision_links=features.DECISION_LINKS,
        teacher_questions=QUESTIONS,
        board_links=features.BOARD_LINKS,
        last_call=features.LAST_CALL,
        watching=features.WATCHING,
        changing_seats=features.CHANGING_SEATS,
        class_formats={f"sette-{people}": (Setup(people=people), False) for people in (4, 6)},
    )
)
