"""The hand of the day's page: one try with no hints, compared with the advisor's, and a result to share."""

from collections import Counter
from datetime import date
from functools import partial
from html import escape

from cards.errors import Refusal
from cards.grades import Grade
from cards.reasons import Reason, because
from cardschool.games import GAMES
from cardschool.learning import daily
from cardschool.progress.records import Unavailable
from cardschool.runtime import request
from cardschool.saved.scores import Days
from cardschool.tables import seat_reports, stored
from cardschool.tables.session import LocalSession
from cardschool.tables.table import Table
from cardschool.words import names, say
from cardschool.words.language import _
from widgets.games import game_review
from widgets.games.controller import TableController
from widgets.games.saved_work import TRY_AGAIN
from widgets.games.seating import Seated
from widgets.lessons import cells, sharing
from widgets.lessons.quiz import GO_ON
from widgets.presenter import GamePresenter, game_presenter_of
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, run_in_background

__all__ = ["deal"]

START, REVIEW, TODAYS = because("daily-start"), because("daily-review"), because("daily-todays")
_SQUARES = {
    Grade.BEST: ("🟩", "✓", "sound"),
    Grade.FINE: ("🟩", "✓", "sound"),
    Grade.INACCURACY: ("🟨", "?!", "inaccurate"),
    Grade.MISTAKE: ("🟧", "?", "mistaken"),
    Grade.BLUNDER: ("🟥", "??", "blundered"),
}
"""For each grade: the square that is copied, the sign on the screen, and the name of its CSS class and reason."""


def deal(game: str) -> Panel:
    """Play today's hand, by the learner's own calendar. It is the same for everyone."""
    presenter = game_presenter_of(game)
    zone = cells.time_zone()
    page = partial(_Page, presenter=presenter.alone(daily.setup_of(game)), zone=zone)
    return cells.GameCells(presenter).table(lambda panel: page(panel).run(), by_taps=False)


class _Page:
    """Runs the page: the welcome, the hand, its result and its review."""

    def __init__(self, panel: Panel, presenter: GamePresenter, zone: str) -> None:
        self._panel, self._presenter, self._zone, self._game = panel, presenter, zone, panel.game

    def run(self) -> Script[None]:
        """Run the page, reading the date and the store afresh at each step.

        Midnight may have passed since the last step, or another tab may have played.
        """
        panel, pressed = self._panel, None
        while True:
            panel.clear()
            try:
                pressed = yield from self._step(starting=pressed == START)
            except (Refusal, Unavailable) as error:
                panel.clear()
                self._idle(error.reason if isinstance(error, Refusal) else because("record-out-of-reach"))
                pressed = yield Ask(controls=[GO_ON if isinstance(error, Refusal) else TRY_AGAIN])

    def _step(self, starting: bool) -> Script[object]:
        """Show whichever of the result, the welcome or the hand is due, and return the button that was pressed."""
        today = daily.today(self._zone)
        days, session = daily.days_and_session(self._game, today)
        if today in days.results and not (session and daily.day_of(session.table) < today):
            played = session and session.table.over and daily.day_of(session.table) == today
            return (yield from self._result(today, days, session.table if session and played else None))
        if session is None and not starting:
            return (yield from self._welcome(today, days))
        if session is None:
            session = daily.begin(self._game, today)
        return (yield from self._play(session, today))

    def _idle(self, prompt: Reason) -> None:
        self._panel.show(self._presenter.idle_table(daily.setup_of(self._game)))
        self._panel.prompt(prompt)

    def _welcome(self, today: date, days: Days) -> Script[object]:
        self._idle(because("daily-welcome", day=today, text=daily.hand_of(self._game).description))
        self._panel.tell(Tone.NOTE, [because("daily-terms"), *_streak(days, today)])
        # On a first visit the server does not yet know the reader's zone, and the page's script checks the guess.
        self._panel.aside("" if self._zone else f'<span data-guessed-day="{today}"></span>')
        return (yield Ask(controls=[START]))

    def _play(self, session: LocalSession, today: date) -> Script[object]:
        panel, table = self._panel, session.table
        day = daily.day_of(session.table)
        if not table.over:
            if day != today:
                panel.frame = lambda prompt: because("daily-of", day=day, text=prompt)
            try:
                yield from TableController(panel, self._presenter, session).run()
            finally:
                panel.frame = lambda prompt: prompt
        panel.clear()
        self._show_ending(table)
        panel.prompt(because("daily-scoring"))
        result = yield from run_in_background(partial(daily.score, table))
        daily.keep(self._game, day, result)
        days = daily.days_and_session(self._game, day)[0]
        return (yield from self._result(day, days, table)) if day in days.results else None

    def _show_ending(self, table: Table) -> list[Reason]:
        """Show the finished table, and return the account of how the hand ended."""
        seated = Seated(seat_reports.snapshot(table, stored.YOU))
        diagram, _prompt, _reasons = self._presenter.ending(*seated.seen, seated.snapshot.revealed)
        self._panel.show(diagram)
        return list(self._presenter.news(*seated.seen[:2]))

    def _result(self, day: date, days: Days, table: Table | None) -> Script[object]:
        """Show a day's result, with a review on request. `table` is None for a result from a progress file."""
        panel = self._panel
        result = days.results[day]
        place = panel.place.state
        while True:
            if table and place and place["day"] == str(day):
                yield from self._review(table, day, place["review"])
            prompt = because("daily-result", own=result.points, advisors=result.advisors)
            if table is None:
                self._idle(prompt)
            else:
                panel.prompt(prompt)
            story = self._show_ending(table) if table else []
            stale = day < daily.today(self._zone)
            text = self._text_to_share(day, days)
            lost = self._lost(result.lost)
            head = _squares(result.grades) + markup.paragraph([lost, *_streak(days, day)])
            copy = sharing.copy_button(_("Copy my result"), text)
            panel.say(Tone.GAME_OVER, head + copy)
            reasons = [*story, *_luck(result.points - result.advisors, result.lost)]
            if not stale:
                reasons.append(because("daily-next"))
            shown = markup.paragraph([because("daily-to-share")]) + f'<pre class="cs-result">{escape(text)}</pre>'
            panel.aside(markup.note(markup.paragraph(reasons) + shown + sharing.local_only(self._address)))
            controls = [TODAYS] if stale else []
            if table:
                controls.append(REVIEW)
            pressed = yield Ask(controls=controls)
            if pressed != REVIEW:
                return pressed
            place = {"day": str(day), "review": (0, None)}

    def _review(self, table: Table, day: date, where: game_review.Where) -> Script[None]:
        def keep(at: game_review.Where) -> None:
            self._panel.place.keep({"day": str(day), "review": at}, now=True)

        moves = table.setup.transcript(table.game, [person.name for person in seat_reports.people(table)])
        self._panel.clear()
        yield from game_review.review(self._panel, self._presenter, moves, where, keep)
        self._panel.place.state = None
        self._panel.place.keep(None, now=True)

    @property
    def _address(self) -> str:
        return request.current().page(f"{self._game}/daily")

    def _lost(self, lost: float) -> Reason:
        return because(daily.hand_of(self._game).loss_reason, lost=float(lost)) if lost else because("daily-clean")

    def _text_to_share(self, day: date, days: Days) -> str:
        """Return the text to share, which has only the grades and the streak.

        It gives away no card, call or outcome, nor where one round ends and the next begins.
        """
        grades = days.results[day].grades
        lines = (
            say(because("daily-title", title=GAMES[self._game].title, day=day)),
            "".join(_SQUARES[grade][0] for grade in grades),
            _in_words(grades),
            say(because("daily-streak", count=days.streak(day))),
            self._address,
        )
        return "\n".join(filter(None, lines))


def _streak(days: Days, today: date) -> list[Reason]:
    current = days.streak(today)
    reasons = [because("daily-streak", count=current)] if current else []
    if days.best > current:
        reasons.append(because("daily-best", count=days.best))
    return reasons


def _luck(ahead: int, lost: float) -> list[Reason]:
    """Return a remark on luck, if the result and the decisions tell different stories."""
    if ahead > 0:
        return [because("daily-lucky")]
    if ahead < 0 and not lost:
        return [because("daily-unlucky")]
    return []


def _in_words(grades: tuple[Grade, ...]) -> str:
    counts = Counter(_SQUARES[grade][2] for grade in sorted(grades, key=list(Grade).index))
    return ", ".join(say(because(f"daily-{kind}", count=count)) for kind, count in counts.items()) + "."


def _squares(grades: tuple[Grade, ...]) -> str:
    items = []
    for grade in grades:
        _copied, sign, kind = _SQUARES[grade]
        items.append(f'<li class="{kind}"><span role="img" aria-label="{escape(names.name(grade))}">{sign}</span></li>')
    label = escape(_("Your decisions, in order"))
    return f'<ol class="cs-squares" aria-label="{label}">{"".join(items)}</ol><p>{escape(_in_words(grades))}</p>'
