"""An example's two lines, move by move, with every card face up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from cards.advice import Example
from cards.reasons import Reason, because
from cards.review import steps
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


def showing(example: Example[Move], called: Called) -> Showing:
    view, seat = example.view, example.view.seat
    people = [called.get(each, who) for each, who in enumerate(usual_names(view))]
    lines = [[*(at for at, _move in steps(end.start, end.moves)), end][len(view.history) :] for end in example.lines]
    coming = lines[0][0].deck[view.cards_dealt : max(end.cards_dealt for end in example.lines)][:_NEXT_CARDS]
    told = [because("next-cards-are", cards=coming)] * bool(coming)
    return Showing(
        Frame(_table(lines[0][0], seat, people), {}, told),
        [list(_frames(line, seat, people)) for line in lines],
        [result_of(end, seat, people[seat]) for end in example.lines],
        _overview(example, people),
    )


def _table(round: Round, seat: int, people: Sequence[Who]) -> Diagram:
    """A card that the table cannot see keeps its mark, since the dealer plays by what shows."""
    return Diagram.of(replace(round.view(seat), piles=round.piles), names=people)


def _frames(line: list[Round], seat: int, people: Sequence[Who]) -> Iterator[Frame]:
    """One for each move of the mover's, one for a run of other players' moves, and one for the dealer's reply."""
    for mover, run in groupby(
        pairwise(line), lambda step: step[0].turn if step[0].turn in (seat, line[0].dealer) else -1
    ):
        made = list(run)
        for part in [[step] for step in made] if mover == seat else [made]:
            after = part[-1][1]
            told = [each for step in part for each in _told(*step, people)]
            if mover == -1:
                only_bets = all(step[1].moves[-1].action in (Action.BET, Action.SWAP, Action.SIT_OUT) for step in part)
                told = [because("example-others-bet" if only_bets else "example-others-play")]
            if after.turn is None:
                told += _settled(after, seat, people[seat])
            yield Frame(_table(after, seat, people), {}, told)


def _told(before: Round, after: Round, people: Sequence[Who]) -> Iterator[Reason]:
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
    own = end.piles[seat]
    explains = who is Someone.YOU and seat != end.dealer and len(own) == 1
    return [*settling(own[0], end.piles[-1][0], end.rules)[: int(explains)], result_of(end, seat, who)]


def _overview(example: Example[Move], people: Sequence[Who]) -> str:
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
