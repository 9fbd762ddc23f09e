import re

import pytest

from cards import sette
from cards.sette import Round
from cards.sette.analysis.partial_view import staged
from cards.sette.analysis.transcript import Transcript
from cards.sette.exercises.decisions import decision
from cards.transcript import Entry, Moment
from cardschool.words import language, say
from tests.course.test_languages import english_in
from tests.tools.learner import Learner
from widgets import sette as tables
from widgets.lessons import show_me
from widgets.sette.layout import scene
from widgets.sette.presenter import PRESENTER

NAMES = ["Bruna", "Carlo", "Sofia"]
ROUND = Round.from_deck("Fc 3s 2b Cs 7d 5s 2c 4c", 2).after_all(
    "bet 2, bet 1, hit, split, pile 1, hit-covered, amble, hit-covered, stand, hit, stand, hit, stand"
)


@pytest.mark.parametrize(
    ("round", "kind"),
    [
        (staged("3c"), "hint-bet"),
        (staged("4c"), "hint-swap"),
        (staged("5c"), "hint-sit-out"),
        (staged("1c", "bet 1"), "hint-ace-figure"),
        (staged("Fc Cs"), "hint-split"),
        (staged("Fc Cs", "bet 1, hit, split"), "hint-pile"),
        (staged("2c 6s"), "hint-bluff"),
        (staged("2c 2s"), "hint-draw-covered"),
        (staged("4c", against=["1: ?"]), "hint-dealers-swap"),
        (staged("5c", against=["1: ?"]), "hint-dealing"),
    ],
)
def test_a_hint_speaks_of_the_choice_in_an_exercise_and_in_review(round, kind):
    game = Transcript(entries=(Entry(round),), names=("", "Bruna"))
    again = game.exercise(Moment(0, 0, round.view(round.turn), round.turn, None), None)
    assert again.hint.kind == kind and say(again.hint) and again.hint == decision(round, game.dealer).hint


@pytest.mark.parametrize("seat", range(3))
def test_somebody_elses_seat_is_never_called_you(seat):
    for made in range(len(ROUND.moves) + 1):
        view = ROUND.start.after_all(ROUND.moves[:made]).view(seat)
        for code, you in (("en", r"\byour?\b"), ("it", r"\b(tu|tuo|tua|hai|vinci|perdi|paghi)\b")):
            with language.speaking(code):
                own, others = (
                    " ".join([*scene(each.looking_back(view, NAMES, ())).words, *map(say, each.news(view, NAMES))])
                    for each in (PRESENTER, PRESENTER.looking_on())
                )
            assert re.search(you, own, re.I) and not re.search(you, others, re.I) and NAMES[seat] in others


def test_show_me_plays_both_lines_to_their_results():
    learner = Learner(tables.draw_or_stand("4d 2s Cb", seed=1))
    learner.taps("Stand")
    told = [learner.taps("Show me")]
    while onward := {say(show_me.ONWARD), say(show_me.OTHER)} & set(learner.moves):
        told.append(learner.taps(*onward))
    assert re.search("made up.*You stand on 6½.*You win 1 counter.*You draw.*You lose", " ".join(told), re.S)


@pytest.mark.parametrize(("made", "move"), [(0, "bet 1"), (3, "stand"), (11, "stand")])
def test_an_example_has_every_card_face_up_and_the_tables_names(made, move):
    view = (at := ROUND.start.after_all(ROUND.moves[:made])).view(at.turn)
    presenter = PRESENTER.looking_on()
    shown = presenter.examples.show(
        sette.advise(view, seed=1).example(move), presenter.called(presenter.table(view, NAMES, ()))
    )
    for frame in (shown.start, *shown.lines[0], *shown.lines[1]):
        assert [place.who for place in frame.diagram.places] == NAMES
        assert all(all(pile.cards) for place in frame.diagram.places for pile in place.piles)
        with language.speaking("it"):
            assert (frame.told or frame is shown.start) and not english_in(" ".join(map(say, frame.told)))
    assert all(say(result).startswith(NAMES[at.turn]) for result in shown.results)
