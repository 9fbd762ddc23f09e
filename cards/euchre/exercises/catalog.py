"""Lists the exercises that a lesson on Euchre can use. A new exercise is registered here, and nowhere else."""

from functools import partial

from cards.euchre.exercises import conventions, method, strategy, tracking
from cards.euchre.exercises.rules import bowers, calling, dealing, real_cards, scoring, tricks
from cards.exercise import LessonExercise, by_name

EXERCISES = by_name(
    LessonExercise(dealing.find_the_partner),
    LessonExercise(dealing.find_the_upcard),
    LessonExercise(dealing.who_gets_the_first_card),
    LessonExercise(dealing.who_deals_next),
    LessonExercise(dealing.count_the_hidden_cards),
    LessonExercise(calling.what_may_you_say),
    LessonExercise(calling.who_takes_the_upcard),
    LessonExercise(calling.make_the_call, calling.another_call),
    LessonExercise(calling.choose_the_discard, calling.another_discard),
    LessonExercise(bowers.rank_a_suit),
    LessonExercise(bowers.find_the_bowers),
    LessonExercise(bowers.put_in_order),
    LessonExercise(bowers.which_suit),
    LessonExercise(tricks.which_may_you_play),
    LessonExercise(tricks.which_card_wins),
    LessonExercise(tricks.who_leads_first),
    LessonExercise(tricks.who_leads_next),
    LessonExercise(scoring.score_the_deal),
    LessonExercise(real_cards.make_the_pack),
    LessonExercise(real_cards.who_cuts),
    LessonExercise(real_cards.read_the_score_cards),
    LessonExercise(real_cards.spot_the_renege),
    LessonExercise(real_cards.spot_the_misdeal),
    LessonExercise(strategy.use_the_rule, partial(strategy.another, True)),
    LessonExercise(strategy.doubt_the_rule, partial(strategy.another, False)),
    LessonExercise(method.count_the_hand),
    LessonExercise(method.use_the_method, method.another),
    LessonExercise(method.call_by_the_score, method.another_score),
    LessonExercise(tracking.count_the_trumps),
    LessonExercise(tracking.find_the_bosses),
    LessonExercise(tracking.who_holds),
    LessonExercise(conventions.judge_the_convention, conventions.another),
)
SCRIPTED = ("keep_the_score", "spot_the_mistake")
"""The exercises that ask several questions in a row. Each has a script of its own among the widgets."""
