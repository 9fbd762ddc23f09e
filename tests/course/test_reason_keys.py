"""Checks that every reason key has a sentence, and that every sentence has a key.

`tests/tools/reason_keys.py` reads the keys from the source. A key that is built at run time comes back as a pattern,
such as `focus-*`. If the pattern is in `LISTED`, its values are checked one by one. Otherwise it must match a sentence,
and it accounts for a sentence only if what stands in place of `*` is a string, a name or a number in the code.
"""

import re
from pathlib import Path

import pytest

from cards.euchre.habits import HABITS as EUCHRE_HABITS
from cards.euchre.puzzles.puzzle import THEMES
from cards.sette.habits import HABITS as SETTE_HABITS
from cardschool.classes.homework import puzzle_skill
from cardschool.games import GAMES
from cardschool.words import PHRASES, skill_name
from tests.tools.reason_keys import Source

ROOT = Path(__file__).parents[2]
LISTED = {
    "habit-*": [f"habit-{habit}" for habit in (*EUCHRE_HABITS, *SETTE_HABITS)],
    "format-*": [f"format-{name}" for game in GAMES.values() for name in game.class_formats],
    "*-*": [f"{game}-book" for game in GAMES],  # A game's own name for a model player, on the page about levels.
}
NEVER_MADE = re.compile(r"(called-lacks|passed-holds|no-ruff-holds)-(card|suit|two)|do-(?!pass-|turn-down-).*-anyway")
"""Combinations that an f-string could spell, but that the conditions around it rule out."""
READ_BACK = ("cardschool/runtime/", "cardschool/exports/")
"""Where a key that was made elsewhere is read back from a server's reply or a stored answer."""


def problems(texts, sentences, listed):
    """Return what is wrong between the keys in some source files and the keys that have sentences."""
    source, found, used = Source(texts), [], set()
    for pattern, files in source.keys().items():
        if pattern in listed or "*" not in pattern:
            keys = {key for key in listed.get(pattern, [pattern]) if not NEVER_MADE.fullmatch(key)}
        elif re.search("[a-z]", pattern):
            matches = filter(None, map(re.compile(pattern.replace("*", "(.+)")).fullmatch, sentences))
            keys = {match[0] for match in matches if source.words.issuperset(match.groups())} or {pattern}
        else:
            found += [f"cannot trace a key in {file}" for file in files if not file.startswith(READ_BACK)]
            continue
        used |= keys
        found += [f"no sentence for {key} in {min(files)}" for key in keys if key not in sentences]
    found += [f"no key for {key}" for key in sentences if key.removesuffix("/you") not in used]
    return sorted(found)


def test_every_key_has_a_sentence_and_every_sentence_has_a_key():
    files = [file for package in ("cards", "cardschool", "widgets") for file in (ROOT / package).rglob("*.py")]
    texts = {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in files}
    # The tables of sentences are left out, so that a sentence cannot vouch for itself.
    code = {name: text for name, text in texts.items() if "PHRASES: dict" not in text or "because(" in text}
    puzzle_skills = {skill_name(puzzle_skill(theme)).kind for theme in THEMES}  # These are built in two steps.
    assert puzzle_skills <= PHRASES.keys()
    assert problems(code, PHRASES.keys() - puzzle_skills, LISTED) == []


EXAMPLE = """
START, STOP = map(because, ("start", "stop"))

def announce(kind):
    return because(kind)

def play(won, suit):
    announce("won" if won else "lost")
    return because(f"led-{suit.name}") if suit is Suit.HEARTS else because(f"seat-{suit.seat}")
"""
SENTENCES = {"start", "stop", "won", "won/you", "lost", "led-hearts", "seat-west"}


@pytest.mark.parametrize(
    "right, wrong, expected",
    [
        ("", "", []),
        ('"stop"', '"stpo"', ["no key for stop", "no sentence for stpo in game.py"]),
        ('"lost"', '"lsot"', ["no key for lost", "no sentence for lsot in game.py"]),
        ("led-", "lde-", ["no key for led-hearts", "no sentence for lde-* in game.py"]),
        ('"lost"', "input()", ["cannot trace a key in game.py", "no key for lost"]),
    ],
)
def test_a_mistyped_key_is_found(right, wrong, expected):
    assert problems({"game.py": EXAMPLE.replace(right, wrong)}, SENTENCES, {"seat-*": ["seat-west"]}) == expected


@pytest.mark.parametrize("unused", ["tied", "tied/you", "led-stars", "seat-hearts"])
def test_an_unused_sentence_is_found(unused):
    assert problems({"game.py": EXAMPLE}, SENTENCES | {unused}, {"seat-*": ["seat-west"]}) == [f"no key for {unused}"]


def test_a_listed_value_needs_its_sentence():
    listed = {"seat-*": ["seat-west", "seat-east"]}
    assert problems({"game.py": EXAMPLE}, SENTENCES, listed) == ["no sentence for seat-east in game.py"]
