"""Claims that any two moves may be told with: equality, the score, figures, the method and the rules of thumb."""

from cards import euchre
from cards.euchre.engine.moves import PASS
from cards.grades import LEAST_LOSS, Grade, grade_of
from tests.euchre.claims.bids import euchre_scores_two, marches
from tests.euchre.claims.claim import Doubt, FalseClaim, checks, need
from tests.euchre.claims.known import OPPONENTS
from tests.euchre.test_method import check_call, check_card

SLIGHT = LEAST_LOSS[Grade.INACCURACY]
EXACT = 1e-6


def stands_for_the_move(c, move):
    """It is the move in question, or a card that touches it."""
    return move == c.option.move or (
        isinstance(move, euchre.Card) and move in c.case.options and c.known.touch(move, c.option.move)
    )


def two_options(c):
    need(c.move != c.other and {c.move, c.other} <= c.case.options.keys(), "those are not two legal moves")
    need(stands_for_the_move(c, c.move) or stands_for_the_move(c, c.other), "neither is the move in question")
    return c.case.options[c.move], c.case.options[c.other]


def costs(c, stated, move):
    best = c.case.advice.best
    need(abs(stated - c.case.options[move].loss) < EXACT, f"{move} is graded by another loss")
    c.mean_is(stated, c.gaps(best, move, c.value), best, move)


@checks("only-card")
def only_card(c):
    need(c.view.legal_moves() == (c.card,), "there are others")


@checks("touching-cards", "touches-a-good-card", "twin-does-as-well")
def touching_cards(c):
    need(c.card == c.option.move != c.best and c.best in c.case.options, "those are not this card and another")
    need(c.known.touch(c.card, c.best), "a card comes between them")
    need(abs(c.option.loss - c.case.options[c.best].loss) < EXACT, "they are graded apart")
    need(c.kind == "touching-cards" or not grade_of(c.option).is_fault, "it is no good choice")


@checks("same-result")
def same_result(c):
    one, other = two_options(c)
    need(abs(one.points - other.points) < EXACT, "their points differ")
    differ = c.gaps(c.move, c.other, lambda line: line.points) != 0
    c.near(0, differ.mean(), c.case.tried(c.move, c.other))


@checks("same-chance")
def same_chance(c):
    one, other = two_options(c)
    need(c.case.decision.score is not None, "there is no score")
    need(abs(one.win_chance - other.win_chance) < 0.005, "their chances differ")
    c.mean_is(0, c.gaps(c.move, c.other, c.value), c.move, c.other)


@checks("too-close", "nearly-as-good", "no-clear-loss")
def close(c):
    one, other = two_options(c)
    need(not grade_of(one).is_fault and not grade_of(other).is_fault, "one of them is graded a fault")
    need(c.kind == "too-close" or one.loss >= other.loss, "it is the better")
    gaps = c.gaps(c.move, c.other, c.value)
    if abs(gaps.mean()) > SLIGHT + c.margin(gaps, c.move, c.other):
        raise Doubt(f"they are {abs(gaps.mean()):.2f} apart in a fresh sample")


@checks("dearer-than", "dearer-still")
def dearer_than(c):
    one, other = two_options(c)
    need(one.loss > other.loss and one.reasons[0].kind == other.reasons[0].kind, "it is not the same fault, and dearer")
    c.exceeds(c.other, c.move, c.value)


@checks("barely-dearer")
def barely_dearer(c):
    other = c.case.options[c.other]
    need(0 < c.option.loss - other.loss < 0.01 and grade_of(c.option) != grade_of(other), "it is not just over a line")


def needs(c, ours):
    score, side = c.case.decision.score, c.view.seat % 2
    need(score is not None, "there is no score")
    return c.case.decision.target - score[side if ours else 1 - side]


@checks("no-need-to-go-alone")
def no_need_to_go_alone(c):
    need(c.count == needs(c, ours=True) <= 2, f"you need {needs(c, ours=True)}")
    need(c.view.trump is None and not c.case.advice.best.alone, "the best move is no plain bid")


@checks("blocks-a-loner")
def blocks_a_loner(c):
    need(2 < c.count == needs(c, ours=False) <= c.view.rules.lone_march_points, f"they need {needs(c, ours=False)}")
    need(c.worse == PASS, "the pass is not the worse")
    euchre_scores_two(c, c.better)
    c.happens(lambda bad, good: bad.maker in OPPONENTS and bad.alone and -bad.points >= c.count)


@checks("nothing-to-lose")
def nothing_to_lose(c):
    need(needs(c, ours=False) == 1, f"they need {needs(c, ours=False)}")
    need(c.worse == PASS, "the pass is not the worse")


@checks("euchre-loses-the-game")
def euchre_loses_the_game(c):
    need(c.count == needs(c, ours=False) <= 2, f"they need {needs(c, ours=False)}")
    need(c.better == PASS, "the pass is not the better")
    c.exceeds(c.worse, c.better, lambda line: -line.points >= c.count)


@checks("only-a-loner-wins")
def only_a_loner_wins(c):
    need(c.count == needs(c, ours=True) and c.better.alone, f"you need {needs(c, ours=True)}")
    need(2 < c.count <= c.view.rules.lone_march_points, "a loner is not what it takes")
    need(not any(line.points >= c.count for line in c.sample[c.worse]), f"{c.worse} can win the game too")


@checks("keeps-game-alive", "goes-for-game")
def ends_the_game(c):
    ours = c.kind == "goes-for-game"
    need(c.count == needs(c, ours), f"the need is {needs(c, ours)}")
    need(c.other == c.worse, "it does not speak of the worse move")
    moves = (c.better, c.worse) if ours else (c.worse, c.better)
    c.exceeds(*moves, lambda line: (line.points if ours else -line.points) >= c.count)


@checks("score-changes-it")
def score_changes_it(c):
    one, other = c.case.options[c.better], c.case.options[c.other]
    need(c.case.decision.score is not None and c.other == c.worse, "there is no score, or that is not the worse move")
    need(one.win_chance > other.win_chance and one.points < other.points, "the options' own figures disagree")
    c.exceeds(c.better, c.other, c.value)
    c.exceeds(c.other, c.better, lambda line: line.points)


@checks("deals-apart", "wins-are-bigger")
def deals_apart(c):
    two_options(c)
    gaps, tried = c.gaps(c.move, c.other, c.value), c.case.tried(c.move, c.other)
    c.near(c.more, (gaps > 0).mean(), tried)
    c.near(c.less, (gaps < 0).mean(), tried)
    if c.kind == "deals-apart":
        need(round(100 * c.more) > round(100 * c.less), "the figures argue against the advice")
    else:
        need(c.more <= c.less, "it wins more often too")
        c.exceeds(c.move, c.other, c.value)


@checks("left-is-trump", "left-is-not-its-suit")
def left_is_trump(c):
    if c.kind == "left-is-not-its-suit":
        need(c.card in c.known.hand and c.card.suit == c.suit, "you hold no such jack")
    need(c.known.is_trump(c.card) and c.card.suit != c.known.trump, "it is not the left bower")


@checks("pass-odds")
def pass_odds(c):
    need(c.option.move == PASS, "the move is no pass")
    c.near(c.scoring, c.frequency(PASS, lambda line: line.points > 0), c.case.tried(PASS))


@checks("making-odds", "defending-odds")
def odds(c):
    making, tried = c.kind == "making-odds", c.case.tried(c.option.move)
    move = c.option.move
    need(move != PASS, "the move is a pass")
    need(making == (c.view.trump is None or c.known.maker not in OPPONENTS), "you are on the other side")
    c.near(c.euchred, c.frequency(move, lambda line: (line.ours < 3) == making), tried)
    c.near(c.march, c.frequency(move, marches if making else lambda line: not line.ours), tried)


@checks("method-calls", "method-passes", "method-goes-alone", "method-is-stuck", "method-waits", "method-rule")
def method(c):
    try:
        (check_card if c.view.trump else check_call)(c.view, euchre.taught(c.view), c)
    except (AssertionError, KeyError) as error:
        raise FalseClaim("the printed page says otherwise") from error


@checks("method-fails")
def method_fails(c):
    need(c.move == c.option.move == euchre.taught(c.view), f"the method chooses {euchre.taught(c.view)}")
    need(grade_of(c.option).is_fault, "it is no fault")
