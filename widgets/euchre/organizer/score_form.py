"""The boxes in which one table's points and loners are typed."""

from ipywidgets import Text

from cards.errors import Refusal
from cards.euchre.night.evening import MOST_LONERS, MOST_POINTS, Evening, Score
from cards.reasons import because
from cardschool.words.language import _
from widgets.euchre.organizer.sheets import team
from widgets.ui import fields

LONER_POINTS = 4


class ScoreForm:
    """Holds a box for each team's points and for each player's loners, filled with any score that was entered."""

    def __init__(self, evening: Evening, round: int, table: int) -> None:
        seated, score = evening.rounds[round].tables[table], evening.score(round, table)
        points = [str(number) for number in score.points] if score else [""] * 2
        loners = [str(number or "") for number in score.loners] if score else [""] * 4
        self._points = [
            _box(_("Points for {team}").format(team=team(evening, seated[side::2])), points[side]) for side in (0, 1)
        ]
        self._loners = [
            _box(_("Loners by {name}").format(name=evening.names[player]), loners[seat])
            for seat, player in enumerate(seated)
        ]
        self.boxes = [*self._points, *self._loners]
        """The boxes in the order that they are shown. In two columns, each team's are under each other."""

    def read(self) -> Score:
        """Return the typed score. An empty box of loners means none. Raise a `Refusal` that names any wrong box."""
        points = tuple(_number_in(box, MOST_POINTS) for box in self._points)
        loners = tuple(_number_in(box, MOST_LONERS) if box.value.strip() else 0 for box in self._loners)
        for side, box in enumerate(self._points):
            # The last loner may have scored less, at a club that stops counting when a game is won.
            if (sum(loners[side::2]) - 1) * LONER_POINTS >= points[side]:
                raise Refusal(because("night-too-many-loners", box=box.description))
        return Score(points, loners)


def _box(label: str, text: str) -> Text:
    box = fields.line(label, text)
    box.add_class("cs-whole-number")
    return box


def _number_in(box: Text, most: int) -> int:
    text = box.value.strip()
    if not (text.isdecimal() and len(text) <= len(str(most)) and int(text) <= most):
        raise Refusal(because("night-not-a-score", box=box.description, most=most))
    return int(text)
