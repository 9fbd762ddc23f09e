"""Writes and reads the code in a link that shares a position.

The code is `1.<deflated JSON, in base 64>.<checksum>`. It holds a recipe for the exercise, and never the answer.
"""

import base64
import json
import re
import zlib
from functools import partial
from typing import Any, NamedTuple

from cards.errors import BadNotation
from cards.exercise import DECISION, Exercise, Recipe
from cards.reasons import because
from cardschool.games import GAMES, SUBJECTS
from cardschool.serialization import MALFORMED, as_text

VERSION = 1
LONGEST = 1500
"""The most characters in a code."""
LARGEST = 4000
"""The most bytes that a code may decompress to."""
ARGUMENT = "p"
"""The name of the query argument that holds the code."""
_RAW_DEFLATE = -zlib.MAX_WBITS


class Link(NamedTuple):
    """A link holds what is needed to build an exercise again."""

    game: str
    recipe: Recipe
    seal: str = ""
    """A checksum of the position that the recipe made, which shows if a changed builder now makes a different one."""

    @classmethod
    def to(cls, game: str, exercise: Exercise) -> "Link | None":
        """Return the link to an exercise, or None if it has no recipe."""
        if (recipe := exercise.recipe) is None:
            return None
        return cls(game, recipe, "" if recipe.builder == DECISION else seal_of(exercise))


def seal_of(exercise: Exercise) -> str:
    """Return the checksum of an exercise's position."""
    return _checksum(as_text(exercise.position))


def write(link: Link) -> str:
    """Return a link's code, or "" if it would be too long.

    An argument that JSON has no type for is written as its `str()`.
    """
    text = json.dumps(
        [link.game, *link.recipe, link.seal], separators=(",", ":"), default=lambda value: {"": str(value)}
    )
    body = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9, _RAW_DEFLATE)).decode().rstrip("=")
    code = f"{VERSION}.{body}.{_checksum(body)}"
    return code if len(code) <= LONGEST and len(text) <= LARGEST else ""


def read(text: str) -> Link:
    """Read a link from its code or from a whole address. Raise `BadNotation` if that fails."""
    if len(text) > 2 * LONGEST:
        raise BadNotation(because("link-too-long", limit=LONGEST))
    code = re.split(f"[?&]{ARGUMENT}=", "".join(text.split()))[-1]
    if (version := re.match(r"([0-9]{1,3})\.", code)) and int(version[1]) > VERSION:
        raise BadNotation(because("link-is-newer"))
    parts = re.match(rf"{VERSION}\.([\w-]+)\.([0-9a-f]{{6}})", code[:LONGEST], re.ASCII)
    try:
        if not parts or _checksum(parts[1]) != parts[2]:
            raise ValueError(code)
        decompressed = zlib.decompressobj(_RAW_DEFLATE).decompress(base64.urlsafe_b64decode(parts[1] + "=="), LARGEST)
        game, builder, args, kwargs, seal = json.loads(decompressed, object_hook=partial(_argument, decompressed))
        return Link(SUBJECTS[game].name, Recipe(str(builder), tuple(args), dict(kwargs)), str(seal))
    except (zlib.error, *MALFORMED):
        raise BadNotation(because("link-is-damaged")) from None


def _argument(whole: bytes, value: dict[str, Any]) -> Any:
    """Rebuild an argument that was written as its `str()`. Any other JSON object is returned as it is."""
    return GAMES[json.loads(whole)[0]].read_link_argument(value[""]) if "" in value else value


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"[:6]
