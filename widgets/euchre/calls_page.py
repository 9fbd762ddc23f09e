"""The learner's calls in all their games, beside the advisor's with the same cards."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from cards.errors import Refusal
from cards.euchre import statistics
from cards.euchre.setup import Setup
from cards.euchre.statistics import Tally
from cards.euchre.transcript import Transcript
from cards.reasons import because
from cardschool.converting import MALFORMED, read_versioned, versioned
from cardschool.progress import learner
from cardschool.progress.records import FinishedGame, Unavailable
from cardschool.words import names
from cardschool.words.language import _
from widgets import markup
from widgets.euchre.presenter import PRESENTER
from widgets.panel import Panel, Tone
from widgets.steps import Ask, Script, ahead

SAVED_AS, VERSION, AT_ONCE = "euchre/statistics", 1, 100
COMPARE, STOP = because("replay-my-cards"), because("stop-grading")


@dataclass
class Counted:
    """By the time at which each game began. It can all be worked out again from the games."""

    own: dict[str, tuple[int, ...]] = field(default_factory=dict)
    advisors: dict[str, tuple[int, ...]] = field(default_factory=dict)


def script(panel: Panel) -> Script[None]:
    record = learner.current()
    panel.show(PRESENTER.idle_table(Setup()))
    panel.aside('<span class="cs-choosing"></span>')
    while True:
        counted, games = read_versioned(record.saved(SAVED_AS), Counted, VERSION) or Counted(), dict(_games())
        for at in games.keys() - counted.own.keys():
            with suppress(Refusal, *MALFORMED):  # It may have come from a progress file that was edited.
                moves = Transcript.from_data(games[at].transcript or {})
                counted.own[at] = statistics.total(
                    statistics.of_deal(it.state, games[at].person) for it in moves.entries
                )
        if counted.own:
            record.save(SAVED_AS, versioned(counted, VERSION))
        waiting = [game for at, game in games.items() if at in counted.own.keys() - counted.advisors.keys()]
        _show(panel, counted)
        yield Ask(controls=[COMPARE] * bool(waiting))
        for game in waiting:
            if (found := (yield from _replayed(panel, game))) is None:
                break
            counted.advisors[game.at] = found
            record.save(SAVED_AS, versioned(counted, VERSION))
            _show(panel, counted)


def _games() -> Iterator[tuple[str, FinishedGame]]:
    """The latest first, and without replays."""
    record = learner.current()
    games = record.games("euchre", AT_ONCE)
    if len(games) == AT_ONCE:
        with suppress(Unavailable):
            games = tuple(game for game in reversed(record.history().games) if game.game == "euchre")
    firsts = {game.key or game.at: game for game in games if game.transcript}
    return ((game.at, game) for game in sorted(firsts.values(), key=lambda game: game.at, reverse=True))


def _replayed(panel: Panel, game: FinishedGame) -> Script[Tally | None]:
    """None if the learner stops it."""
    moves, setup, tallies = Transcript.from_data(game.transcript or {}), Setup.read(game.setup) or Setup(), []
    for number in range(len(moves.entries)):
        panel.prompt(because("advisor-replays", number=number + 1, count=len(moves.entries)))
        work = ahead(partial(statistics.by_the_advisor, moves, number, game.person, setup.level, setup.lone_partner))
        while panel.watched and not work.done():
            if (yield Ask(controls=[STOP], wake=[work])) == STOP:
                return None
        tallies.append(statistics.of_deal(work.result(), game.person))
    return statistics.total(tallies)


def _show(panel: Panel, counted: Counted) -> None:
    own = statistics.total(Tally(*each) for each in counted.own.values())
    if not own.deals:
        panel.prompt(because("no-statistics-yet"))
        return
    panel.prompt(because("statistics-of", count=len(counted.own), deals=own.deals))
    columns, told = {_("You"): own}, []
    if counted.advisors:
        if len(counted.advisors) < len(counted.own):
            same = statistics.total(Tally(*counted.own[at]) for at in counted.advisors if at in counted.own)
            columns[_("You, in those")] = same
        columns[_("Advisor")] = statistics.total(Tally(*each) for each in counted.advisors.values())
        told = [because("statistics-replayed", count=len(counted.advisors))]
    parts: dict[str, Callable[[Tally], tuple[int, int]]] = {
        _("Deals called"): lambda it: (it.calls, it.deals),
        _("Calls euchred"): lambda it: (it.euchred, it.calls),
        _("Calls that marched"): lambda it: (it.marches, it.calls),
        _("Calls made alone"): lambda it: (it.loners, it.calls),
        _("Loners that took all five"): lambda it: (it.lone_marches, it.loners),
    }
    rows = ([name, *(_share(*part(each)) for each in columns.values())] for name, part in parts.items())
    figures = markup.figures(
        _("Your own calls, and not your partner’s"), [_("How often"), *columns], rows, look="cs-shares"
    )
    panel.say(Tone.NOTE, figures + markup.small_print([*told, because("statistics-are-rough")]))


def _share(part: int, whole: int) -> str:
    return f"{names.percent(part / whole)} ({part}/{whole})" if whole else "–"
