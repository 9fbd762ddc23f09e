"""Euchre's place in the course."""

from cards.euchre import Bid, Card, View, features, habits
from cards.euchre.analysis.questions import QUESTIONS
from cards.euchre.analysis.transcript import Transcript
from cards.euchre.engine.deck import read_card
from cards.euchre.engine.moves import read_move
from cards.euchre.exercises import drills, focuses, gists
from cards.euchre.setup import LENGTHS, Setup
from cardschool.games import register
from cardschool.games.spec import GameSpec

_EXERCISES = """
    call_by_the_score choose_the_discard count_the_hand count_the_hidden_cards count_the_trumps doubt_the_rule
    find_the_bosses find_the_bowers find_the_partner find_the_upcard keep_the_score make_the_call put_in_order
    rank_a_suit score_the_deal spot_the_mistake use_the_method use_the_rule what_may_you_say which_card_wins
    which_may_you_play which_suit who_deals_next who_gets_the_first_card who_holds who_leads_first who_leads_next
    who_takes_the_upcard make_the_pack who_cuts read_the_score_cards spot_the_renege spot_the_misdeal
"""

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
        exercises=tuple(_EXERCISES.split()),
        widgets="widgets.euchre",
        parts=habits.PARTS,
        part_of=habits.part_of,
        ringed="calling",
        habits=habits.HABITS,
        habit_of=habits.habit_of,
        focuses={name: each.skills for name, each in focuses.FOCUSES.items()},
        gist=gists.gist,
        house_rules=features.HOUSE_RULES,
        daily_hand=features.DAILY_HAND,
        sprint=features.SPRINT,
        decision_links=features.DECISION_LINKS,
        teacher_questions=QUESTIONS,
        board_links=features.BOARD_LINKS,
        ask_partner=features.ASK_PARTNER,
        suggestions=features.SUGGESTIONS,
        class_formats={
            **{f"euchre-{target}": (Setup(target=target), False) for target in (5, 10)},
            **{f"duplicate-{length}": (Setup(length=length), True) for length in LENGTHS},
        },
    )
)
