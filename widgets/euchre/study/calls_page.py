"""The statistics page that compares the learner's calls in all their games with the advisor's on the same cards."""

from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from functools import partial

from cards.errors import Refusal
from cards.euchre.analysis import statistics
from cards.euchre.analysis.statistics import Tally
from cards.euchre.analysis.transcript import Transcript
from cards.euchre.engine.view import View
from cards.euchre.setup import Setup
from cards.pausing import Pausable
from cards.reasons import because
from cardschool import saved
from cardschool.games import GAMES
from cardschool.progress import learner
from cardschool.progress.counting import LeftOut, first_tries, left_out_because
from cardschool.progress.ratings import position_of
from cardschool.progress.records import FinishedGame
from cardschool.saved.statistics import CountedCalls, merge
from cardschool.serialization import MALFORMED
from cardschool.words import names
from cardschool.words.language import _
from widgets.euchre.presenter import PRESENTER
from widgets.games.saved_work import until_readable
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, start_in_background

COMPARE, STOP = because("replay-my-cards"), because("stop-grading")
AT_ONCE = 100
"""How many games are read in one call."""


def script(panel: Panel) -> Script[None]:
    """Show the learner's statistics, and on request have the advisor replay the games that it has not played yet."""
    panel.show(PRESENTER.idle_table(Setup()))
    while True:
        counted, games = yield from until_readable(panel, _count_new_games)
        panel.aside('<span class="cs-choosing"></span>')
        waiting = [game for game in games if game.at in counted.own and game.at not in counted.advisors]
        _show(panel, counted)
        yield Ask(controls=[COMPARE] if waiting else [])
        for game in waiting:
            found = yield from _replay_with_advisor(panel, game, counted.helped.get(game.at, ()))
            if found is None:
                break
            counted.advisors[game.at] = found
            learner.current().change_or_warn(saved.CALL_STATISTICS, None, CountedCalls(advisors={game.at: found}))
            _show(panel, counted)


def _count_new_games() -> tuple[CountedCalls, list[FinishedGame]]:
    """Count the games that have not been counted yet. Return the counts of all games, and the games themselves."""
    record = learner.current()
    games = _games()
    new = CountedCalls()
    counted = record.read(saved.CALL_STATISTICS)
    uncounted = [game for game in games if game.at not in counted.own]
    helped_hands = _hands_called_with_help() if uncounted else set()
    for game in uncounted:
        with suppress(Refusal, *MALFORMED):  # It may have come from a progress file that was edited.
            deals = [entry.state for entry in Transcript.from_data(game.transcript or {}).entries]
            helped = tuple(n for n, deal in enumerate(deals) if _hand_of(deal.start.view(game.person)) in helped_hands)
            tallies = (statistics.of_deal(deal, game.person) for n, deal in enumerate(deals) if n not in helped)
            new.own[game.at] = statistics.total(tallies)
            if helped:
                new.helped[game.at] = helped
    if new.own:
        record.change_or_warn(saved.CALL_STATISTICS, None, new)
    return merge(counted, new, counted), games


def _games() -> list[FinishedGame]:
    """Return the learner's finished games, the latest first, and without replays."""
    batch = learner.current().games("euchre", AT_ONCE)
    games = list(batch)
    while len(batch) == AT_ONCE:
        batch = learner.current().games("euchre", AT_ONCE, up_to=games[-1].at)
        games += batch[1:]
    firsts = {game.key or game.at: game for game in games if game.transcript}
    return sorted(firsts.values(), key=lambda game: game.at, reverse=True)


def _hands_called_with_help() -> set[Hashable]:
    """Return the hands in which the advisor's call was showing when the learner spoke."""
    spec = GAMES["euchre"]
    hands = set[Hashable]()
    for attempt in first_tries(learner.current().history().attempts):
        is_a_call = attempt.game == spec.name and spec.part_of(attempt.skill, attempt.move) == spec.ringed
        if is_a_call and left_out_because(attempt) is LeftOut.HELPED and (found := position_of(spec, attempt)):
            hands.add(_hand_of(found[0]))
    return hands


def _hand_of(view: View) -> Hashable:
    """Return what tells one dealt hand from another during the calling."""
    return view.dealer, view.upcard, frozenset(view.hand)


def _replay_with_advisor(panel: Panel, game: FinishedGame, left_out: Collection[int]) -> Script[Tally | None]:
    """Have the advisor play the learner's cards in each deal that was counted. Return None if the learner stops it."""
    moves = Transcript.from_data(game.transcript or {})
    setup = Setup.read(game.setup) or Setup()
    tallies = []
    for number in range(len(moves.entries)):
        if number in left_out:
            continue
        panel.prompt(because("advisor-replays", number=number + 1, count=len(moves.entries)))
        work = start_in_background(
            Pausable(partial(statistics.by_the_advisor, moves, number, game.person, setup.level, setup.lone_partner))
        )
        while panel.watched and not work.done():
            if (yield Ask(controls=[STOP], wake=[work])) == STOP:
                return None
        tallies.append(statistics.of_deal(work.result(), game.person))
    return statistics.total(tallies)


def _show(panel: Panel, counted: CountedCalls) -> None:
    helped = sum(map(len, counted.helped.values()))
    left_out = [because("statistics-leave-out", count=helped)] if helped else []
    learners_tally = statistics.total(Tally(*each) for each in counted.own.values())
    if not learners_tally.deals:
        panel.prompt(because("no-statistics-yet"))
        panel.note(left_out)
        return
    panel.prompt(because("statistics-of", count=len(counted.own), deals=learners_tally.deals))
    columns = {_("You"): learners_tally}
    footnotes = []
    if counted.advisors:
        if len(counted.advisors) < len(counted.own):
            same = statistics.total(Tally(*counted.own[at]) for at in counted.advisors if at in counted.own)
            columns[_("You, same games")] = same
        columns[_("Advisor")] = statistics.total(Tally(*each) for each in counted.advisors.values())
        footnotes = [because("statistics-replayed", count=len(counted.advisors))]
    parts: dict[str, Callable[[Tally], tuple[int, int]]] = {
        _("Called trump"): lambda tally: (tally.calls, tally.deals),
        _("Called and got euchred"): lambda tally: (tally.euchred, tally.calls),
        _("Called and took all five"): lambda tally: (tally.marches, tally.calls),
        _("Called and went alone"): lambda tally: (tally.loners, tally.calls),
        _("Went alone and took all five"): lambda tally: (tally.lone_marches, tally.loners),
    }
    rows = ([name, *(_share(*part(each)) for each in columns.values())] for name, part in parts.items())
    figures = markup.figures(
        _("These are your own calls. Your partner’s are not counted"),
        [_("How often"), *columns],
        rows,
        look="cs-shares",
    )
    panel.say(Tone.NOTE, figures + markup.small_print([*footnotes, *left_out, because("statistics-are-rough")]))


def _share(part: int, whole: int) -> str:
    return f"{names.percent(part / whole)} ({part}/{whole})" if whole else "–"
