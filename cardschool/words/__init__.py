"""Sentences for the reasons that `cards` gives as data.

A phrase names its facts in braces: `{card}`, `{chance:percent}`, `{cards:row}`. Where a sentence reads differently when
`who` is the learner, that form is listed under `kind/you`.
"""

import string

from cards.euchre.seats import Place
from cards.reasons import Reason
from cardschool.words import advice, errors, exercises, game, names, progress, rules, table
from cardschool.words.language import _, ngettext

PHRASES: dict[str, str | tuple[str, str]] = {
    **advice.PHRASES,
    **errors.PHRASES,
    **exercises.PHRASES,
    **game.PHRASES,
    **progress.PHRASES,
    **rules.PHRASES,
    **table.PHRASES,
}


class _Facts(string.Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Reason):
            return say(value)
        if format_spec == "percent" and isinstance(value, float):
            return names.percent(value)
        if format_spec == "row" and isinstance(value, tuple):
            return " ".join(map(names.name, value))
        if isinstance(value, tuple):
            return names.name(tuple(say(each) if isinstance(each, Reason) else each for each in value))
        return names.name(value)


def say(reason: Reason) -> str:
    phrase = PHRASES[reason.kind]
    if reason.facts.get("who") is Place.YOU:
        phrase = PHRASES.get(f"{reason.kind}/you", phrase)
    form = _(phrase) if isinstance(phrase, str) else ngettext(*phrase, reason.facts["count"])
    return names.capitalised(_Facts().format(form, **reason.facts))


def label(choice: object) -> str:
    return say(choice) if isinstance(choice, Reason) else names.label(choice)
