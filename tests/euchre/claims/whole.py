"""Checks of an explanation as a whole: its example, its length, its drift and its words."""

import re
from itertools import combinations

from cards.euchre import Phase
from cards.explanation import Explanation
from cards.grades import grade_of
from cardschool.words import language, say
from tests.course.test_languages import english_in
from tests.euchre.claims.claim import CHECKERS, need
from tests.euchre.claims.outcomes import Outcome

EQUAL = {
    "only-card",
    "touching-cards",
    "touches-a-good-card",
    "twin-does-as-well",
    "same-result",
    "same-chance",
    "too-close",
    "no-clear-loss",
}
AGAINST_THE_MOVE = {"nearly-as-good", "dearer-than", "dearer-still", "barely-dearer", "method-fails", "rule-fails"}
VAGUE = {
    "costs-a-trick",
    "costs-own-trick",
    "throws-a-chance",
    "bid-scores-less",
    "call-is-euchred",
    "alone-falls-short",
    "score-changes-it",
    "too-close",
}


def example_fits(c):
    view, option, example = c.view, c.option, c.case.example(c.option.move)
    if example is None or Explanation.of(c.case.advice, option.move).other != option.versus:
        need(any(reason.kind in EQUAL for reason in option.idea), "there is none, and the moves are not told as equal")
    if example is None:
        return
    need(example.view == view and example.moves == (option.move, option.versus), "it is for other moves")
    need(example.lines[0].start == example.lines[1].start, "its deals have different cards")
    made = len(view.bids) + len(view.answers) + len(view.plays) + (view.upcard_taken and view.phase is Phase.PLAY)
    made += bool(example.lines[0].exchange) and view.phase is not Phase.EXCHANGE
    now = example.lines[0].start.after_all(example.lines[0].moves[:made])
    need(now.view(view.seat) == view, f"{now} does not fit the view")
    for move, deal in zip(example.moves, example.lines, strict=True):
        need(deal.moves[made] == move, f"{deal} does not go on with {move}")
        need(deal.points is not None and now.after_all(deal.moves[made:]) == deal, f"{deal} is not played to its end")
    points = {move: Outcome.of(deal, c.known).points for move, deal in zip(example.moves, example.lines, strict=True)}
    need(points[c.better] > points[c.worse], f"the better move does not score more: {points}")


def share_is_bounded(c):
    if example := c.case.example(c.option.move):
        need(example.share > 0, "it is nothing")
        gains = c.gaps(c.better, c.worse, lambda line: line.points) > 0
        c.at_least(example.share, gains.mean(), c.case.tried(c.better, c.worse), "the better move's gain")


def idea_is_short(c):
    sentences = re.findall(r"[.!?](?:\s|$)", " ".join(map(say, c.option.idea)))
    need(1 <= len(sentences) <= 4, f"it has {len(sentences)} sentences")
    if grade_of(c.option).is_fault:
        kinds = [reason.kind for reason in c.option.idea]
        need(len(kinds) <= 2 and kinds[-1].startswith("do-"), "it is not one reason and then what to do")


def no_figures_in_view(c):
    """Decimals and percentages belong behind "The numbers"."""
    for code in language.LANGUAGES:
        with language.speaking(code):
            shown = " ".join(map(say, c.option.reasons[: c.option.lead + c.option.notes]))
        need(not re.search(r"\d[.,]\d|%", shown), f"a figure in: {shown}")


def idea_takes_sides(c):
    """A reason that speaks of the wrong move fails its own checker."""
    option = c.option
    if option.move == c.case.advice.best:
        need(not AGAINST_THE_MOVE & {reason.kind for reason in option.reasons}, "it argues against the best move")
    elif grade_of(option).is_fault:
        need(option.versus == c.case.advice.best, "a fault is not set against the best move")


def words_are_whole(c):
    for reason in c.option.reasons:
        for code in language.LANGUAGES:
            with language.speaking(code):
                sentence = say(reason)
            need(not re.search(r"[{}]|  |\bNone\b|\bnan\b| [,.]", sentence), f"a gap in: {sentence}")
            english = code != language.ENGLISH and set(english_in(sentence)) - {"next"}
            need(not english, f"English in: {sentence}")


CHECKS = {
    "(example)": example_fits,
    "(share)": share_is_bounded,
    "(length)": idea_is_short,
    "(figures)": no_figures_in_view,
    "(sides)": idea_takes_sides,
    "(words)": words_are_whole,
}


def main_fault(option):
    """The reason that the example must show."""
    return next((each for each in option.idea if each.kind in CHECKERS and CHECKERS[each.kind].about == "worse"), None)


def told_alike(advice, blank_digits):
    """Pairs of options a grade apart with the same idea, card names aside, where neither is said to cost more."""

    def blanked(option):
        told = (*option.idea, *(reason for reason in option.reasons if "dearer" in reason.kind))
        text = re.sub(r"(?:10|[9JQKA])[♠♥♣♦]", "_", " ".join(map(say, told)))
        return re.sub(r"[0-9]+", "#", text) if blank_digits else text

    ideas = {option.move: blanked(option) for option in advice.options}
    return [
        (one, other)
        for one, other in combinations(advice.options, 2)
        if ideas[one.move] == ideas[other.move] and grade_of(one) != grade_of(other)
    ]
