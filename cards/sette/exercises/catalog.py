"""Lists the exercises that a lesson on Sette e Mezzo can use. A new exercise is registered here, and nowhere else."""

from cards.exercise import LessonExercise, by_name
from cards.sette.exercises import decisions, odds
from cards.sette.exercises.rules import counting, real_cards, rounds, settling

EXERCISES = by_name(
    LessonExercise(counting.what_is_it_worth),
    LessonExercise(counting.count_the_pile),
    LessonExercise(counting.find_the_matta),
    LessonExercise(counting.what_is_the_matta),
    LessonExercise(counting.which_cards_are_safe),
    LessonExercise(counting.name_the_pile),
    LessonExercise(rounds.who_deals_first),
    LessonExercise(rounds.who_plays_first),
    LessonExercise(rounds.is_it_shuffled),
    LessonExercise(rounds.what_may_you_do),
    LessonExercise(rounds.what_will_show),
    LessonExercise(settling.settle_the_pile),
    LessonExercise(settling.who_takes_the_bank),
    LessonExercise(decisions.draw_or_stand),
    LessonExercise(decisions.make_the_bet),
    LessonExercise(decisions.make_the_move),
    LessonExercise(decisions.play_the_dealer),
    LessonExercise(odds.count_the_outs),
    LessonExercise(odds.predict_the_bust),
    LessonExercise(real_cards.make_the_pack),
    LessonExercise(real_cards.count_real_cards),
    LessonExercise(real_cards.share_the_counters),
    LessonExercise(real_cards.set_the_bets),
    LessonExercise(real_cards.pay_the_pile),
)
