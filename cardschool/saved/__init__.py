"""Every kind of value that the course saves by name, each declared once.

The server, the database, the browser's storage and the progress file all work from this list, so a new kind of saved
value needs only a new entry here. Read `declaration.py` for what an entry says, and `changes.py` for how it is written.
"""

from typing import Any

from cards.euchre.night.evening import Evening
from cardschool.classes import class_question, homework
from cardschool.saved import (
    bookmarks,
    euchre_night,
    lab_code,
    merging,
    places,
    preferences,
    puzzles,
    recorded,
    scores,
    statistics,
)
from cardschool.saved.declaration import SavedValue, WriteRejected
from cardschool.tables import stored

_KB, _MB = 1000, 1_000_000

# A learner's choices and work. These go in the progress file.
DISPLAY = SavedValue(
    "display", preferences.Display, version=1, largest=_KB, merge=merging.by_field, in_progress_file=True
)
GAME_PREFERENCES = SavedValue(
    "{game}/preferences",
    preferences.GamePreferences,
    version=1,
    largest=20 * _KB,
    merge=preferences.merge_game_preferences,
    in_progress_file=True,
)
DAILY_RESULTS = SavedValue(
    "{game}/days", scores.Days, version=1, largest=10 * _MB, merge=scores.merge_days, in_progress_file=True
)
SPRINT_BESTS = SavedValue(
    "{game}/bests", scores.Bests, version=1, largest=_KB, merge=scores.merge_bests, in_progress_file=True
)
PUZZLES = SavedValue(
    "euchre/puzzles", puzzles.PuzzleRecord, version=1, largest=_MB, merge=puzzles.merge, in_progress_file=True
)
BOOKMARKS = SavedValue(
    "{game}/bookmarks",
    bookmarks.Bookmarks,
    version=1,
    largest=10 * _MB,
    most_entries=(5000, "bookmarks-are-full"),
    merge=bookmarks.merge,
    in_progress_file=True,
)
RECORDED_GAMES = SavedValue(
    "{game}/recorded",
    recorded.Recorded,
    version=2,
    largest=15 * _MB,
    most_entries=(2000, "recorded-games-are-full"),
    merge=recorded.merge,
    in_progress_file=True,
)
LAB_CODE = SavedValue(
    "lab/{page}",
    lab_code.LabCode,
    version=1,
    largest=_MB,
    most_entries=(1000, "lab-has-too-many-cells"),
    merge=lab_code.merge,
    in_progress_file=True,
    starts_as=lab_code.as_given,
)
LAST_STOPS = SavedValue(
    "place/:latest", places.Stops, version=1, largest=_MB, merge=places.merge_stops, in_progress_file=True
)

# What a learner is in the middle of. These stay out of the progress file, because their seeds give away hidden cards.
GAME_IN_PROGRESS = SavedValue[Any]("{game}/game", None, version=stored.VERSION, largest=_MB, merge=None)
DAILY_GAME = SavedValue[Any]("{game}/daily", None, version=stored.VERSION, largest=_MB, merge=None)
SHARED_GAME = SavedValue[Any]("{game}/shared", None, version=stored.VERSION, largest=_MB, merge=None)
HELP_SHOWN = SavedValue("{game}/help-shown", places.HelpShown, version=1, largest=20 * _KB, merge=places.merge_help)
UPLOADED_GAME = SavedValue(
    "place/{game}/file", places.UploadedGame, version=1, largest=400 * _KB, merge=merging.take_the_newer
)
PAGE_PLACES = SavedValue("place/{page}", places.PagePlaces, version=1, largest=2 * _MB, merge=places.merge_places)

# This stays out of the progress file, which a learner may hand in, because it has other people's names.
EUCHRE_NIGHT = SavedValue("euchre/night", Evening, version=1, largest=_MB, merge=euchre_night.merge)

# This is worked out again from the learner's games if it is missing.
CALL_STATISTICS = SavedValue(
    "euchre/statistics", statistics.CountedCalls, version=2, oldest_version=2, largest=10 * _MB, merge=statistics.merge
)

# The server keeps these for a class. It is their only writer, so its newer copy always replaces the stored one.
_FOR_THE_SERVER: dict[str, Any] = {"largest": 20 * _MB, "merge": merging.take_the_newer, "server_only": True}
CLASS_QUESTION = SavedValue[Any]("board", None, version=class_question.VERSION, **_FOR_THE_SERVER)
HOMEWORK = SavedValue[Any]("homework", None, version=homework.VERSION, **_FOR_THE_SERVER)
FRIENDS_TABLE = SavedValue[Any]("table/{table}", None, version=stored.VERSION, **_FOR_THE_SERVER)

DECLARED: tuple[SavedValue[Any], ...] = tuple(each for each in list(globals().values()) if isinstance(each, SavedValue))
"""The declarations above, in order. Where a name fits two of them, the earlier one is meant."""


def named(name: str) -> SavedValue[Any]:
    """Return the saved value that has this name. Raise `WriteRejected` if none is declared."""
    for declaration in DECLARED:
        if value := declaration.matching(name):
            return value
    raise WriteRejected.for_part(name)


def table_of(game: str, scored: bool = False) -> SavedValue[Any]:
    """Return where a game against the computer is saved. The deal of the day, which is scored, has its own place."""
    return (DAILY_GAME if scored else GAME_IN_PROGRESS).of(game)
