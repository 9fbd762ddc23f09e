"""Games that were played with real cards, and then tapped in."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import zip_longest

from cardschool.progress.records import timestamp
from cardschool.saved import merging

MOST_DEALS, LONGEST = 100, 1000
"""The most hands in one game, and the most characters in the text of one hand."""


@dataclass(frozen=True)
class Unfinished:
    """Cards that have been tapped in, but that do not make a whole entry yet."""

    dealer: int | None = None
    """Set while the learner is entering their cards for a new hand."""
    given_up: str = ""
    """Set while they are entering the cards that they drew for a farmer's hand."""
    cards: str = ""

    def __post_init__(self) -> None:
        if self.dealer not in (None, 0, 1, 2, 3) or len(self.given_up + self.cards) > LONGEST:
            raise ValueError(self)


@dataclass(frozen=True)
class RealGame:
    """One game that was played with real cards, as far as it has been entered."""

    at: str
    """When it began. This tells it from the learner's other recorded games."""
    setup: str = ""
    deals: tuple[str, ...] = ()
    """Each hand as the text of a position."""
    unfinished: Unfinished | None = None
    """An entry that the learner is in the middle of. Version 2 added this."""

    def __post_init__(self) -> None:
        datetime.fromisoformat(self.at)
        if len(self.deals) > MOST_DEALS or max(map(len, (self.at, self.setup, *self.deals))) > LONGEST:
            raise ValueError(self)

    def continues(self, earlier: "RealGame") -> bool:
        """Say whether this copy of a game has everything that was entered in another copy, and perhaps more."""
        if len(self.deals) < len(earlier.deals):
            return False
        if self.deals == earlier.deals:
            return _starts_with(self._unfinished_cards, earlier._unfinished_cards)
        return all(map(_starts_with, self.deals, earlier.deals))

    @property
    def _unfinished_cards(self) -> str:
        return self.unfinished.cards if self.unfinished else ""


@dataclass(frozen=True)
class Recorded:
    """All the games that a learner has recorded."""

    games: tuple[RealGame, ...] = ()
    """The oldest game comes first."""

    def __len__(self) -> int:
        return len(self.games)

    def by_time(self) -> dict[str, RealGame]:
        """Return the games by the time at which each began."""
        return {game.at: game for game in self.games}


def merge(before: Recorded, after: Recorded, stored: Recorded) -> Recorded:
    """Apply a recorder's edits, and add the games that are new to the writer, such as those in a progress file.

    An edit is refused if another tab has changed the same game. Adding a game never replaces anything that was entered.
    """
    known = before.by_time()
    edited = {at: game for at, game in after.by_time().items() if at in known}
    games = merging.by_key(known, edited, stored.by_time())
    for game in after.games:
        if game.at not in known:
            _add(game, games)
    return Recorded(tuple(games[at] for at in sorted(games)))


def _add(game: RealGame, games: dict[str, RealGame]) -> None:
    """Of two copies of one game, keep the one that goes further. If they went different ways, keep both."""
    while (other := games.get(game.at)) and not game.continues(other):
        if other.continues(game):
            return
        game = replace(game, at=timestamp(datetime.fromisoformat(game.at).astimezone() + timedelta(microseconds=1)))
    games[game.at] = game


def _starts_with(longer: str, shorter: str) -> bool:
    """Say whether each part of a position's text, such as its calls, begins with that part of another position."""
    for part, other_part in zip_longest(longer.split("|"), shorter.split("|"), fillvalue=""):
        words, other_words = part.replace(",", " ").split(), other_part.replace(",", " ").split()
        if words[: len(other_words)] != other_words:
            return False
    return True
