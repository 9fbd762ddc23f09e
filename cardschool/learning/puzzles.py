"""Chooses a learner's next puzzle, and moves their rating after it.

The rating is OpenSkill's Bradley-Terry model, set to the scale of Elo ratings. Each puzzle is an opponent whose own
rating stays fixed.
"""

from collections.abc import Collection

from cards.chance import Chance
from cards.euchre.puzzles.collection import Listed, shipped
from cardschool.saved.puzzles import SOLVED, PuzzleRecord

COMES_BACK_AFTER = 6
"""How many other puzzles go by before a missed one comes back."""
NEAREST = 120
"""A new puzzle is picked from this many of those that are rated nearest to the learner."""
SETTLED = 130
"""A rating is provisional until its deviation is below this."""
_PUZZLES_DEVIATION = 80
_BETA, _TAU = 110, 10
"""With these settings of the model, a lead of 400 wins about nine times in ten, and a rating never stops moving."""


def choose(record: PuzzleRecord, themes: Collection[str], chance: Chance) -> Listed:
    """Return a missed puzzle that is due, or else a new one near the learner's rating. With no `themes`, any will do.

    Once every puzzle has been tried, old ones come round again.
    """
    wanted = [each for each in shipped().values() if not themes or each.theme in themes]
    due = [each for each in wanted if SOLVED < record.tried.get(each.code, SOLVED) <= record.count]
    if due:
        return min(due, key=lambda each: record.tried[each.code])
    new = [each for each in wanted if each.code not in record.tried]
    if not new:
        return chance.pick(wanted)
    return chance.pick(sorted(chance.shuffled(new), key=lambda each: abs(each.rating - record.rating))[:NEAREST])


def after(record: PuzzleRecord, puzzle: Listed, solved: bool) -> PuzzleRecord:
    """Return the record after a try at a puzzle. Only the first try at each one moves the rating."""
    from openskill.models import BradleyTerryFull  # The static site sends it after the page has started.

    model = BradleyTerryFull(beta=_BETA, tau=_TAU)
    rating, deviation, count = record.rating, record.deviation, record.count + 1
    if puzzle.code not in record.tried:
        teams = [[model.rating(rating, deviation)], [model.rating(puzzle.rating, _PUZZLES_DEVIATION)]]
        [[rated], _] = model.rate(teams, ranks=[0, 1] if solved else [1, 0])
        rating, deviation = round(rated.mu, 1), round(rated.sigma, 1)
    comes_back_at = SOLVED if solved else count + COMES_BACK_AFTER
    return PuzzleRecord(rating, deviation, count, record.tried | {puzzle.code: comes_back_at})
