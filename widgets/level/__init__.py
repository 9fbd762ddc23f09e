"""The level page: how well a learner plays, apart from luck, and the habits that cost them most."""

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
    """The level in all and in each part of the game, and three habits to practise."""
    spec = GAMES[presenter_of(game).game]
    try:
        summary = learner.current().read_summary()
    except Unavailable:
        return Sheet("cs-sheet", part(HTML, "cs-level", value=markup.paragraph([because("record-out-of-reach")])))
    parts = "".join(_part(spec, summary, name) for name in spec.parts)
    html = f'{_headline(spec, summary)}<div class="cs-parts">{parts}</div>{_meaning(spec)}{_habits(spec, summary)}'
    return Sheet("cs-sheet", part(HTML, "cs-level", value=html))


def _headline(spec: GameSpec, summary: Summary) -> str:
    rating, told = level.rating_of(summary, spec.name), [because("level-how")]
    if not rating or rating.decisions < level.FEWEST:
        told.append(because("level-wants", count=level.FEWEST - (rating.decisions if rating else 0)))
    elif len(rating.levels) == 1:
        told.append(because("level-like", text=_player(spec, rating.levels[0]).lower()))
    elif rating.name:
        told.append(because("level-two"))
    elif rating.levels:
        told.append(because("level-vague", low=level_name(rating.levels[0]), high=level_name(rating.levels[-1])))
    name = say(rating.name if rating and rating.name else because("level-unrated"))
    play = _link("play.ipynb", _("Play a game"), "cs-onward") * (not (rating and rating.name))
    return f'<div class="cs-rank"><h2>{escape(name)}</h2>{_ladder(rating)}</div>{markup.paragraph(told)}{play}'


def _ladder(rating: Rating | None) -> str:
    """The heading says the same, so this is only a picture."""
    lit = rating.levels if rating and rating.decisions >= level.FEWEST else ()
    rungs = (f'<li class="{"lit" * (each in lit)}">{escape(say(level_name(each)))}</li>' for each in level.PLAYERS)
    return f'<ol aria-hidden="true">{"".join(rungs)}</ol>'


def _part(spec: GameSpec, summary: Summary, name: str) -> str:
    rating, aided = level.rating_of(summary, spec.name, name), summary.form(spec.name).aided.get(name, 0)
    title = " · ".join(map(say, filter(None, (because(f"part-{name}"), rating.name if rating else None))))
    told, graph = [because("level-no-decisions")] * (not aided), ""
    if rating:
        loss, low, high = (names.decimal(each, 3) for each in (rating.loss, rating.low, rating.high))
        told = [
            because("level-loss-of-bet" if spec.in_bets else "level-loss", count=rating.decisions, loss=loss),
            because("level-interval", low=low, high=high),
        ]
        course = level.course_of(summary, spec.name, name)
        if rating.anchors and len(course) > 1:
            graph = charts.level_over_time(
                [(count, own.low, own.loss, own.high) for count, _day, own in course],
                {say(level_name(player)): loss for player, loss in rating.anchors.items()},
                rating.borders,
                [names.name(date.fromisoformat(day)) for _count, day, _own in (course[0], course[-1])],
                say(because("level-graph")),
            )
    left_out = [because("level-aided", count=aided), *[because("level-unring")] * (name == spec.ringed)] * bool(aided)
    return f"<section><h3>{escape(title)}</h3>{markup.paragraph(told)}{graph}{markup.small_print(left_out)}</section>"


def _player(spec: GameSpec, player: str) -> str:
    return say(because(own if (own := f"{spec.name}-{player}") in PHRASES else f"plays-like-{player}"))


def _meaning(spec: GameSpec) -> str:
    if not (measured := level.anchors(spec.name)):
        return ""
    rows = (
        (
            say(because("level-anchor", level=level_name(player), text=_player(spec, player).lower())),
            *(names.decimal(own[player].loss, 3) for own in measured.values()),
        )
        for player in level.PLAYERS
    )
    heads = (_("Level"), *(say(because(f"part-{name}")) for name in measured))
    return markup.folded(_("What the levels mean"), markup.figures(say(because("level-anchors")), heads, rows))


def _habits(spec: GameSpec, summary: Summary) -> str:
    slips = summary.form(spec.name).slips
    items = "".join(f"<li>{''.join(_habit(spec, *each))}</li>" for each in level.costliest(slips).items())
    basis = because("habits-from", count=len(slips)) if slips else because("habits-none")
    listed = items and f'<ol class="cs-habits">{items}</ol>'
    title = _("The habits that cost you most")
    return f"<h2>{escape(title)}</h2>{markup.small_print([basis])}{listed}"


def _habit(spec: GameSpec, habit: str, slips: list[Slip]) -> Iterator[str]:
    lost, name = float(sum(slip.loss for slip in slips)), say(habit_name(habit))
    cost: Reason = because("habit-cost-of-bet" if spec.in_bets else "habit-cost", count=len(slips), loss=lost)
    yield f"<b>{escape(name)}</b>{markup.paragraph([cost])}"
    if request.current().url:
        yield _link(f"practice.ipynb?{urlencode({'habit': habit})}", _("Practice this"), "cs-onward", name)
    else:
        yield markup.small_print([because("habit-call", text=f'{spec.name}.practice(habit="{habit}")')])


def _link(address: str, label: str, look: str, what: str = "") -> str:
    """In JupyterLab a widget's link leads nowhere."""
    unseen = what and f'<span class="cs-unseen">: {escape(what)}</span>'
    return f'<a class="{look}" href="{address}">{escape(label)}{unseen}</a>' * bool(request.current().url)
