"""Does work in advance that the first table of every page would otherwise wait for.

The server does it once and forks its kernels afterward. A browser does it once and keeps a snapshot of its memory.
"""

from cards import euchre, sette
from cards.euchre.diagram import Diagram as EuchreDiagram
from cards.sette.diagram import Diagram as SetteDiagram
from cardschool import course, saved
from cardschool.progress.records import History
from cardschool.progress.summary import Summary
from cardschool.saved.changes import Change
from cardschool.serialization import CONVERTER
from cardschool.words import language, names


def load_language(code: str) -> None:
    """Load a language's translations, its way of writing numbers, and its list of pages."""
    language.catalogue(code)
    with language.speaking(code):
        names.percent(0.5)
    course.pages(code)


def write_converters() -> None:
    """Have cattrs write the code that turns records and saved values into JSON and back."""
    for kind in (Summary, History, Change, *(each.kind for each in saved.DECLARED if each.kind)):
        CONVERTER.get_structure_hook(kind)
        CONVERTER.get_unstructure_hook(kind)
    for kind in (euchre.View, sette.View, EuchreDiagram, SetteDiagram):
        CONVERTER.get_unstructure_hook(kind)
