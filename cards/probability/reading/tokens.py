"""Splits a typed answer into numbers and operators. It knows the English and Italian words that go around a value."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from cards.errors import BadNotation
from cards.reasons import because


class Kind(Enum):
    """The kind of a token."""

    NUMBER = auto()
    FRACTION = auto()
    """A fraction that is written as one piece, such as ½ or Python's Fraction(1, 2)."""
    CHOOSE = auto()
    """A whole count of combinations, such as C(24, 5)."""
    PLUS = auto()
    MINUS = auto()
    TIMES = auto()
    SLASH = auto()
    DIVIDE = auto()
    """A division that binds less tightly than a slash, as in 1/2 ÷ 3/4."""
    POWER = auto()
    PERCENT = auto()
    FACTORIAL = auto()
    OPEN = auto()
    CLOSE = auto()
    EQUALS = auto()
    OF = auto()
    """The word "of", which divides in "10 of 37", and multiplies in "1/2 of 38"."""
    PER = auto()
    """The word "per", which divides in English, and multiplies in Italian."""
    AND = auto()
    """The word "and", which joins the two parts of a mixed number."""
    LINK = auto()
    """A word that may join two forms of one value, as in "1/2 or 50%". The parser never sees one."""
    FILLER = auto()
    """A word that does not change the value. The parser never sees one."""
    END = auto()


class Token(NamedTuple):
    kind: Kind
    text: str


STARTS_A_VALUE = (Kind.NUMBER, Kind.FRACTION, Kind.CHOOSE, Kind.OPEN)
ENDS_A_VALUE = (Kind.NUMBER, Kind.FRACTION, Kind.CHOOSE, Kind.CLOSE, Kind.PERCENT, Kind.FACTORIAL)

_SPELLINGS = {
    Kind.PLUS: "+ plus più piu",
    Kind.MINUS: "- minus negative meno",
    Kind.TIMES: "* × · x ✕ ✖ times multiplied_by volte moltiplicato moltiplicato_per",
    Kind.SLASH: "/ out_of in over su sulle sui sugli ogni fratto",
    Kind.DIVIDE: "÷ : divided_by diviso diviso_per",
    Kind.POWER: "^ **",
    Kind.PERCENT: "% percent per_cent percento per_cento",
    Kind.FACTORIAL: "!",
    Kind.OPEN: "( [ {",
    Kind.CLOSE: ") ] }",
    Kind.EQUALS: "= == ≈ ≃ ≅ ~= -> => → ⇒ equals uguale uguale_a",
    Kind.OF: "of di del dell della dello dei degli delle",
    Kind.PER: "per",
    Kind.AND: "and e",
    Kind.LINK: """, ; ~ or is so about around roughly approximately approx nearly almost exactly
        o oppure è cioè cioe ossia ovvero quindi circa quasi esattamente""",
    Kind.FILLER: """. … ? ' " $ € a an the it s that i think answer result probability chance chances expected value
        variance average on total card cards counter counters chip chips point points bet bets game draw draws trial
        trials time case cases outcome outcomes left unseen remaining safe face prize
        il lo la l le gli un una risposta risultato probabilità probabilita possibilità possibilita valore atteso
        varianza media in_media totale in_tutto carta carte gettone gettoni punto punti scommessa scommesse puntata
        puntate pescata pescate prova prove volta caso casi esito esiti rimaste rimanenti favorevoli possibili
        premio""",
}
"""Each kind's signs and words. An underscore stands for a space."""
_KINDS = {each.replace("_", " "): kind for kind, spellings in _SPELLINGS.items() for each in spellings.split()}
_NUMBER_WORDS = {
    word: str(number)
    for words in (
        "zero one two three four five six seven eight nine ten",
        "zero uno due tre quattro cinque sei sette otto nove dieci",
    )
    for number, word in enumerate(words.split())
}
_NOT_ALWAYS_OPERATORS = ("times", "volte", "per")
"""Words that are operators only between two values. In "55 times" and "2 per bet" they are not."""

_SAME_SIGNS = str.maketrans("⁄∕−–—‐⋅∙•∗∶’", "//----···*:'")
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_SMALL_FRACTION = re.compile(f"[¼-¾⅐-⅞]|[{_SUPERSCRIPTS}]+[⁄/][₀-₉]+")
_SMALL_EXPONENT = re.compile(f"⁻?[{_SUPERSCRIPTS}]+")
_NAME = re.compile(r"(?:p|pr|prob|e|ev|v|va|var|f|x) ?(?:\([^()]*\)|\[[^\[\]]*\])? ?[=≈:]")
"""A name for the answer, such as "P(both) ="."""
_LONGEST_FIRST = sorted(_KINDS, key=len, reverse=True)
_LETTER = r"[^\W\d_]"
_TOKEN = re.compile(
    rf"""
    (?P<choose> (?:c|comb|ncr|binom) \s? \( \s? [0-9]+ \s? [,;] \s? [0-9]+ \s? \) | [0-9]+ \s? (?:choose|c) \s? [0-9]+ )
    | (?P<fraction> fraction \( [0-9]+ , \s? [0-9]+ \) )
    | (?P<number> [0-9]+ [.,] (?=\([0-9]+\)) | [.,]? [0-9]+ (?:[.,'][0-9]+)* (?:e[-+]?[0-9]+|\.\.+)? )
    | (?P<phrase> (?:{"|".join(re.escape(each) for each in _LONGEST_FIRST if " " in each)}) (?!{_LETTER}) )
    | (?P<word> {_LETTER}+ )
    | (?P<sign> {"|".join(re.escape(each) for each in _LONGEST_FIRST if not each[0].isalpha())} | \S )
    """,
    re.VERBOSE,
)


def tokenize(text: str) -> list[Token]:
    """Return the tokens that make up the value. Raises `BadNotation` for a word or sign that it does not know."""
    plain = _plain(text)
    if name := _NAME.match(plain):
        plain = plain[name.end() :]
    return _without_words(list(_scan(plain)))


def _plain(text: str) -> str:
    """Return the text in lowercase, with one spelling for each sign and nothing invisible."""
    text = "".join(each for each in text if unicodedata.category(each) != "Cf")
    # Normalizing would run the digits of ½ and ² into the number before them, so these are spelled out first.
    text = _SMALL_FRACTION.sub(lambda found: " fraction({},{})".format(*re.split("[⁄/]", _normal(found[0]))), text)
    text = _SMALL_EXPONENT.sub(lambda found: f"^{found[0]} ", text)
    return " ".join(_normal(text).casefold().translate(_SAME_SIGNS).split())


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _scan(plain: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(plain):
        text = found[0]
        if found.lastgroup in ("choose", "fraction", "number"):
            yield Token(Kind[found.lastgroup.upper()], text)
        elif text in _NUMBER_WORDS:
            yield Token(Kind.NUMBER, _NUMBER_WORDS[text])
        elif text in _KINDS:
            yield Token(_KINDS[text], text)
        else:
            raise BadNotation(because("figure-unknown-word", text=text))


def _without_words(tokens: list[Token]) -> list[Token]:
    """Leave out the words that do not change the value. Two values with only such words between them must be equal."""
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        following = next((each for each in tokens[index + 1 :] if each.kind not in (Kind.FILLER, Kind.LINK)), None)
        next_kind = following.kind if following else Kind.END
        follows_a_value = bool(kept) and kept[-1].kind in ENDS_A_VALUE
        joins_values = follows_a_value and next_kind in (*STARTS_A_VALUE, Kind.MINUS, Kind.PLUS)
        if token.text in ("un", "una") and not follows_a_value and next_kind is Kind.SLASH:
            kept.append(Token(Kind.NUMBER, "1"))  # As in "una carta su 4". Elsewhere it is an article.
        elif token.kind is Kind.FILLER:
            if follows_a_value and next_kind in STARTS_A_VALUE:
                kept.append(Token(Kind.EQUALS, token.text))
        elif token.kind is Kind.LINK:
            if joins_values:
                kept.append(Token(Kind.EQUALS, token.text))
        elif token.kind in (Kind.OF, Kind.AND) or token.text in _NOT_ALWAYS_OPERATORS:
            if joins_values:
                kept.append(token)
        elif token.kind is Kind.EQUALS:
            if following and kept and kept[-1].kind not in (Kind.EQUALS, Kind.OPEN):
                kept.append(token)
        elif token.text != ":" or kept or index == 0:  # The colon of "answer: 1/2" does not divide.
            kept.append(token)
    return kept
