"""What things and figures are called. Each game registers its own cards, seats and moves."""

from datetime import date, datetime
from fractions import Fraction
from functools import cache, singledispatch
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from babel import Locale, dates, lists, numbers

from cards.grades import Grade
from cardschool.words.language import N_, _, current

_GRADES = {
    Grade.BEST: N_("Best move"),
    Grade.FINE: N_("Good move"),
    Grade.INACCURACY: N_("Small mistake"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Big mistake"),
}
_parsed = cache(Locale.parse)


@singledispatch
def name(thing: object) -> str:
    """Return what a thing is called inside a sentence."""
    match thing:
        case Grade():
            return _(_GRADES[thing])
        case date():
            return day(thing)
        case float():
            return decimal(thing)
        case Fraction(denominator=2):
            return f"{thing.numerator // 2 or ''}½"
        case ():
            return _("none")
        case [*things]:
            return lists.format_list([name(each) for each in things], locale=_locale())
    return str(thing)


@singledispatch
def label(thing: object) -> str:
    """Return a thing's name as it stands alone, on a button or a seat."""
    return capitalised(name(thing))


def either(things: tuple[object, ...]) -> str:
    """List things with "or"."""
    return lists.format_list([name(each) for each in things], "or", _locale())


def decimal(number: float, places: int = 2) -> str:
    return _figure(round(number, places), _digits(places))


def percent(chance: float, decimals: int = 0) -> str:
    """Write a chance as a percentage, never rounding it to impossible or certain."""
    number = round(100 * chance, decimals)
    if number in (0, 100) and abs(100 * chance - number) > 1e-6:
        return _("under 1%") if number == 0 else _("over 99%")
    pattern = _locale().percent_formats[None].pattern
    return _figure(number / 100, pattern.replace("0", _digits(decimals)))


def sampled(chance: float) -> str:
    """Write a sampled chance, which cannot show that a thing never or always happens. An `int` is certain."""
    if isinstance(chance, float) and (shown := percent(chance)) in (percent(0), percent(1)):
        return _("about 0%") if shown == percent(0) else _("about 100%")
    return percent(chance)


def signed(points: float, places: int = 2) -> str:
    """Write a number with its plus or minus sign."""
    if isinstance(points, int):
        return _figure(points, "+0;-0") if points else "0"
    return decimal(points, places) if round(points, places) < 0 else "+" + decimal(abs(points), places)


def moment(at: str, zone: str = "") -> str:
    """Write an ISO timestamp's date and time in an IANA zone, or in this computer's if that is empty or unknown."""
    own = _locale()
    time = datetime.fromisoformat(at).astimezone(zone_of(zone))
    on, hour = dates.format_date(time, "medium", own), dates.format_time(time, "short", locale=own)
    return str(own.datetime_formats["short"]).replace("'", "").format(hour, on)


def day(on: date) -> str:
    return dates.format_date(on, "medium", _locale())


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _locale() -> Locale:
    """Return the locale for lists, numbers and dates. The static site ships these locales and no others."""
    return _parsed(current())


def zone_of(key: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(key)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


def _digits(places: int) -> str:
    return f"{0:.{places}f}"


def _figure(number: float, pattern: str) -> str:
    return numbers.format_decimal(number, pattern, _locale()).replace("-", "−")
