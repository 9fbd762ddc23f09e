"""The "Show me" example for Euchre: how a hand goes after each of two moves, trick by trick, with all cards face up."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from cards.advice import Example
from cards.euchre import Deal, Phase
from cards.euchre.diagram import Diagram
from cards.euchre.engine.bowers import sort_hand
from cards.euchre.engine.moves import Move
from cards.euchre.engine.seats import SEATS, Place, side_of
from cards.euchre.engine.tricks import winning_play
from cards.euchre.explanations import why_it_wins
from cards.reasons import Reason, because
from cards.review import states_of
from cardschool.words import label, names
from cardschool.words.language import _
from widgets.features import Frame, Showing
from widgets.lessons.feedback import Called
from widgets.table.marks import Mark
from widgets.ui import markup


def showing(example: Example[Move], called: Called) -> Showing:
    """Return the frames, results and overview table for an example's two lines of play."""
    seat = example.view.seat
    move_pairs = zip(*(end.moves for end in example.lines), strict=False)
    fork = next(n for n, pair in enumerate(move_pairs) if pair[0] != pair[1])
    lines = [states_of(end)[fork:] for end in example.lines]
    start = Frame(_table(lines[0][0], seat, called), dict.fromkeys(example.moves, Mark.PICKED), [])
    frames = [list(_frames(line, seat, called)) for line in lines]
    return Showing(start, frames, [_result(end, seat) for end in example.lines], _overview(example, called))


def _table(deal: Deal, seat: int, called: Called, last_trick: bool = False) -> Diagram:
    hands = {Place.of(each, seat): sort_hand(deal.hands[each], deal.trump) for each in SEATS}
    plates = {place: called[place] for place in Place if place in called}
    return replace(Diagram.of(deal.view(seat), None, last_trick), open_hands=hands, in_play=True, names=plates)


def _frames(line: list[Deal], seat: int, called: Called) -> Iterator[Frame]:
    """Yield a frame once trump is made and any discard too, and then one after each trick."""
    for before, deal in pairwise(line):
        result = [_result(deal, seat)] if deal.turn is None else []
        if (contract := deal.contract) is None:
            if result:
                yield Frame(_table(deal, seat, called), {}, result)
        elif deal.phase is Phase.PLAY and not deal.plays:
            maker, dealer = (Place.of(each, seat) for each in (contract.maker, deal.dealer))
            reasons = [because("made-alone" if contract.alone else "made-trump", who=maker, trump=contract.trump)]
            if contract.defender is not None:
                reasons.append(because("defends-alone", who=Place.of(contract.defender, seat)))
            if deal.discard:
                reasons.append(because("example-discards", who=dealer, card=deal.discard))
            yield Frame(_table(deal, seat, called), {}, reasons)
        elif len(deal.tricks) > len(before.tricks):
            trick = deal.tricks[-1]
            winner, card = winning_play(trick, contract.trump)
            why = why_it_wins([play.card for play in trick], contract.trump)
            reasons = [because("wins-trick", who=Place.of(winner, seat)), why, *result]
            mark = Mark.WINS if side_of(winner) == side_of(seat) else Mark.WINS_FOR_THEM
            yield Frame(_table(deal, seat, called, last_trick=True), {card: mark}, reasons)


def _result(end: Deal, seat: int) -> Reason:
    assert end.points
    ours, theirs = end.points[side_of(seat)], end.points[1 - side_of(seat)]
    if not (ours or theirs):
        return because("nobody-scores", count=0)
    return because("we-score" if ours else "they-score", count=ours + theirs)


def _overview(example: Example[Move], called: Called) -> str:
    """Return an HTML table of the tricks in the two lines, side by side."""
    view = example.view

    def contract(end: Deal) -> str:
        if not end.contract:
            return "–"
        place = Place.of(end.contract.maker, view.seat)
        return f"{called.get(place) or label(place)}: {label(end.bids[-1])}"

    def trick(end: Deal, number: int) -> str:
        if not end.trump:
            return "–"
        ours = side_of(winning_play(end.tricks[number], end.trump).seat) == side_of(view.seat)
        return " ".join(names.name(play.card) for play in end.tricks[number]) + (" ✓" if ours else " ✗")

    rows = []
    if view.contract is None:
        rows.append(["", *map(contract, example.lines)])
    for number in range(len(view.tricks), max(len(end.tricks) for end in example.lines)):
        rows.append([str(number + 1), *(trick(end, number) for end in example.lines)])
    return markup.figures(
        _("How the hand goes after each move. A ✓ marks your team’s tricks."),
        [_("Trick"), *map(label, example.moves)],
        rows,
        look="cs-lines",
    )
