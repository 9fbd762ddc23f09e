"""Works out which encodings a class list that is not Unicode may have, and asks the teacher which is right."""

import re

from cards.reasons import because
from cardschool.rosters.parsed_roster import Doubt

WESTERN = "windows-1252"
OFFERED = (WESTERN, "windows-1250", "windows-1254", "windows-1257", "windows-1251", "windows-1253", "mac-roman")
_EVERYDAY = re.compile(
    r"[ÁÂÄÇÉËÍÎÓÔÖÚÜ]|\B(?<![A-Z]{2})([áâäçéëíîóôöúüß]|ñ(?=[aeiouáéíóú])|[àìòù]\b)|\B[ÀÌÒÙ]\b|’(?=[A-Z])"
)
"""Matches everyday accents, which need no question.

They are the letters that the Western, Central European and Turkish encodings share, and those of Muñoz and Niccolò.
"""


def is_8_bit(content: bytes) -> bool:
    """Tell whether text is neither UTF-8 nor, as its zero bytes would show, UTF-16 or UTF-32."""
    return content.decode("utf-8", "ignore").encode() != content and b"\0" not in content


def possible(content: bytes) -> list[str]:
    """Return the offered encodings that can decode a file. Mac Roman always can."""
    return [encoding for encoding in OFFERED if "\ufffd" not in content.decode(encoding, "replace")]


def is_everyday(names: list[str], used: str) -> bool:
    """Tell whether names need no question, because they have no accents or only everyday Windows-1252 ones."""
    return all((_EVERYDAY.sub("", name) if used == WESTERN else name).isascii() for name in names)


def question(content: bytes, names: list[str], used: str) -> Doubt:
    """Ask which encoding is right. Each answer shows enough of the names to tell it from the others."""
    accented = [name.encode(used, "replace") for name in names if not name.isascii()][:500]
    spellings: dict[tuple[str, ...], str] = {}
    for encoding in possible(content):
        spellings.setdefault(tuple(name.decode(encoding, "replace")[:60] for name in accented), encoding)
    told_apart = [len({spelled[: n + 1] for spelled in spellings}) for n in range(len(accented))]
    shown = [n for n in range(len(accented)) if n == 0 or told_apart[n] > told_apart[n - 1]]
    samples = {encoding: ", ".join(spelled[n] for n in shown) for spelled, encoding in spellings.items()}
    return Doubt(because("roster-which-encoding"), "encoding", answers=samples)
