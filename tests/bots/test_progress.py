"""The progress bar, against a clock that moves only when a test says so."""

import builtins
from itertools import count

import pytest

from cards.bots import progress
from cards.euchre import bots as euchre
from cards.sette import bots as sette


@pytest.fixture
def slow(monkeypatch):
    """Make each deal take a second."""
    monkeypatch.setattr(progress, "monotonic", count().__next__)
    monkeypatch.delattr(builtins, "__IPYTHON__", raising=False)


def test_a_quick_job_shows_nothing(monkeypatch, capsys):
    monkeypatch.setattr(progress, "monotonic", lambda: 0)
    euchre.match("book", "book", deals=5)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("game", [euchre, sette], ids=["euchre", "sette"])
def test_a_slow_match_shows_a_bar_with_the_time_left_and_then_erases_it(game, slow, capsys):
    game.match("book", "book", deals=2)
    out, err = capsys.readouterr()
    *bars, blank, end = err.split("\r")[1:]
    assert [bar.split()[1:] for bar in bars] == [[f"{25 * done}%", f"-0:0{4 - done}"] for done in (1, 2, 3, 4)]
    assert blank == " " * len(bars[-1]) and out == end == ""
    game.match("book", "book", deals=2, progress=False)
    assert capsys.readouterr() == ("", "")


def test_a_notebook_gets_ordinary_output_and_not_too_much_of_it(slow, monkeypatch, capsys):
    monkeypatch.setattr(builtins, "__IPYTHON__", True, raising=False)
    with progress.Progress(10_000) as bar:
        for _ in range(10_000):
            bar.advance()
    out, err = capsys.readouterr()
    assert out.count("%") == 101 and "\n" not in out and not err


def test_an_interrupted_job_erases_its_bar(slow, capsys):
    with pytest.raises(KeyboardInterrupt), progress.Progress(4) as bar:
        bar.advance()
        raise KeyboardInterrupt
    assert capsys.readouterr().err.endswith(" \r")
