"""The games that the course teaches. A new one is registered here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cards.euchre import setup as euchre_setup
from cards.euchre import transcript as euchre_transcript
from cards.euchre.exercises import drills as euchre_drills
from cards.exercise import Exercise
from cards.sette import setup as sette_setup
from cards.sette import transcript as sette_transcript
from cards.sette.exercises import drills as sette_drills
from cards.setup import GameSetup
from cards.transcript import Transcript


@dataclass(frozen=True)
class Taught:
    title: str
    """The same in every language."""
    skills: tuple[str, ...]
    drill: Callable[[str, int, str, int], Exercise]
    """From a skill, a level, an idea to bring back and a seed."""
    setup: type[GameSetup[Any]]
    transcript: type[Transcript]


GAMES = {
    "euchre": Taught(
        "Euchre", tuple(euchre_drills.SKILLS), euchre_drills.drill, euchre_setup.Setup, euchre_transcript.Transcript
    ),
    "sette": Taught(
        "Sette e Mezzo", tuple(sette_drills.SKILLS), sette_drills.drill, sette_setup.Setup, sette_transcript.Transcript
    ),
}
"""By the name of each one's folder."""
