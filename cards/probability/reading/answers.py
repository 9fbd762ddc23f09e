"""Finds every way to read a whole typed answer, which may give its value in several equal forms."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from cards.errors import BadNotation
from cards.probability.reading.conventions import Convention, Conventions
from cards.probability.reading.expressions import Expression, too_large
from cards.probability.reading.grammar import parse
from cards.probability.reading.tokens import ENDS_A_VALUE, Kind, Token, tokenize
from cards.reasons import because

LONGEST = 100
"""The most characters that an answer may have."""
_LARGEST_VALUE, _MOST_ATTEMPTS = 10**15, 200


@dataclass(frozen=True)
class Reading:
    """One way to understand a typed answer, and whether it rests on an unlikely convention."""

    expression: Expression
    is_unlikely: bool


def readings(text: str) -> list[Reading]:
    """Return one reading for each value that the text could have. The most usual one is first.

    Raises `BadNotation` if there is no likely reading.
    """
    if len(text) > LONGEST:
        raise BadNotation(because("figure-too-long", limit=LONGEST))
    if not (tokens := tokenize(text)):
        raise BadNotation(because("figure-no-number" if text.strip() else "figure-first"))
    found: list[Reading] = []
    refusals: list[BadNotation] = []
    attempts = [frozenset[Convention]()]
    for chosen in attempts:  # The list grows as the parser meets places where another convention applies.
        conventions = Conventions(chosen)
        try:
            found.append(Reading(_answer(tokens, conventions), any(each.is_unlikely for each in chosen)))
        except BadNotation as refusal:
            refusals.append(refusal)
        for convention in conventions.asked:
            other = chosen | {convention}
            if other not in attempts and sum(each.is_unlikely for each in other) <= 1:
                attempts.append(other)
        if len(attempts) > _MOST_ATTEMPTS:
            raise BadNotation(because("figure-too-many-readings"))
    if all(reading.is_unlikely for reading in found):
        raise refusals[0]
    by_value: dict[Fraction, Reading] = {}
    for reading in sorted(found, key=lambda reading: reading.is_unlikely):
        by_value.setdefault(reading.expression.value, reading)
    return list(by_value.values())


def _answer(tokens: Sequence[Token], conventions: Conventions) -> Expression:
    """Read a chain such as 6/19 = 0.32. Its forms must agree, and the most exact one is the answer."""
    is_exclaimed = tokens[-1].kind is Kind.FACTORIAL and sum(each.kind is Kind.FACTORIAL for each in tokens) == 1
    if is_exclaimed and conventions.follow(Convention.EXCLAMATION):
        tokens = tokens[:-1]
    forms = [form for part in _split(tokens, Kind.EQUALS) for form in _forms(part, conventions)]
    best = min(forms, key=lambda form: form.margin)
    for form in forms:
        if not (form.figure.equals(best.value) or abs(form.value - best.value) < 2 * form.margin):
            first, second = sorted((best, form), key=forms.index)
            raise BadNotation(because("figure-not-equal", first=first, second=second))
    if abs(best.value) >= _LARGEST_VALUE:
        raise too_large()
    return best


def _forms(tokens: Sequence[Token], conventions: Conventions) -> list[Expression]:
    """Read one side of an equals sign. It holds two forms if it ends by restating its value in parentheses."""
    openings = [index for index in _outermost(tokens, Kind.OPEN) if index and tokens[index - 1].kind in ENDS_A_VALUE]
    if openings and tokens[-1].kind is Kind.CLOSE and conventions.follow(Convention.RESTATED_IN_PARENTHESES):
        first, second = _form(tokens[: openings[-1]], conventions), _form(tokens[openings[-1] :], conventions)
        if first.text != second.text:  # Nobody restates a value in the same form, so (1/2)(1/2) is a product.
            return [first, second]
    return [_form(tokens, conventions)]


def _form(tokens: Sequence[Token], conventions: Conventions) -> Expression:
    """Read one form of the value, following the conventions that apply to it as a whole."""
    kinds = [token.kind for token in tokens]
    if len(kinds) == 3 and kinds[0] is kinds[2] is Kind.NUMBER and (pair := _pair(tokens, conventions)):
        return pair
    if len(kinds) > 2 and kinds[-1] is Kind.PERCENT and kinds.count(Kind.PERCENT) == 1:
        is_fraction = kinds[-3] in (Kind.SLASH, Kind.DIVIDE)
        if conventions.follow(Convention.PERCENT_OF_A_FRACTION if is_fraction else Convention.PERCENT_OF_EVERYTHING):
            return parse(tokens[:-1], conventions).percent()
    sides = _split(tokens, Kind.SLASH)
    if len(sides) == 2 and conventions.follow(Convention.SLASH_DIVIDES_EVERYTHING):
        return parse(sides[0], conventions) / parse(sides[1], conventions)
    return parse(tokens, conventions)


def _pair(tokens: Sequence[Token], conventions: Conventions) -> Expression | None:
    """Read two numbers as odds, or as a count with its total. Return None if they are ordinary arithmetic."""
    left, sign, right = tokens
    if not (left.text.isdigit() and right.text.isdigit()):
        return None
    first, second = parse([left], conventions), parse([right], conventions)
    if sign.text == ":" and conventions.follow(Convention.ODDS):
        return first / (first + second)
    if (sign.text == ":" or left.text == right.text == "50") and conventions.follow(Convention.ODDS_AGAINST):
        return second / (first + second)
    if sign.kind in (Kind.SLASH, Kind.OF) and sign.text != "/" and conventions.follow(Convention.COUNT_OUT_OF):
        return first
    return None


def _outermost(tokens: Sequence[Token], kind: Kind) -> list[int]:
    """Return the places of the tokens of one kind that are not inside parentheses."""
    places, depth = [], 0
    for index, token in enumerate(tokens):
        if token.kind is kind and depth == 0:
            places.append(index)
        if token.kind is Kind.OPEN:
            depth += 1
        elif token.kind is Kind.CLOSE:
            depth -= 1
    return places


def _split(tokens: Sequence[Token], kind: Kind) -> list[Sequence[Token]]:
    places = _outermost(tokens, kind)
    return [tokens[start + 1 : end] for start, end in zip([-1, *places], [*places, len(tokens)], strict=True)]
