"""Steps through a Euchre deal or game with a slider."""

from cards.errors import ImpossiblePosition
from cards.euchre import Deal, Game, Phase
from cards.euchre.engine.bidding import TURNS_IN_A_ROUND
from cards.euchre.engine.picture import seat_name
from cards.euchre.engine.scoring import Score, add
from cards.euchre.engine.seats import SEATS, check_seat, left_of
from cards.reasons import Reason, because
from cards.review import states_of
from cardschool.words import say
from widgets.euchre.presenter import PRESENTER
from widgets.euchre.review_tools import face_up
from widgets.features import Frame
from widgets.games.replay import replay_panel
from widgets.table.marks import Mark, Marks
from widgets.ui.panel import Panel


def replay(deal: Deal | Game | str, seat: int | None = None) -> Panel:
    """Step through a deal or a whole game, move by move, with a slider. A deal may be given as its text.

    Every hand is face up. With a `seat`, the table shows only what that seat could see.

    >>> from widgets import euchre
    >>> table = euchre.replay(euchre.Deal.from_seed(1, dealer=3).after_all("pass, pass"))
    """
    if isinstance(deal, str):
        deal = Deal.from_text(deal)
    if not isinstance(deal, Deal | Game):
        raise ImpossiblePosition(because("cannot-replay", wanted="Deal", given=type(deal).__name__))
    near = 0 if seat is None else check_seat(seat)
    deals = deal.deals if isinstance(deal, Game) else (deal,)
    scores: list[Score] = [(0, 0)]
    for each in deals:
        scores.append(add(scores[-1], each.points or (0, 0)))
    presenter = PRESENTER.looking_on()

    def frame(number: int, state: Deal) -> Frame:
        view, names = state.view(near), [say(seat_name(each)) for each in SEATS]
        totals = add(scores[number], state.points or (0, 0)) * 2 if isinstance(deal, Game) else ()
        diagram = presenter.looking_back(view, names, totals)
        marks: Marks = {card: Mark.WINS for place, card in diagram.trick if place is diagram.winner}
        if seat is None:
            diagram = face_up(diagram, state, near, frozenset())
        reasons = _last_move(state, names, sees_discard=seat in (None, state.dealer))
        return Frame(diagram, marks, [*reasons, *presenter.news(view, names)])

    return replay_panel(presenter, [_visible_states(each, seat) for each in deals], frame)


def _visible_states(deal: Deal, seat: int | None) -> list[Deal]:
    """Return the states to step through. Another seat's choice about a farmer's hand is not one of them."""
    states = states_of(deal)
    is_unseen = states[0].phase is Phase.EXCHANGE and seat not in (None, states[0].turn)
    return states[1:] if is_unseen and len(states) > 1 else states


def _last_move(state: Deal, names: list[str], sees_discard: bool) -> list[Reason]:
    """Say what was just played or discarded, or who passed. The presenter's news covers the other calls."""
    if state.plays:
        play = state.plays[-1]
        return [because("replay-plays", who=names[play.seat], card=play.card)]
    if card := state.discard:
        who = names[state.dealer]
        return [because("replay-discards", who=who, card=card) if sees_discard else because("replay-hides", who=who)]
    if state.contract is None and state.bids and len(state.bids) != TURNS_IN_A_ROUND:
        return [because("replay-passes", who=names[left_of(state.dealer, len(state.bids))])]
    return []
