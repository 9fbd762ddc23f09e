"""The "Show me" example for Sette e Mezzo: how a hand goes after each of two moves, with every card face up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from cards.advice import Example
from cards.reasons import Reason, because
from cards.review import states_of
from cards.sette import Move, Round
from cards.sette.diagram import Diagram, Someone, Who, usual_names
from cards.sette.engine.counting import Kind
from cards.sette.engine.moves import DRAWS, Action
from cards.sette.explanations import result_of, settling
from cardschool.words import label, names
from cardschool.words.language import _
from widgets.features import Frame, Showing
from widgets.lessons.feedback import Called
from widgets.ui import markup

_NEXT_CARDS = 3
_OTHER_PLAYERS = -1
"""Stands for every seat but the example's own and the dealer's."""


def showing(example: Example[Move], called: Called) -> Showing:
    """Return the frames, results and overview table for an example's two lines of play."""
    view, seat = example.view, example.view.seat
    people = [called.get(each, who) for each, who in enumerate(usual_names(view))]
    lines = [states_of(end)[len(view.history) :] for end in example.lines]
    coming = lines[0][0].deck[view.cards_dealt : max(end.cards_dealt for end in example.lines)][:_NEXT_CARDS]
    reasons = [because("next-cards-are", cards=coming)] if coming else []
    return Showing(
        Frame(_table(lines[0][0], seat, people), {}, reasons),
        [list(_frames(line, seat, people)) for line in lines],
        [result_of(end, seat, people[seat]) for end in example.lines],
        _overview(example, people),
    )


def _table(round: Round, seat: int, people: Sequence[Who]) -> Diagram:
    """Return the diagram with every card face up.

    A card that the table cannot see keeps its mark, since the dealer plays by what shows.
    """
    return Diagram.of(replace(round.view(seat), piles=round.piles), names=people)


def _frames(line: list[Round], seat: int, people: Sequence[Who]) -> Iterator[Frame]:
    """Yield a frame for each move by `seat`, for each run of other players' moves, and for the dealer's reply."""

    def mover_of(step: tuple[Round, Round]) -> int | None:
        turn = step[0].turn
        return turn if turn in (seat, line[0].dealer) else _OTHER_PLAYERS

    for mover, run in groupby(pairwise(line), mover_of):
        made = list(run)
        parts = [[step] for step in made] if mover == seat else [made]
        for part in parts:
            after = part[-1][1]
            reasons = [each for step in part for each in narrate(*step, people)]
            if mover == _OTHER_PLAYERS:
                only_bets = all(step[1].moves[-1].action in (Action.BET, Action.SWAP, Action.SIT_OUT) for step in part)
                reasons = [because("example-others-bet" if only_bets else "example-others-play")]
            if after.turn is None:
                reasons += _settled(after, seat, people[seat])
            yield Frame(_table(after, seat, people), {}, reasons)


def narrate(before: Round, after: Round, people: Sequence[Who]) -> Iterator[Reason]:
    """Say what happened in one move."""
    seat, move = after.history[-1]
    pile = after.piles[seat][before.playing or 0]
    worth, action = pile.worth(after.rules), move.action
    facts = {"who": people[seat], "card": pile.known[-1], "total": worth.total, "number": move.number}
    if action is Action.STAND:
        yield because("example-bluffs" if worth.kind is Kind.BUST else "example-stands", **facts)
    elif action not in DRAWS or action is Action.ACE_FIGURE:
        yield because(f"did-{action}", **facts)
    if action in DRAWS:
        yield because("example-swaps" if action is Action.SWAP else "example-draws", **facts)


def _settled(end: Round, seat: int, who: Who) -> list[Reason]:
    """Say what the seat won or lost, and why if it is the learner playing one pile against the dealer."""
    piles = end.piles[seat]
    explains = who is Someone.YOU and seat != end.dealer and len(piles) == 1
    why = settling(piles[0], end.piles[-1][0], end.rules)[:1] if explains else ()
    return [*why, result_of(end, seat, who)]


def _overview(example: Example[Move], people: Sequence[Who]) -> str:
    """Return an HTML table of the totals and the result in the two lines, side by side."""
    view = example.view

    def totals(end: Round, seat: int) -> str:
        played = seat != end.dealer or end.history[-1][0] == seat
        piles = [pile for pile in end.piles[seat] if (played if seat == end.dealer else pile.bet)]
        return " · ".join(names.name(pile.worth(end.rules).total) for pile in piles) or "–"

    seats = range(len(people)) if view.seat == view.dealer else (view.seat, view.dealer)
    rows = [[label(people[seat]), *(totals(end, seat) for end in example.lines)] for seat in seats]
    rows.append([_("Counters"), *(names.signed(end.payouts[view.seat]) for end in example.lines)])
    heads = [_("Move"), *map(label, example.moves)]
    return markup.figures(_("The same cards, after each move"), heads, rows, look="cs-lines")
