"""The unit draws its own grids and trees, and either game's table."""

from typing import Any

from cards.euchre.diagram import Diagram
from cards.probability.packs import Layout, Pack
from widgets.euchre import layout as euchre
from widgets.features import CoverCards
from widgets.presenter import Presenter
from widgets.probability import layout
from widgets.sette import layout as sette
from widgets.sette.art import Face
from widgets.table.scene import Scene


class ProbabilityPresenter(Presenter):
    game = "probability"
    cover_cards = CoverCards(Face)

    def scene(self, diagram: Any, /) -> Scene:
        if isinstance(diagram, Layout):
            return layout.scene(diagram)
        return euchre.scene(diagram) if isinstance(diagram, Diagram) else sette.scene(diagram)

    def idle(self) -> Layout:
        return Layout(Pack.SETTE)


PRESENTER = ProbabilityPresenter()
