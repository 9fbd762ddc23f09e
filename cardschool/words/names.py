"""What things and figures are called. Each game registers its own cards, seats and moves."""

from fractions import Fraction
from functools import singledispatch

from cards.grades import Grade
from cardschool.words.language import N_, _, pgettext

_GRADES = {
    Grade.BEST: N_("Best"),
    Grade.FINE: N_("Fine"),
    Grade.INACCURACY: N_("An inaccuracy"),
    Grade.MISTAKE: N_("A mistake"),
    Grade.BLUNDER: N_("A blunder"),
}


@singledispatch
def name(thing: object) -> str:
    """Inside a sentence."""
    match thing:
        case Grade():
            return _(_GRADES[thing])
        case float():
            return decimal(thing)
        case Fraction(denominator=2):
            return f"{thing.numerator // 2 or ''}½"
        case (*others, last) if others:
            return _("{others} and {last}").format(others=", ".join(map(name, others)), last=name(last))
        case (only,):
            return name(only)
        case ():
            return _("none")
    return str(thing)


@singledispatch
def label(thing: object) -> str:
    """The name as it stands alone, on a button or a seat."""
    return capitalised(name(thing))


def decimal(number: float, places: int = 2) -> str:
    return f"{number:.{places}f}".replace(".", pgettext("decimal mark", ".")).replace("-", "−")


def percent(chance: float, decimals: int = 0) -> str:
    """Rounded, but never to impossible or certain."""
    number = round(100 * chance, decimals)
    if number in (0, 100) and abs(100 * chance - number) > 1e-6:
        return _("under 1%") if number == 0 else _("over 99%")
    return _("{number}%").format(number=decimal(number, decimals))


def signed(points: float, places: int = 2) -> str:
    if isinstance(points, int):
        return f"{points:+}".replace("-", "−") if points else "0"
    return decimal(points, places) if round(points, places) < 0 else "+" + decimal(abs(points), places)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
