"""A position's link: `1.<deflated JSON, in base 64>.<checksum>`. It holds a recipe, and never the answer."""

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

VERSION, LONGEST, LARGEST = 1, 1500, 4000
"""Characters in a code, and bytes that it may unfold to."""
ARGUMENT, _RAW = "p", -zlib.MAX_WBITS


class Link(NamedTuple):
    game: str
    recipe: Recipe
    seal: str = ""
    """Of the table that the recipe made, so that a builder which has changed is not taken to give the same one."""

    @classmethod
    def to(cls, game: str, exercise: Exercise) -> "Link | None":
        if (recipe := exercise.recipe) is None:
            return None
        return cls(game, recipe, "" if recipe.builder == DECISION else seal_of(exercise))


def seal_of(exercise: Exercise) -> str:
    return _checksum(as_text(exercise.position))


def write(link: Link) -> str:
    """Empty if it would be too long. An argument that JSON has no type for is written as its `str()`."""
    text = json.dumps([link.game, *link.recipe, link.seal], separators=(",", ":"), default=lambda own: {"": str(own)})
    body = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9, _RAW)).decode().rstrip("=")
    code = f"{VERSION}.{body}.{_checksum(body)}"
    return code if len(code) <= LONGEST and len(text) <= LARGEST else ""


def read(text: str) -> Link:
    """From a code, or a whole address. Raises `BadNotation`."""
    if len(text) > 2 * LONGEST:
        raise BadNotation(because("link-too-long", limit=LONGEST))
    code = re.split(f"[?&]{ARGUMENT}=", "".join(text.split()))[-1]
    if (version := re.match(r"([0-9]{1,3})\.", code)) and int(version[1]) > VERSION:
        raise BadNotation(because("link-is-newer"))
    parts = re.match(rf"{VERSION}\.([\w-]+)\.([0-9a-f]{{6}})", code[:LONGEST], re.ASCII)
    try:
        if not parts or _checksum(parts[1]) != parts[2]:
            raise ValueError(code)
        unfolded = zlib.decompressobj(_RAW).decompress(base64.urlsafe_b64decode(parts[1] + "=="), LARGEST)
        game, builder, args, kwargs, seal = json.loads(unfolded, object_hook=partial(_argument, unfolded))
        return Link(SUBJECTS[game].name, Recipe(str(builder), tuple(args), dict(kwargs)), str(seal))
    except (zlib.error, *MALFORMED):
        raise BadNotation(because("link-is-damaged")) from None


def _argument(whole: bytes, value: dict[str, Any]) -> Any:
    return GAMES[json.loads(whole)[0]].setup.read_argument(value[""]) if "" in value else value


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"[:6]
