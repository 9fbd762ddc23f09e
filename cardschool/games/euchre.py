"""Euchre's place in the course."""

from cards.euchre import Bid, Card, View, features, habits
from cards.euchre.analysis.questions import QUESTIONS
from cards.euchre.analysis.transcript import Transcript
from cards.euchre.engine.deck import read_card
from cards.euchre.engine.moves import read_move
from cards.euchre.exercises import catalog, drills, focuses, gists, own_question
from cards.euchre.puzzles.puzzle import THEMES
from cards.euchre.setup import LENGTHS, Setup
from cardschool.games import register
from cardschool.games.spec import GameSpec

register(
    GameSpec(
        name="euchre",
        title="Euchre",
        setup=Setup,
        transcript=Transcript,
        view=View,
        card=Card,
        notation={Card: read_card, Bid: read_move},
        skills=tuple(drills.SKILLS),
        drill=drills.drill,
        exercises=(*catalog.EXERCISES, *catalog.SCRIPTED, own_question.ask.__name__),
        widgets="widgets.euchre",
        parts=habits.PARTS,
        part_of=habits.part_of,
        ringed="calling",
        habits=habits.HABITS,
        habit_of=habits.habit_of,
        focuses={name: each.skills for name, each in focuses.FOCUSES.items()},
        puzzle_themes=THEMES,
        gist=gists.gist,
        house_rules=features.HOUSE_RULES,
        daily_hand=features.DAILY_HAND,
        sprint=features.SPRINT,
        decision_links=features.DECISION_LINKS,
        teacher_questions=QUESTIONS,
        board_links=features.BOARD_LINKS,
        ask_partner=features.ASK_PARTNER,
        watching=features.WATCHING,
        table_reading=features.TABLE_READING,
        suggestions=features.SUGGESTIONS,
        class_formats={
            **{f"euchre-{target}": (Setup(target=target), False) for target in (5, 10)},
            **{f"duplicate-{length}": (Setup(length=length), True) for length in LENGTHS},
        },
    )
)
