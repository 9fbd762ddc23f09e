import time
from fractions import Fraction

import pytest

from cardschool.words import language, names

SUMMER = "2026-07-09T22:05:00.000000+00:00"


@pytest.mark.parametrize(
    ("function", "arguments", "english", "italian"),
    [
        (names.decimal, (-1234.5,), "−1234.50", "−1234,50"),
        (names.decimal, (2.6, 0), "3", "3"),
        (names.name, (0.5,), "0.50", "0,50"),
        (names.name, (Fraction(15, 2),), "7½", "7½"),
        (names.name, ((),), "none", "nessuna"),
        (names.name, (("Ada",),), "Ada", "Ada"),
        (names.name, (("Ada", "Bo"),), "Ada and Bo", "Ada e Bo"),
        (names.name, (["Ada", "{0}", 0.5],), "Ada, {0}, and 0.50", "Ada, {0} e 0,50"),
        (names.percent, (0.57,), "57%", "57%"),
        (names.percent, (0.29, 1), "29.0%", "29,0%"),
        (names.percent, (-0.114458, 2), "−11.45%", "−11,45%"),
        (names.percent, (1.0,), "100%", "100%"),
        (names.sampled, (1.0,), "about 100%", "circa 100%"),
        (names.sampled, (0.0,), "about 0%", "circa 0%"),
        (names.sampled, (0.12,), "12%", "12%"),
        (names.sampled, (0,), "0%", "0%"),
        (names.signed, (3,), "+3", "+3"),
        (names.signed, (-3,), "−3", "−3"),
        (names.signed, (0,), "0", "0"),
        (names.signed, (-0.001,), "+0.00", "+0,00"),
        (names.signed, (-0.114458, 4), "−0.1145", "−0,1145"),
        (names.moment, (SUMMER, "Europe/Rome"), "Jul 10, 2026, 12:05\u202fAM", "10 lug 2026, 00:05"),
        (names.moment, ("2026-01-09T22:05:00Z", "Europe/Rome"), "Jan 9, 2026, 11:05\u202fPM", "9 gen 2026, 23:05"),
        (names.moment, (SUMMER, "America/Detroit"), "Jul 9, 2026, 6:05\u202fPM", "9 lug 2026, 18:05"),
    ],
)
def test_each_language_writes_it_in_its_own_way(function, arguments, english, italian):
    for code, written in (("en", english), ("it", italian)):
        with language.speaking(code):
            assert function(*arguments) == written


def test_a_chance_is_never_rounded_to_impossible_or_certain():
    assert (names.percent(0.001), names.percent(0.999)) == ("under 1%", "over 99%")


@pytest.fixture
def in_tokyo():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change a process's time zone")
@pytest.mark.parametrize("zone", ["", "Europe/Atlantis", "Europe", "../Rome", "zone.tab", "a\0", "a" * 500])
def test_an_empty_or_unknown_zone_is_this_computers(in_tokyo, zone):
    assert names.moment(SUMMER, zone) == "Jul 10, 2026, 7:05\u202fAM"
