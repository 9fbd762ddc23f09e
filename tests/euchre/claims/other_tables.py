"""Claims about how a move does at another kind of table. Each is put to advice that is told the table's style."""

from cards import euchre
from cards.grades import LEAST_LOSS, Grade, grade_of
from tests.euchre.claims.claim import checks, need

SLIGHT = LEAST_LOSS[Grade.INACCURACY]
NOISE = 0.12
"""How far the advisor's own figure for that table may be out: a few of its standard errors."""


def loss_among(c, move):
    asked = c.case.decision
    styles = {seat: c.players for seat in range(4) if seat != c.view.seat}
    option = euchre.advise(c.view, asked.score, asked.target, f"{asked.seed} again", styles=styles).option(move)
    return option.loss - 3 * option.loss_error


@checks("depends-on-the-dealer", "depends-on-the-table")
def it_depends(c):
    need(c.option.loss >= SLIGHT and not grade_of(c.option).is_fault, "its grade is the same everywhere")
    dealer_is_to_come = len(c.view.bids) < 3 and c.view.trump is None
    need(dealer_is_to_come or c.kind != "depends-on-the-dealer", "the dealer has had a turn")


@checks("good-at-some-tables")
def good_at_some_tables(c):
    need((c.move, c.best) == (c.option.move, c.case.advice.best), "those are not the move and the best")
    need(loss_among(c, c.move) < SLIGHT + NOISE, "it is a mistake there too")


@checks("other-is-good-at-some-tables")
def other_is_good_at_some_tables(c):
    need(not grade_of(c.case.options[c.other]).is_fault, "the other move is graded a fault")
    need(loss_among(c, c.other) < SLIGHT + NOISE, "it is a mistake there too")


@checks("graded-at-another-table")
def graded_at_another_table(c):
    need(c.move == c.option.move and c.option.graded_loss < c.option.loss, "it does no better there")
    need(loss_among(c, c.move) < 1.3 * c.option.graded_loss + NOISE, "it loses much more there than its grade says")


@checks("a-little-better")
def a_little_better(c):
    need((c.move, c.best) == (c.option.move, c.case.advice.best), "those are not the move and the best")
    need(0 < c.option.loss < 2 * SLIGHT, "it is not just a little worse")
