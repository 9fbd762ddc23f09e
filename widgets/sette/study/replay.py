"""Steps through a Sette e Mezzo round or game with a slider."""

from cards.errors import ImpossiblePosition
from cards.reasons import Reason, because
from cards.review import states_of
from cards.sette import Game, Round
from cards.sette.explanations import result_of
from cards.sette.features import public_view
from cardschool.words import say
from widgets.features import Frame
from widgets.games.replay import replay_panel
from widgets.sette.example import narrate
from widgets.sette.presenter import PRESENTER
from widgets.sette.review_tools import face_up
from widgets.ui.panel import Panel


def replay(round: Round | Game | str, seat: int | None = None) -> Panel:
    """Step through a round or a whole game, move by move, with a slider. A round may be given as its text.

    Every card is face up. With a `seat`, the table shows only what that seat could see. In a game, where the seats
    change as the bank passes, `seat` is a person's number.

    >>> from widgets import sette
    >>> table = sette.replay(sette.Round.from_deck("3c Fs 2d").after_all("bet 2, hit, stand"))
    """
    if isinstance(round, str):
        round = Round.from_text(round)
    if not isinstance(round, Round | Game):
        raise ImpossiblePosition(because("cannot-replay", wanted="Round", given=type(round).__name__))
    rounds = round.rounds if isinstance(round, Game) else (round,)
    near = rounds[0].view(0 if seat is None else seat).seat
    hands, presenter = [states_of(each) for each in rounds], PRESENTER.looking_on()

    def frame(number: int, state: Round) -> Frame:
        seats = range(state.players + 1)
        people, totals = list(seats), []
        if isinstance(round, Game):
            people = list(round.people_by_seat(number))
            finished = number + 1 if state.turn is None else number
            totals = [sum(round.results(person)[:finished]) for person in people]
            names = [say(because("shown-person", number=person)) for person in people]
        else:
            names = [say(because("shown-seat", seat=each)) for each in seats[:-1]] + [say(because("shown-dealer"))]
        view = state.view(people.index(near) if near in people else 0)
        diagram = presenter.table(view, names, totals)
        if seat is None:
            diagram = face_up(diagram, state, view.seat, frozenset())
        elif near not in people:
            diagram = presenter.table(public_view(state), names, totals)
        reasons: list[Reason] = []
        if state.history:
            mover, move = state.history[-1]
            if seat is None or (people[mover] == near and mover != state.dealer):
                reasons += narrate(hands[number][len(state.history) - 1], state, names)
            else:
                reasons.append(because(f"did-{move.action}", who=names[mover], number=move.number))
        if state.turn is None:
            reasons += [result_of(state, each, names[each]) for each in seats]
        return Frame(diagram, {}, reasons)

    return replay_panel(presenter, hands, frame)
