"""The logic of the hand of the day: which day it is for a learner, their one try at it, and its result."""

from datetime import UTC, date, datetime
from functools import cache
from typing import Any, NamedTuple

from cards.features import DailyHand
from cards.setup import GameSetup
from cards.study import Study
from cardschool import saved
from cardschool.games import GAMES
from cardschool.progress import learner
from cardschool.saved.scores import DAY, Days, Result
from cardschool.tables.session import LocalSession
from cardschool.tables.table import Table
from cardschool.words import names


class Streak(NamedTuple):
    """How many days in a row a learner has played the hand of the day, now and at their best."""

    done: bool
    """Whether today's hand is finished."""
    days: int
    best: int


def today(zone: str = "") -> date:
    """Return today's date in an IANA time zone, or in this computer's own if the zone is empty or unknown."""
    return datetime.now(UTC).astimezone(names.zone_of(zone)).date()


def streak(game: str, zone: str = "") -> Streak:
    days = learner.current().read_or_default(saved.DAILY_RESULTS.of(game))
    now = today(zone)
    return Streak(now in days.played, days.streak(now), days.best)


def hand_of(game: str) -> DailyHand:
    """Return a game's hand of the day. Raises `ValueError` if it has none."""
    if (hand := GAMES[game].daily_hand) is None:
        raise ValueError(f"{game} has no deal of the day")
    return hand


def setup_of(game: str) -> GameSetup[Any]:
    """Return the setup that plays a game's hand of the day."""
    return hand_of(game).setup


def day_of(table: Table) -> date:
    """Return the day whose hand is on a table. The date is the game's seed."""
    return date.fromisoformat(table.game.seed)


def begin(game: str, day: date) -> LocalSession:
    """Start the learner's try at a day's hand."""
    return LocalSession.begin(game, setup_of(game), day.isoformat())


def days_and_session(game: str, now: date) -> tuple[Days, LocalSession | None]:
    """Return the days played so far, and the table to play on, score or review, if any.

    A hand with a move in it can be finished until the end of the next day, and comes before any other. Raises
    `Unavailable` if the store cannot be reached.
    """
    days = learner.current().read(saved.DAILY_RESULTS.of(game))
    try:
        session = LocalSession.resume(game, scored=True)
        day = day_of(session.table) if session else now
    except (ValueError, TypeError):
        session = None
    if session is None or day == now:
        return days, session
    still_open = session.table.over or (session.table.players[0].has_moved and day >= now - DAY)
    return days, session if still_open and day not in days.played else None


def spoils(game: str, text: str, now: date) -> bool:
    """Say whether a position is from a daily hand that this learner has yet to finish.

    Tomorrow's hand counts too, since a friend's day may be ahead.
    """
    if (hand := GAMES[game].daily_hand) is None:
        return False
    days, session = days_and_session(game, now)
    current = {now, now + DAY}
    if session:
        current.add(day_of(session.table))
    unfinished = current - set(days.played)
    return any(hand.includes(day.isoformat(), text) for day in unfinished)


def score(table: Table) -> Result:
    """Grade a finished table, and compare its result with the advisor's. This takes a few seconds."""
    setup = table.setup
    study = Study(setup.transcript(table.game, [""] * setup.people), 0).finish()
    split = study.split()
    grades = tuple(study.graded[number].grade for number in study.choices)
    return Result(grades, round(split.given_up, 2), split.result, _advisors_points(setup, table.game.seed))


def keep(game: str, day: date, result: Result) -> None:
    """Save a day's result."""
    learner.current().change(saved.DAILY_RESULTS.of(game), None, Days((day,), {day: result}))


@cache
def _advisors_points(setup: GameSetup[Any], seed: str) -> int:
    """Return the net points that the advisor scores in the learner's seat.

    It uses the coach's seeds, so that a learner who makes its every move gets its result.
    """
    game = setup.new_game(seed)
    while True:
        state, standing = setup.state(game), setup.standing(game)
        if state.turn is None and standing.over:
            won, lost, _feats = setup.outcome(game, 0)
            return won - lost
        if state.turn is None:
            game = setup.onward(game)
        elif standing.person_in(state.turn):
            game = game.after(setup.computers_move(game, [0]))
        else:
            at = f"{standing.number - 1}/{len(state.moves)}"
            game = game.after(setup.advise(state.view(state.turn), standing.before, at).best)
