"""The sentences for the reasons that `cards` gives as data. Start with `say`, which turns a reason into a sentence.

A phrase names its facts in braces: `{card}`, `{chance:percent}`, `{chance:sampled}`, `{loss:signed.4}`,
`{tricks:.1}`, `{cards:row}`, `{cards:or}`, `{parts:sum}`. Where a sentence reads differently when `who` is the learner,
that form is listed under `kind/you`.
"""

import string
from collections.abc import Mapping

from cards.reasons import Reason, because, word_with
from cardschool.words import errors, euchre, french, names, probability, sette
from cardschool.words.language import _, ngettext
from cardschool.words.learner import (
    bots,
    daily,
    displays,
    friends,
    house,
    labs,
    level,
    path,
    progress,
    review,
    table,
    unaided,
)
from cardschool.words.teacher import authoring, backups, classes, rosters

Book = Mapping[str, str | tuple[str, str]]
BOOKS: list[Book] = []
PHRASES: dict[str, str | tuple[str, str]] = {}


def learn(*books: Book) -> None:
    BOOKS.extend(books)
    PHRASES.update(phrase for book in books for phrase in book.items())


class _Facts(string.Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Reason):
            return say(value)
        format_spec, _dot, places = format_spec.partition(".")
        if format_spec == "percent" and isinstance(value, float):
            return names.percent(value, int(places or 0))
        if format_spec == "sampled" and isinstance(value, int | float):
            return names.sampled(value)
        if format_spec in ("row", "sum") and isinstance(value, tuple):
            return (" " if format_spec == "row" else " + ").join(map(names.name, value))
        if format_spec == "signed" and isinstance(value, int | float):
            return names.signed(value, int(places or 2))
        if format_spec == "or" and isinstance(value, tuple):
            return names.either(value)
        if places and isinstance(value, float):
            return names.decimal(value, int(places))
        if format_spec == "label":
            return names.label(value)
        if isinstance(value, tuple):
            return names.name(tuple(say(each) if isinstance(each, Reason) else each for each in value))
        return names.name(value)


def say(reason: Reason) -> str:
    phrase = PHRASES[reason.kind]
    if getattr(reason.facts.get("who"), "name", "") == "YOU":
        phrase = PHRASES.get(f"{reason.kind}/you", phrase)
    form = _(phrase) if isinstance(phrase, str) else ngettext(*phrase, reason.facts["count"])
    return names.capitalised(_Facts().format(form, **reason.facts))


def label(choice: object) -> str:
    return say(choice) if isinstance(choice, Reason) else names.label(choice)


def skill_name(skill: str) -> Reason:
    return because(f"skill-{skill.replace(' ', '-')}")


learn(*(each.PHRASES for each in (classes, daily, errors, friends, labs, level, path, progress, review, table)))
learn(authoring.PHRASES, backups.PHRASES, french.PHRASES, unaided.PHRASES, house.PHRASES, rosters.PHRASES)
learn(bots.PHRASES, displays.PHRASES, *euchre.BOOKS, *sette.BOOKS, *probability.BOOKS)
word_with(say)
