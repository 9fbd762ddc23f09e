"""The game that is open in the recorder: what has been entered so far, and saving it."""

from contextlib import suppress

from cards.euchre.analysis.position import Position
from cards.euchre.setup import Setup
from cardschool import saved
from cardschool.progress import learner
from cardschool.progress.records import Unavailable
from cardschool.saved.recorded import RealGame, Recorded, Unfinished

_SAVED = saved.RECORDED_GAMES.of("euchre")


def every_game() -> tuple[RealGame, ...]:
    """Return the learner's recorded games, the latest first. Raises `Unavailable`."""
    return learner.current().read(_SAVED).games[::-1]


class RecordedGame:
    """A real game while it is being entered: its hands so far, its rules, and any entry that is half made."""

    def __init__(self, stored: RealGame | None = None) -> None:
        """Open a stored game, or start a new one. Raises a `Refusal` if a stored deal cannot be read."""
        self._stored = stored
        self.at = stored.at if stored else learner.current().now()
        self.deals = [Position.from_text(text) for text in stored.deals] if stored else []
        self.unfinished: Unfinished | None = stored.unfinished if stored else None
        self.setup = (stored and Setup.read(stored.setup)) or Setup()
        self.take_up_our_rules()

    @property
    def is_empty(self) -> bool:
        return not (self.deals or self.unfinished)

    def take_up_our_rules(self) -> None:
        """Follow the rules that the learner has chosen, for as long as the first deal has not been entered."""
        if not self.deals:
            with suppress(Unavailable):  # The rules that were last read are a better guess than the standard ones.
                self.setup = Setup.read(learner.current().read(saved.GAME_PREFERENCES.of("euchre")).setup) or Setup()

    def as_saved(self) -> RealGame:
        return RealGame(self.at, str(self.setup), tuple(map(str, self.deals)), self.unfinished)

    def save(self) -> None:
        """Save what has changed. Raises a `Refusal` if another tab has changed this game, or if the list is full."""
        self._replace_stored(None if self.is_empty else self.as_saved())

    def delete(self) -> None:
        self._replace_stored(None)

    def _replace_stored(self, game: RealGame | None) -> None:
        if game != self._stored:
            before, after = (Recorded((each,) if each else ()) for each in (self._stored, game))
            learner.current().change(_SAVED, before, after)
            self._stored = game
