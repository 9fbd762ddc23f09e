"""What goes on a worksheet and in its key."""

import html
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from cards.euchre.exercises import method
from cards.euchre.exercises.rules import bowers
from cardschool.games import GAMES, SUBJECTS
from cardschool.learning import practice, worksheets
from cardschool.learning.worksheets import Pool, question_from
from cardschool.words import label, language
from widgets.presenter import presenter_of
from widgets.worksheets.printed_pages import Paper, PrintedSheet, answer


def filled(game, skill, count, different=False, level=1, edition=1):
    pool = Pool(game, skill, level, edition)
    while (questions := pool.enough_for(count, different)) is None:
        pool.grow()
    return questions


def gists(game, questions):
    return [practice.gist_of(GAMES[game], each.exercise) for each in questions]


def printed(game, questions, name=""):
    return Paper(presenter_of(game), "Title", questions, [PrintedSheet(0, name, range(len(questions)))], False).html()


@pytest.mark.parametrize("game, skill", [(game, skill) for game in GAMES for skill in GAMES[game].skills])
def test_every_skill_reads_well_on_paper_and_its_key_is_the_markers(game, skill):
    is_quick = game == "sette" or skill == "bowers"
    questions = [each for level in (1, 2, 3)[: 3 if is_quick else 1] for each in filled(game, skill, 1, level=level)]
    for code in language.LANGUAGES:
        with language.speaking(code):
            sheet, key = html.unescape(re.sub("<(?!section)[^>]+>", "", printed(game, questions))).split("cs-key")
            assert not re.search(r"\b(Tap|then check|Tocca|poi verifica)\b", sheet + key)
            for each in questions:
                assert all(label(choice) in sheet for choice in each.exercise.choices) and answer(each) in key
                assert all(each.exercise.key.mark(own).right for own in each.accepted)


def test_the_key_gives_every_answer_that_is_accepted():
    discard = method.use_the_method("AH QH AD 9S 9C", upcard="KH", dealer="you", moves="pass call H", seed=1)
    assert set(answer(question_from(discard)).split(" or ")) == {"9♠", "9♣"}
    assert answer(question_from(bowers.put_in_order("AD 9D JH JD", trump="D"))) == "J♦ › J♥ › A♦ › 9♦"
    assert set(answer(question_from(bowers.find_the_bowers("AS JH JC JS", trump="S"))).split(" and ")) == {"J♠", "J♣"}


def test_the_same_choices_give_the_same_questions_and_another_set_gives_others():
    first = gists("euchre", filled("euchre", "who wins", 8, different=True))
    assert len(set(first)) == 24 and gists("euchre", filled("euchre", "who wins", 8)) == first[:8]
    assert gists("euchre", filled("euchre", "who wins", 8, edition=2)) != first[:8]


def test_a_skill_with_few_questions_gives_a_short_sheet_and_no_repeat(monkeypatch):
    few = replace(
        GAMES["euchre"], drill=lambda _skill, _level, _idea, seed: bowers.which_suit("JD", trump="HS"[seed % 2])
    )
    monkeypatch.setitem(SUBJECTS, "euchre", few)
    assert sorted(map(answer, filled("euchre", "bowers", 8))) == ["♥ Hearts", "♦ Diamonds"]


@pytest.mark.parametrize("pool, count, shared", [(24, 8, 0), (12, 4, 0), (12, 8, 4), (5, 8, 5)])
def test_neighbours_sheets_differ_and_a_new_pupil_changes_no_other(pool, count, shared):
    sheets = worksheets.deal(pool, count, 30)
    assert len(set(sheets)) == 30 and worksheets.deal(pool, count, 31)[:30] == sheets
    for one, other in pairwise(sheets):
        assert len(set(one)) == min(pool, count) and len(set(one) & set(other)) == shared
        assert all(own != theirs for own, theirs in zip(one, other, strict=True))


def test_a_name_stays_text_and_letters_go_on_after_z():
    assert "<bdi>&lt;b&gt;Ada</bdi>" in printed("euchre", filled("euchre", "bowers", 1), "<b>Ada")
    assert [worksheets.letter(number) for number in (0, 25, 26, 27)] == ["A", "Z", "AA", "AB"]
