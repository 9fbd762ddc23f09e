"""The summary under a review, as HTML: grading progress, a graph of the game, and what the mistakes cost."""

from collections.abc import Callable

from cards.reasons import Reason, because
from cards.study import Study
from cardschool.words import names, say, skill_name
from cardschool.words.language import _
from widgets.games.coach import result_bars
from widgets.presenter import plates
from widgets.ui import charts, markup


def summary(study: Study, named: Callable[[int], Reason]) -> str:
    """Return the summary of what has been graded so far. `named` gives a hand's name from its index."""
    done, count = len(study.graded), len(study.choices)
    title = dict(study.transcript.about).get("title", "")
    progress = markup.paragraph([], title) if title else ""
    progress += markup.paragraph([because("graded-so-far", done=done, count=count)])
    if done < count:
        progress += markup.meter(done / count)
    progress += _faults(study)
    if study.caveats:
        progress += markup.paragraph(study.caveats)
    if not done:
        return progress
    split = study.split()
    kinds = [
        (say(skill_name(kind)), str(choices), str(faults), names.name(lost))
        for kind, (choices, faults, lost) in study.lost_by_kind().items()
    ]
    lost = markup.figures(
        _("What each kind of decision cost you"), (_("Kind"), _("Choices"), _("Mistakes"), _("Cost")), kinds
    )
    return progress + _graph(study, named) + lost + result_bars(*split)


def _faults(study: Study) -> str:
    """Return the errors in the game's record, with a key to its seat numbers, which the table does not show."""
    faults, people = study.transcript.faults, tuple(plates(study.transcript.names))
    reasons = [*faults, because("seats-are", people=people)] if faults else []
    return "".join(markup.paragraph([each]) for each in reasons)


def _graph(study: Study, named: Callable[[int], Reason]) -> str:
    """Return a chart of the player's prospects through the game, with its figures folded below it."""
    transcript, points = study.transcript, list(study.prospects())
    if len(points) < 2:
        return ""
    race, deals = transcript.is_a_race, len(transcript.entries)
    title = (
        _("This shows the chance of winning after each hand.")
        if race
        else _("This shows the expected total as the game went on.")
    )
    rows = [
        (
            say(named(at)) if at < deals else _("End"),
            names.percent(value) if race else names.signed(value),
        )
        for at, value, _fault in points
        if isinstance(at, int)
    ]
    figures = markup.figures(title, (_("When"), _("At the start")), rows)
    caption = [title, _("Each dot marks a mistake.")]
    if not transcript.knows_totals(deals - 1):
        caption.append(_("The line ends where the score is no longer known."))
    chart = charts.course_of_a_game(points, deals, race, " ".join(caption))
    return chart + markup.folded(_("The numbers in the graph"), figures)
