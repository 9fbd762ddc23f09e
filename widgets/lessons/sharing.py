"""Makes the HTML for sharing a position or a result, and rebuilds an exercise from a shared link.

Where a page has no script to copy the text, it can be selected.
"""

from collections.abc import Callable
from dataclasses import replace
from html import escape
from urllib.parse import urlencode

from cards.errors import BadNotation
from cards.exercise import DECISION, Exercise, Recipe
from cards.reasons import because
from cardschool import course
from cardschool.games import SUBJECTS
from cardschool.games.spec import GameSpec
from cardschool.learning import links
from cardschool.learning.links import Link
from cardschool.runtime import request
from cardschool.words import language
from cardschool.words.language import _
from widgets.presenter import presenter_of
from widgets.ui import markup

BUILDERS: dict[tuple[str, str], Callable[..., Exercise]] = {}
"""All that a link may call, by game and name, besides a game's drill and its decisions."""


def copy_button(label: str, text: str) -> str:
    """Return a button that copies text. The page's script finds it by `data-copy`, and reports in the `output`."""
    done, failed = escape(_("Copied.")), escape(_("Select the text, and copy it."))
    return (
        f'<span class="cs-copy"><button type="button" data-copy="{escape(text)}" data-done="{done}" '
        f'data-failed="{failed}">{escape(label)}</button><output></output></span>'
    )


def local_only(address: str) -> str:
    """Return small print that warns when an address is a local one."""
    return markup.small_print([because("link-is-local")] if request.is_local(address) else [])


def to_exercise(game: str, exercise: Exercise) -> str:
    """Return the folded link to an exercise."""
    return _folded_link(Link.to(game, exercise), _("Link to this position"))


def to_decision(game: str, recipe: Recipe | None, past: bool = False) -> str:
    """Return the folded link to a decision in a game. With `past`, it is titled as the last decision."""
    title = _("Link to your last decision") if past else _("Link to this position")
    return _folded_link(recipe and Link(game, recipe), title)


def to_board(game: str, recipe: Recipe | None, past: bool = False) -> str:
    """Return a link that opens a decision on the analysis board, or in JupyterLab the text to paste there."""
    if not (recipe and course.page_named(f"{game}/analyse")):
        return ""
    title = _("Analyze that decision") if past else _("Analyze this position")
    text = str(*recipe.args)
    if not request.current().url:
        intro = markup.paragraph([because("paste-on-the-board")])
        shown = f"<code>{escape(text)}</code>"
        return f'<details class="cs-sharing"><summary>{escape(title)}</summary>{intro}{shown}</details>'
    return f'<p class="cs-to-board"><a class="cs-address" href="{board_address(game, text)}">{escape(title)}</a></p>'


def board_address(game: str, text: str) -> str:
    """Return the relative address of the analysis board, opened at a position."""
    return f"../{game}/analyse.ipynb?{urlencode({'position': text})}"


def exercise_of(link: Link) -> Exercise:
    """Rebuild the exercise that a link names, or raise `BadNotation`."""
    spec = SUBJECTS[link.game]
    presenter_of(link.game)  # Loading a game's widgets registers its builders.
    name, args, kwargs = link.recipe
    standard_builders = {"drill": spec.drill}
    if isinstance(spec, GameSpec) and spec.decision_links:
        standard_builders[DECISION] = spec.decision_links.exercise
    if (build := standard_builders.get(name) or BUILDERS.get((link.game, name))) is None:
        raise BadNotation(because("link-is-another-versions"))
    try:
        exercise: Exercise = build(*args, **({} if name == DECISION else kwargs))
        exercise.key.solution  # noqa: B018
    except Exception:  # The arguments are a stranger's.
        raise BadNotation(because("link-is-impossible")) from None
    if name != DECISION and links.seal_of(exercise) != link.seal:
        raise BadNotation(because("link-is-another-versions"))
    return replace(exercise, recipe=link.recipe)


def decision(game: str, text: str) -> Exercise:
    """Return the exercise for a position, given as text."""
    return exercise_of(Link(game, Recipe(DECISION, (text,))))


def _folded_link(link: Link | None, title: str) -> str:
    """Return a folded section with the link, or nothing if no link can be made.

    In JupyterLab there is no address, so it gives the code to paste into the position's page.
    """
    pages = (page.name for page in course.pages(language.current()))
    if not (link and f"{link.game}/position" in pages and (code := links.write(link))):
        return ""
    address = request.current().page(f"{link.game}/position", **{links.ARGUMENT: code})
    intro = markup.paragraph([because("link-opens" if address else "code-opens")])
    copy = _("Copy the link")
    shown = f"<code>{escape(address or code)}</code>"
    if address:
        shown += copy_button(copy, address)
    return (
        f'<details class="cs-sharing"><summary>{escape(title)}</summary>{intro}{shown}{local_only(address)}</details>'
    )


def how_to_serve() -> str:
    """Return a link to the page on serving a class, or a sentence in JupyterLab, where such links do not work."""
    if not (request.current().url and course.page_named("class/serving")):
        return markup.paragraph([because("serve-it")])
    return f'<a class="cs-link" href="../class/serving.ipynb">{markup.sentences([because("how-to-serve")])}</a>'
