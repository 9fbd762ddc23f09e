"""The games that the course teaches. Each has a module here that registers its `GameSpec`.

Start with `spec.py`, which says what a game must give and what it may add.
"""

import importlib
import os

from cardschool import serialization, words
from cardschool.games.spec import GameSpec, Subject

MODULES = ("cardschool.games.euchre", "cardschool.games.sette", *os.environ.get("CARDSCHOOL_GAMES", "").split())
"""The modules that define the games. Each one calls `register` when it is imported."""
GAMES: dict[str, GameSpec] = {}
SUBJECTS: dict[str, Subject] = {}
"""The games, and then the unit on probability."""


def register(spec: Subject) -> None:
    SUBJECTS[spec.name] = spec
    if isinstance(spec, GameSpec):
        GAMES[spec.name] = spec
    words.learn(*spec.words)
    serialization.write_as_text(spec.notation)


for _module in (*MODULES, "cardschool.games.probability"):
    importlib.import_module(_module)
