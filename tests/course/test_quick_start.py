"""Each game's quick start: its limits, its one rule, its coached hand, its cheat card and its place on home."""

import re
from datetime import UTC, datetime

import nbformat
import pytest

from cards.euchre.engine.bowers import suit_in_play
from cards.euchre.players import book_player, maxims
from cards.exercise import AdvisorKey
from cards.sette import method
from cardschool import course
from cardschool.course import steps, terms
from cardschool.learning import path
from cardschool.progress import learner as record
from cardschool.words import language
from tests.tools.learner import Learner, in_cell, parts
from widgets import euchre, home, sette
from widgets.lessons import cells, quiz
from widgets.table.marks import Mark
from widgets.ui.panel import Sheet

GAMES = {"euchre": euchre, "sette": sette}
EACH_GAME = pytest.mark.parametrize("game", GAMES)
EACH_LANGUAGE = pytest.mark.parametrize("code", language.LANGUAGES)
SLOW_READING, SECONDS_AT_A_TABLE, SECONDS_FOR_THE_HAND = 130, 20, 150
"""Words a minute, and a beginner's time at each exercise and at the coached hand. They are estimates."""


def cells_of(game, code="en"):
    return nbformat.read(course.notebooks() / code / game / "quick-start.ipynb", 4).cells


def prose_of(game, code):
    text = "\n".join(cell.source for cell in cells_of(game, code) if cell.cell_type == "markdown")
    return re.sub(r"\**\[.*?\]\(.*?\)\**", "", text)


def exercises_of(game, monkeypatch):
    made = []
    monkeypatch.setattr(quiz, "endless", lambda panel, first, **rest: made.append(first) or quiz.quiz(panel, first))
    for cell in cells_of(game):
        if cell.cell_type == "code" and cell.source.startswith(game) and "coached" not in cell.source:
            eval(cell.source, dict(GAMES))
    return made


def has_three(view, trump):
    return sum(suit_in_play(card, trump) == trump for card in book_player.hand_if_called(view, trump)) >= 3


def suggested(table):
    return next(move for move, mark in table._marks.items() if mark is Mark.SUGGESTED)


@EACH_GAME
@EACH_LANGUAGE
def test_it_has_at_most_twenty_steps_and_ten_new_words_and_takes_about_fifteen_minutes(game, code):
    found, prose = steps.of(cells_of(game, code)), prose_of(game, code)
    new_words = re.findall(r"\*\*(.+?)\*\*", prose)
    minutes = len(prose.split()) / SLOW_READING + (len(found) * SECONDS_AT_A_TABLE + SECONDS_FOR_THE_HAND) / 60

    assert len(found) <= 20 and len(new_words) <= 10 and minutes <= 15
    assert [cells_of(game)[step.table].id for step in found[-2:]] == ["coached-hand", "cheat-card"]
    patterns = [term.pattern for term in terms.of(game, code)]
    assert [word for word in new_words if not any(re.match(each, word, re.I) for each in patterns)] == []


@EACH_GAME
def test_a_learner_who_follows_its_rules_is_never_graded_down(game, monkeypatch):
    graded = [each for each in exercises_of(game, monkeypatch) if isinstance(each.key, AdvisorKey)]
    assert len(graded) == 3
    for exercise in graded:
        view = exercise.advised[0]
        if game == "euchre":
            (taught,) = {move for move in maxims.applying(view)[1] if not move.alone and has_three(view, move.suit)}
        else:
            taught = method.taught(view)
        assert exercise.key.advice.best == taught


@EACH_GAME
def test_the_coach_suggests_every_move_and_following_it_wins_the_first_hand(game):
    table = GAMES[game].coached_hand()
    student, moves = Learner(table), 0
    while "Play again" not in student.moves:
        assert "The coach suggests" in student.reads
        table._tapped(suggested(table))
        moves += 1

    assert moves >= 4 and re.search(r"Your team scores|You win", student.reads)
    assert not record.current().summary().topics
    assert "The coach suggests" in student.taps("Play again")


def test_the_coach_explains_a_mistake_once_and_then_lets_it_stand():
    student = Learner(euchre.coached_hand())
    assert "Tap it again if you still want to." in student.taps("Pass") and "Order it up" in student.moves
    assert "Tap it again" not in student.taps("Pass") and "Order it up" not in student.moves


def test_the_coach_refuses_an_illegal_card():
    student = Learner(euchre.coached_hand())
    student.taps("Order it up")
    assert "The coach suggests" not in student.taps("king of hearts") and "king of hearts" in student.moves


def test_the_cheat_cards_give_the_ranks_the_points_and_the_rule():
    assert "J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥. The J♦ counts as a heart." in (card := Learner(euchre.cheat_card()).reads)
    assert "score 1, and all 5 score 2, or 4 alone. With fewer than 3, they score 2. Play to 10." in card
    assert "Draw with 5 or less" in Learner(sette.cheat_card()).reads
    assert "5 or less" in prose_of("sette", "en") and method.NUMBERS.draw_on == 5


def home_html():
    return next(parts(home.where_next(), Sheet)).children[0].children[1].value


def test_a_first_visit_offers_the_quick_starts_and_play_and_folds_away_labs_and_files():
    heroes, rest = home_html().split('<div class="cs-games">')
    assert re.findall(r'href="([^"]+)\.ipynb"', heroes)[:4] == [
        f"{game}/{name}" for game in GAMES for name in ("quick-start", "play")
    ]
    assert re.search(r"<details>.*labs/.*</details>", rest)
    assert "I have played on another device" in Learner(home.keep_progress()).buttons


def test_home_continues_a_quick_start_and_then_offers_the_first_lesson():
    def going_on_with():
        return path.journey(record.current().summary(), datetime.now(UTC)).latest.next.page.name

    in_cell("partner", euchre.find_the_partner, "west", page="euchre/quick-start").taps("East")
    assert going_on_with() == "euchre/quick-start"
    cells.begin("euchre/quick-start", "end")
    euchre.lesson_end("quick-start")

    assert going_on_with() == "euchre/01-first-deal"
    assert "euchre/quick-start.ipynb#cheat-card" in home_html() and "<details>" not in home_html()
    assert "I have played on another device" not in Learner(home.keep_progress()).buttons
