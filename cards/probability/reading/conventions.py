"""The places where people disagree about what a piece of notation means."""

from dataclasses import dataclass, field
from enum import Enum, auto


class Convention(Enum):
    """A second way to read something. Each is described by an example of what it reads."""

    COMMA_GROUPS_THOUSANDS = auto()
    """110/1,332 is 110/1332."""
    POINT_GROUPS_THOUSANDS = auto()
    """110/1.332 is 110/1332."""
    SPACE_GROUPS_THOUSANDS = auto()
    """110/1 332 is 110/1332."""
    RAISED_DECIMAL_POINT = auto()
    """0·32 is 0.32."""
    REPEATING_DECIMAL = auto()
    """0,41(6) is 0.41666…"""
    SPACE_MULTIPLIES = auto()
    """2 1/2 is 2 × 1/2."""
    MIXED_NUMBER_IN_PARENTHESES = auto()
    """2(1/2) is 2 + 1/2."""
    IMPLIED_PRODUCT_FIRST = auto()
    """1/2(3) is 1/(2 × 3)."""
    FRACTION_OF_FRACTIONS = auto()
    """1/2/3 is 1/(2/3), and 1/2/3/4 is (1/2)/(3/4)."""
    PERCENT_OF_A_FRACTION = auto()
    """100/3% is (100/3)%."""
    PER_DIVIDES = auto()
    """27 per 100 is 27/100."""
    ODDS = auto()
    """3:4 is 3/(3 + 4)."""
    RESTATED_IN_PARENTHESES = auto()
    """12/38 (32%) is 12/38 = 32%."""
    EXCLAMATION = auto()
    """55! is 55."""

    # The rest are unlikely.
    ONE_NUMBER_IN_THOUSANDS = auto()
    """2.125, with no other number, is 2125."""
    HYPHEN_IN_MIXED_NUMBER = auto()
    """8-1/2 is 8 + 1/2."""
    SLASH_DIVIDES_EVERYTHING = auto()
    """11+4/38 is (11 + 4)/38."""
    PRODUCT_IN_DENOMINATOR = auto()
    """110/37*36 is 110/(37 × 36)."""
    DIVISION_SIGN_AS_SLASH = auto()
    """12÷38/2 is (12/38)/2."""
    PERCENT_OF_EVERYTHING = auto()
    """100-68% is (100 − 68)%."""
    DECIMAL_OUT_OF = auto()
    """9.5 of 19 is 9.5/19."""
    ODDS_AGAINST = auto()
    """4:3 is 3/(4 + 3), and 50-50 is 50/(50 + 50)."""
    COUNT_OUT_OF = auto()
    """55 times out of 190 is 55."""

    @property
    def is_unlikely(self) -> bool:
        """Say whether this reading is too unusual to mention, unless it would make the answer right."""
        return self.value >= Convention.ONE_NUMBER_IN_THOUSANDS.value


@dataclass
class Conventions:
    """The conventions of one reading. It notes which ones came up, so that the other readings can be tried."""

    chosen: frozenset[Convention]
    asked: list[Convention] = field(default_factory=list)

    def follow(self, convention: Convention) -> bool:
        """Say whether this reading follows a convention, and note that the question came up."""
        self.asked.append(convention)
        return convention in self.chosen
