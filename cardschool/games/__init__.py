"""The games that the course teaches."""

import importlib
import os

from cardschool import converting, words
from cardschool.games.spec import GameSpec

MODULES = ("cardschool.games.euchre", "cardschool.games.sette", *os.environ.get("CARDSCHOOL_GAMES", "").split())
"""The one list of them. Each module calls `register`."""
GAMES: dict[str, GameSpec] = {}


def register(spec: GameSpec) -> None:
    GAMES[spec.name] = spec
    words.learn(*spec.words)
    converting.write_as_text(spec.notation)


for _module in MODULES:
    importlib.import_module(_module)
