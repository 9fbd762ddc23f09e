"""Dare, a third game that lives in the tests. It is added by these files, and by naming this module as a game.

Two people each get a hidden number from 1 to 6. In turn, each holds or dares. The higher number wins 1, and 1 more for
each dare. A game is three deals.
"""

from cardschool.games import register
from cardschool.games.spec import GameSpec
from tests.dare import rules

WORDS = {
    "dare-ask": "You have {number}. Hold or dare?",
    "dare-odds": "Your number is the higher {chance:percent} of the time.",
    "dare-won": "That deal: {count:signed}.",
    "dare-total": "You finish on {count:signed}.",
    "dare-costliest": "Your costliest choice was {move}.",
    "dare-lobby": "Three deals of Dare.",
    "dare-sixes": "Sixes: {count}, and {in_all} in all.",
    "dare-record": "You have won {won} of {count}. Sixes: {feats}.",
    "skill-daring": "Daring",
}

register(
    GameSpec(
        name="dare",
        title="Dare",
        setup=rules.Setup,
        transcript=rules.Transcript,
        view=rules.View,
        card=int,
        notation={},
        skills=("daring",),
        drill=lambda skill, level, idea, seed: rules.hold_or_dare(seed=seed),
        exercises=("hold_or_dare",),
        words=(WORDS,),
        widgets="tests.dare.table",
    )
)
