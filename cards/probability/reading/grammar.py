"""A recursive descent parser for one arithmetic expression.

    sum      = product (("+" | "-") product)*
    product  = quotient (("*" | "÷" | "of" | "per" | nothing) quotient)*
    quotient = signed ("/" signed)*
    signed   = ("+" | "-") signed | power
    power    = atom ("%" | "!")? ("^" signed)?
    atom     = number | mixed number | "½" | "C(n, k)" | "(" sum ")"

Wherever the notation can mean two things, the parser asks which convention to follow.
"""

import re
from collections.abc import Sequence

from cards.errors import BadNotation
from cards.probability.reading import numerals
from cards.probability.reading.conventions import Convention, Conventions
from cards.probability.reading.expressions import Expression, combinations, whole
from cards.probability.reading.tokens import Kind, Token
from cards.reasons import because

DEEPEST = 10
"""How many parentheses may be open at once."""
_END = Token(Kind.END, "")


def parse(tokens: Sequence[Token], conventions: Conventions) -> Expression:
    """Work out the tokens, every one of which must be used. Raises `BadNotation`."""
    return _Parser(tokens, conventions).whole_expression()


class _Parser:
    def __init__(self, tokens: Sequence[Token], conventions: Conventions) -> None:
        self._tokens, self._follows = tokens, conventions.follow
        self._position = self._depth = 0
        self._number_count = sum(token.kind is Kind.NUMBER for token in tokens)

    def whole_expression(self) -> Expression:
        result = self._sum()
        if self._peek().kind is Kind.CLOSE:
            raise BadNotation(because("figure-unmatched"))
        if self._peek().kind is not Kind.END:
            raise self._unexpected()
        return result

    def _peek(self, ahead: int = 0) -> Token:
        index = self._position + ahead
        return self._tokens[index] if index < len(self._tokens) else _END

    def _take(self) -> Token:
        token = self._peek()
        self._position += 1
        return token

    def _accept(self, kind: Kind) -> bool:
        """Take the next token if it is of this kind, and say whether it was."""
        found = self._peek().kind is kind
        if found:
            self._take()
        return found

    def _unexpected(self) -> BadNotation:
        token = self._peek()
        if token.kind is Kind.END:
            return BadNotation(because("figure-unfinished"))
        if token.kind in (Kind.NUMBER, Kind.FRACTION):
            return BadNotation(because("figure-no-operator"))
        return BadNotation(because("figure-out-of-place", text=token.text))

    def _sum(self) -> Expression:
        result = self._product()
        while True:
            if self._accept(Kind.PLUS):
                result += self._product()
            elif self._accept(Kind.MINUS):
                result -= self._product()
            else:
                return result

    def _product(self) -> Expression:
        result = last = self._quotient()
        while True:
            if self._peek().kind in (Kind.TIMES, Kind.DIVIDE, Kind.OF, Kind.PER):
                divides = self._divides(self._take(), last)
            elif self._implies_a_product() or (last.is_whole_number and self._is_fraction(0)):
                divides = False
            else:
                return result
            last = self._quotient()
            result = result / last if divides else result * last

    def _divides(self, operator: Token, left: Expression) -> bool:
        if operator.kind is Kind.OF:
            return left.is_whole_number or self._follows(Convention.DECIMAL_OUT_OF)
        if operator.kind is Kind.PER:
            return "/" not in left.text and self._follows(Convention.PER_DIVIDES)
        return operator.kind is Kind.DIVIDE

    def _implies_a_product(self) -> bool:
        """Say whether a factor comes next with no sign before it, as in 2(4/11) or (4/11)2."""
        if self._peek().kind in (Kind.NUMBER, Kind.FRACTION):
            return self._peek(-1).kind in (Kind.CLOSE, Kind.FACTORIAL)
        return self._peek().kind in (Kind.OPEN, Kind.CHOOSE)

    def _quotient(self) -> Expression:
        parts = [self._signed()]
        while self._peek().kind is Kind.SLASH or (
            self._peek().kind is Kind.DIVIDE and self._follows(Convention.DIVISION_SIGN_AS_SLASH)
        ):
            self._take()
            parts.append(self._denominator())
        if len(parts) > 2 and self._follows(Convention.FRACTION_OF_FRACTIONS):
            middle = len(parts) // 2
            return _divided_in_turn(parts[:middle]) / _divided_in_turn(parts[middle:])
        return _divided_in_turn(parts)

    def _denominator(self) -> Expression:
        result = self._signed(may_be_mixed=False)
        while True:
            if self._peek().kind is Kind.TIMES and self._follows(Convention.PRODUCT_IN_DENOMINATOR):
                self._take()
            elif not (self._implies_a_product() and self._follows(Convention.IMPLIED_PRODUCT_FIRST)):
                return result
            result *= self._signed(may_be_mixed=False)

    def _signed(self, may_be_mixed: bool = True) -> Expression:
        if self._accept(Kind.MINUS):
            return -self._signed(may_be_mixed)
        if self._accept(Kind.PLUS):
            return self._signed(may_be_mixed)
        return self._power(may_be_mixed)

    def _power(self, may_be_mixed: bool) -> Expression:
        result = self._atom(may_be_mixed)
        if self._accept(Kind.PERCENT):
            result = result.percent()
        elif self._accept(Kind.FACTORIAL):
            result = result.factorial()
        if self._accept(Kind.POWER):
            return result ** self._signed(may_be_mixed=False)
        return result

    def _atom(self, may_be_mixed: bool) -> Expression:
        kind = self._peek().kind
        if kind is Kind.OPEN:
            return self._in_parentheses()
        if kind in (Kind.FRACTION, Kind.CHOOSE):
            first, second = map(int, re.findall("[0-9]+", self._take().text))
            return whole(first) / whole(second) if kind is Kind.FRACTION else combinations(first, second)
        if kind is not Kind.NUMBER:
            raise self._unexpected()
        number = self._number()
        if number.is_whole_number and (fraction := self._rest_of_mixed_number(may_be_mixed)):
            return number + fraction
        return number

    def _in_parentheses(self) -> Expression:
        self._take()
        self._depth += 1
        if self._depth > DEEPEST:
            raise BadNotation(because("figure-too-deep", limit=DEEPEST))
        result = self._sum()
        if self._peek().kind is Kind.END:
            raise BadNotation(because("figure-unmatched"))
        if not self._accept(Kind.CLOSE):
            raise self._unexpected()
        self._depth -= 1
        return result

    def _number(self) -> Expression:
        text = self._take().text
        if re.fullmatch("[1-9][0-9]{0,2}", text):
            while re.fullmatch("[0-9]{3}", self._peek().text) and self._follows(Convention.SPACE_GROUPS_THOUSANDS):
                text += self._take().text
        if self._has_raised_point(text) and self._follows(Convention.RAISED_DECIMAL_POINT):
            self._take()
            return numerals.numeral(f"{text}.{self._take().text}")
        if self._has_period(text) and (not text[-1].isdigit() or self._follows(Convention.REPEATING_DECIMAL)):
            _open, period, _close = self._take(), self._take(), self._take()
            return numerals.repeating(text, period.text)
        return numerals.numeral(text, self._is_in_thousands(text))

    def _has_raised_point(self, text: str) -> bool:
        """Say whether the · that comes next could be a decimal point, as in 0·32 or 31·6%."""
        is_between_digits = text.isdigit() and self._peek().text == "·" and self._peek(1).text.isdigit()
        return is_between_digits and (text == "0" or self._number_count == 2)

    def _has_period(self, text: str) -> bool:
        """Say whether the digits that come next in parentheses could be the repeating part of this decimal."""
        is_enclosed = self._peek().kind is Kind.OPEN and self._peek(2).kind is Kind.CLOSE
        return is_enclosed and self._peek(1).text.isdigit() and bool(re.fullmatch("[0-9]+[.,][0-9]*", text))

    def _is_in_thousands(self, text: str) -> bool:
        if not numerals.may_be_thousands(text) or self._peek().kind is Kind.PERCENT:
            return False
        if self._number_count == 1:
            return self._follows(Convention.ONE_NUMBER_IN_THOUSANDS)
        return self._follows(Convention.COMMA_GROUPS_THOUSANDS if "," in text else Convention.POINT_GROUPS_THOUSANDS)

    def _rest_of_mixed_number(self, may_be_mixed: bool) -> Expression | None:
        """Take the fraction that follows a whole number, if the two make a mixed number."""
        kind = self._peek().kind
        if kind is Kind.AND and self._peek(1).kind is Kind.FRACTION:
            self._take()
        if self._peek().kind is Kind.FRACTION:
            return self._atom(may_be_mixed=False)
        if not may_be_mixed:
            return None
        if self._is_proper_fraction(0):
            return None if self._follows(Convention.SPACE_MULTIPLIES) else self._take_fraction()
        if not self._is_proper_fraction(1):
            return None
        if kind is Kind.AND or (kind is Kind.MINUS and self._follows(Convention.HYPHEN_IN_MIXED_NUMBER)):
            self._take()
            return self._take_fraction()
        is_enclosed = kind is Kind.OPEN and self._peek(4).kind is Kind.CLOSE
        if is_enclosed and self._follows(Convention.MIXED_NUMBER_IN_PARENTHESES):
            return self._in_parentheses()
        return None

    def _is_fraction(self, ahead: int) -> bool:
        top, slash, bottom = (self._peek(ahead + step) for step in range(3))
        return top.text.isdigit() and slash.kind is Kind.SLASH and bottom.text.isdigit()

    def _is_proper_fraction(self, ahead: int) -> bool:
        return self._is_fraction(ahead) and int(self._peek(ahead).text) < int(self._peek(ahead + 2).text)

    def _take_fraction(self) -> Expression:
        top, _slash, bottom = self._take(), self._take(), self._take()
        return whole(int(top.text)) / whole(int(bottom.text))


def _divided_in_turn(parts: Sequence[Expression]) -> Expression:
    result = parts[0]
    for part in parts[1:]:
        result /= part
    return result
