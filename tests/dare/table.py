from cards.reasons import because
from tests.dare import rules
from widgets.lessons.cells import GameCells
from widgets.presenter import GamePresenter
from widgets.table.furniture import Tag
from widgets.table.scene import Scene, Sprite


class DarePresenter(GamePresenter):
    game, welcome, feats = "dare", because("dare-lobby"), "dare-sixes"

    def scene(self, view):
        return Scene(120, (Sprite("number", Tag(str(view.number) if view else "?"), 180, 60, scale=3),))

    def seats(self, names, you):
        return None

    def table(self, view, names, totals):
        return view

    def question(self, view, names):
        return because("dare-ask", number=view.number)

    def news(self, view, names):
        return [because("dare-won", count=view.won)] * (view.turn is None)

    def outcome(self, seat, names, totals):
        return because("dare-total", count=totals[seat]), ""

    def costliest(self, decision):
        return because("dare-costliest", move=decision.move)


CELLS = GameCells(PRESENTER := DarePresenter())
hold_or_dare = CELLS.exercise(rules.hold_or_dare)
