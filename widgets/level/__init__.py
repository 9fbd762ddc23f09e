"""The level page: how well a learner plays, apart from luck, and the habits that cost them most.

Start with `show`, which lays out the ratings from `cardschool.learning.level`. The `habits` module shows the positions
behind each habit.
"""

from collections.abc import Iterator
from datetime import date
from html import escape
from urllib.parse import urlencode

from ipywidgets import HTML

from cards.reasons import Reason, because
from cardschool.games import GAMES
from cardschool.games.spec import GameSpec
from cardschool.learning import level
from cardschool.learning.level import Rating, level_name
from cardschool.progress import learner
from cardschool.progress.ratings import Slip
from cardschool.progress.records import Unavailable
from cardschool.progress.summary import Summary
from cardschool.runtime import request
from cardschool.words import PHRASES, names, say
from cardschool.words.language import _
from widgets.level.habits import habit_name, mistakes
from widgets.presenter import presenter_of
from widgets.ui import charts, markup
from widgets.ui.buttons import part
from widgets.ui.panel import Sheet

__all__ = ["mistakes", "show"]


def show(game: str) -> Sheet:
    """Show the learner's level, overall and in each part of the game, and three habits to practice."""
    spec = GAMES[presenter_of(game).game]
    try:
        summary = learner.current().read_summary()
    except Unavailable:
        return Sheet("cs-sheet", part(HTML, "cs-level", value=markup.paragraph([because("record-out-of-reach")])))
    parts = "".join(_part(spec, summary, name) for name in spec.parts)
    html = f'{_headline(spec, summary)}<div class="cs-parts">{parts}</div>{_meaning(spec)}{_habits(spec, summary)}'
    return Sheet("cs-sheet", part(HTML, "cs-level", value=html))


def _headline(spec: GameSpec, summary: Summary) -> str:
    rating = level.rating_of(summary, spec.name)
    reasons = [because("level-how")]
    if not rating or rating.decisions < level.FEWEST:
        reasons.append(because("level-wants", count=level.FEWEST - (rating.decisions if rating else 0)))
    elif len(rating.levels) == 1:
        reasons.append(because("level-like", text=_player(spec, rating.levels[0]).lower()))
    elif rating.name:
        reasons.append(because("level-two"))
    elif rating.levels:
        reasons.append(because("level-vague", low=level_name(rating.levels[0]), high=level_name(rating.levels[-1])))
    name = say(rating.name if rating and rating.name else because("level-unrated"))
    play = "" if rating and rating.name else _link("play.ipynb", _("Play a game"), "cs-onward")
    return f'<div class="cs-rank"><h2>{escape(name)}</h2>{_ladder(rating)}</div>{markup.paragraph(reasons)}{play}'


def _ladder(rating: Rating | None) -> str:
    """Return the list of levels, with the learner's lit. It is only a picture, since the heading says the same."""
    lit = rating.levels if rating and rating.decisions >= level.FEWEST else ()
    rungs = (
        f'<li class="{"lit" if player in lit else ""}">{escape(say(level_name(player)))}</li>'
        for player in level.PLAYERS
    )
    return f'<ol aria-hidden="true">{"".join(rungs)}</ol>'


def _part(spec: GameSpec, summary: Summary, name: str) -> str:
    """Return the section on one part of the game: its rating, its graph, and the decisions left out of it."""
    rating = level.rating_of(summary, spec.name, name)
    aided = summary.form(spec.name).aided.get(name, 0)
    title = " · ".join(map(say, filter(None, (because(f"part-{name}"), rating.name if rating else None))))
    reasons = [] if aided else [because("level-no-decisions")]
    graph = ""
    if rating:
        loss, low, high = (names.decimal(figure, 3) for figure in (rating.loss, rating.low, rating.high))
        reasons = [
            because("level-loss-of-bet" if spec.in_bets else "level-loss", count=rating.decisions, loss=loss),
            because("level-interval", low=low, high=high),
        ]
        history = level.course_of(summary, spec.name, name)
        if rating.anchors and len(history) > 1:
            graph = charts.level_over_time(
                [(count, then.low, then.loss, then.high) for count, _day, then in history],
                {say(level_name(player)): loss for player, loss in rating.anchors.items()},
                rating.borders,
                [names.name(date.fromisoformat(day)) for _count, day, _own in (history[0], history[-1])],
                say(because("level-graph")),
            )
    left_out = []
    if aided:
        left_out.append(because("level-aided", count=aided))
        if name == spec.ringed:
            left_out.append(because("level-unring"))
    return (
        f"<section><h3>{escape(title)}</h3>{markup.paragraph(reasons)}{graph}{markup.small_print(left_out)}</section>"
    )


def _player(spec: GameSpec, player: str) -> str:
    """Describe the player that a level stands for, in the game's own words if it has any."""
    games_own = f"{spec.name}-{player}"
    return say(because(games_own if games_own in PHRASES else f"plays-like-{player}"))


def _meaning(spec: GameSpec) -> str:
    """Return a folded table of each level's measured loss, if the game has one."""
    if not (measured := level.anchors(spec.name)):
        return ""
    rows = (
        (
            say(because("level-anchor", level=level_name(player), text=_player(spec, player).lower())),
            *(names.decimal(by_player[player].loss, 3) for by_player in measured.values()),
        )
        for player in level.PLAYERS
    )
    heads = (_("Level"), *(say(because(f"part-{name}")) for name in measured))
    return markup.folded(_("What the levels mean"), markup.figures(say(because("level-anchors")), heads, rows))


def _habits(spec: GameSpec, summary: Summary) -> str:
    slips = summary.form(spec.name).slips
    items = "".join(f"<li>{''.join(_habit(spec, habit, made))}</li>" for habit, made in level.costliest(slips).items())
    basis = because("habits-from", count=len(slips)) if slips else because("habits-none")
    listed = items and f'<ol class="cs-habits">{items}</ol>'
    title = _("The habits that cost you most")
    return f"<h2>{escape(title)}</h2>{markup.small_print([basis])}{listed}"


def _habit(spec: GameSpec, habit: str, slips: list[Slip]) -> Iterator[str]:
    lost = float(sum(slip.loss for slip in slips))
    name = say(habit_name(habit))
    cost: Reason = because("habit-cost-of-bet" if spec.in_bets else "habit-cost", count=len(slips), loss=lost)
    yield f"<b>{escape(name)}</b>{markup.paragraph([cost])}"
    if request.current().url:
        yield _link(f"practice.ipynb?{urlencode({'habit': habit})}", _("Practice this"), "cs-onward", name)
    else:
        yield markup.small_print([because("habit-call", text=f'{spec.name}.practice(habit="{habit}")')])


def _link(address: str, label: str, look: str, what: str = "") -> str:
    """Return a link, or nothing in JupyterLab, where a widget's links do not work."""
    unseen = what and f'<span class="cs-unseen">: {escape(what)}</span>'
    return f'<a class="{look}" href="{address}">{escape(label)}{unseen}</a>' if request.current().url else ""
