"""The games that the course teaches."""

import importlib
import os

from cardschool import serialization, words
from cardschool.games.spec import GameSpec, Subject

MODULES = ("cardschool.games.euchre", "cardschool.games.sette", *os.environ.get("CARDSCHOOL_GAMES", "").split())
"""The one list of them. Each module calls `register`."""
GAMES: dict[str, GameSpec] = {}
SUBJECTS: dict[str, Subject] = {}
"""The games, and then the unit on probability."""


def register(spec: Subject) -> None:
    SUBJECTS[spec.name] = spec
    GAMES.update({spec.name: spec} if isinstance(spec, GameSpec) else {})
    words.learn(*spec.words)
    serialization.write_as_text(spec.notation)


for _module in (*MODULES, "cardschool.games.probability"):
    importlib.import_module(_module)
