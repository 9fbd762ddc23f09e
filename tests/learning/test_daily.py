"""The hand of the day, and the sprint."""

import html
import json
import re
from datetime import UTC, date, datetime, timedelta
from itertools import islice
from pathlib import Path

import pytest
from ipywidgets import HTML

from cards.chance import Chance
from cards.errors import Refusal
from cards.euchre.daily import deal_of, others_move
from cards.sette.daily import rounds_of
from cardschool import course
from cardschool.games import GAMES
from cardschool.learning import daily
from cardschool.progress import file, learner
from cardschool.progress.records import GAME, History, Unavailable
from cardschool.saved.scores import Bests, Days, Result
from cardschool.tables import actions
from cardschool.tables.session import LocalSession
from cardschool.words import label
from tests.tools.learner import Learner, in_cell, parts
from tests.tools.saving import read_value, save_value, stored_json
from widgets import daily as page
from widgets import home, sprint

SAMPLES, FIRST = Path(__file__).parents[1] / "samples", date(2027, 3, 14)


@pytest.fixture
def opened(new_learner, monkeypatch):
    """Load a page afresh. `opened.day` and `opened.time` are the calendar and the clock."""

    def load(call, game, **named):
        new_learner()
        return in_cell("cell-3", call, game, page=f"{game}/{call.__name__}", **named)

    load.day, load.time = FIRST, 1000.0
    monkeypatch.setattr(daily, "today", lambda zone="": load.day)
    monkeypatch.setattr(sprint, "time", lambda: load.time)
    return load


def finish(player, choose=lambda moves: moves[0]):
    while "Review my moves" not in player.moves:
        assert "cs-sharing" not in markup(player) and "Hint" not in player.buttons
        player.taps(choose(player.moves))


def markup(player):
    return "".join(each.value for each in parts(player.panel, HTML) if "cs-style" not in each._dom_classes)


def stand(moves):
    return "Stand" if "Stand" in moves else moves[0]


def test_the_cards_follow_from_the_date_alone():
    for day, (deal, decks) in json.loads((SAMPLES / "deals-of-the-day.json").read_text()).items():
        assert str(deal_of(day)) == deal
        assert [" ".join(map(str, each.deck[:6])) for each in rounds_of(day)] == decks


def test_the_day_is_the_readers_own():
    assert daily.today("Pacific/Kiritimati") > daily.today("Pacific/Pago_Pago")
    assert abs(daily.today("no/such zone") - datetime.now(UTC).date()) <= timedelta(1)


def test_however_a_deal_is_played_it_has_four_decisions():
    chance = Chance(1)
    for day in ("2027-01-01", "2027-01-02", "2027-01-03"):
        for _ in range(15):
            deal, decisions = deal_of(day), 0
            while deal.turn is not None:
                decisions += deal.turn == 0 and len(deal.legal_moves()) > 1
                deal = deal.after(others_move(deal.view(deal.turn)) if deal.turn else chance.pick(deal.legal_moves()))
            assert decisions >= 4 and deal.contract.sitting_out != 0


def test_draws_do_not_change_later_rounds_and_the_bank_stays():
    setup, chance = daily.setup_of("sette"), Chance(2)
    for _ in range(10):
        game = setup.new_game("2027-01-01")
        while not game.over:
            game = (
                game.after(chance.pick(game.round.legal_moves())) if game.round.turn is not None else setup.onward(game)
            )
        assert tuple(each.start for each in game.rounds) == rounds_of("2027-01-01") and set(game.dealers) == {1}
        assert setup.replayed(setup.written(game)) == game


@pytest.mark.slow
@pytest.mark.parametrize("game", ["euchre", "sette"])
def test_one_try_is_scored_recorded_and_shared_without_its_cards(opened, game):
    LocalSession.begin(game, daily.GAMES[game].setup(), "mine")
    in_progress, stale = stored_json(f"{game}/game"), opened(page.deal, game)
    player = opened(page.deal, game)
    player.taps("Play today’s cards")
    player.taps(player.moves[0])
    stale.taps("Play today’s cards")
    assert stale.moves == player.moves == opened(page.deal, game).moves
    with pytest.raises(Refusal):
        LocalSession.resume(game, scored=True).do(actions.Leave())
    finish(player, stand)
    result = read_value(f"{game}/days").results[FIRST]
    attempts = learner.current().history().attempts
    assert [(each.source, each.grade) for each in attempts] == [(GAME, grade) for grade in result.grades]
    assert (result.lost > 0) == any(grade.is_fault for grade in result.grades)
    title, squares, words, streak = html.unescape(re.search('data-copy="(.*?)"', markup(player), re.S)[1]).splitlines()
    assert title.endswith("Mar 14, 2027") and streak == "Your streak is 1 day."
    assert re.fullmatch("[🟩🟨🟧🟥]+", squares) and len(squares) == len(attempts) == sum(
        map(int, re.findall(r"\d+", words))
    )
    assert "played more of this game in another tab" in stale.taps(stale.moves[0])
    assert stale.taps("Continue") == player.reads == opened(page.deal, game).reads
    assert stored_json(f"{game}/game") == in_progress and daily.streak(game) == (True, 1, 1)
    assert "Link to this position" in player.taps("Review my moves")
    assert "Close the review" in opened(page.deal, game).moves


def test_the_advisors_own_moves_make_the_advisors_result():
    session = daily.begin("sette", FIRST)
    while not (table := session.table).over:
        snapshot, thinking = session.latest()
        if thinking:
            thinking.result()
        elif snapshot.view.turn is not None:
            advice = table.setup.advise(snapshot.view, (), f"{snapshot.standing.number - 1}/{snapshot.moves}")
            session.do(actions.Move(snapshot.step, str(advice.best)))
        elif not table.over:
            session.do(actions.Ready(snapshot.step))
    result = daily.score(table)
    assert result.points == result.advisors == table.game.totals[0] and result.lost == 0


def test_a_deal_begun_before_midnight_counts_for_its_own_day(opened):
    player = opened(page.deal, "sette")
    player.taps("Play today’s cards")
    player.taps(player.moves[0])
    opened.day += timedelta(1)
    player = opened(page.deal, "sette")
    assert "These cards are from Mar 14, 2027." in player.reads
    finish(player, stand)
    assert "Mar 15, 2027" in player.taps("Go to today’s cards") and daily.streak("sette") == (False, 1, 1)
    player.taps("Play today’s cards")
    opened.day += timedelta(1)
    assert opened(page.deal, "sette").moves == ["Play today’s cards"] and daily.streak("sette") == (False, 0, 1)


def test_streaks_and_bests_travel_in_the_file_and_merge():
    own = Result(("blunder",), 1.0, -2, 1)
    for day in (date(2027, 3, 12), FIRST, date(2027, 3, 15)):
        daily.keep("euchre", day, own)
    save_value("euchre/bests", Bests(timed=50))
    sample = (SAMPLES / "scores-v1.json").read_bytes()
    _, scores = file.read("scores.json", sample)
    assert json.loads(file.write(History(), scores))["preferences"] == json.loads(sample)["preferences"]
    for name, each in scores.items():
        save_value(name, each)
    days = read_value("euchre/days")
    assert (days.streak(date(2027, 3, 16)), days.streak(date(2027, 3, 17)), days.best) == (5, 0, 5)
    assert days.results[FIRST] == own and read_value("euchre/bests") == Bests(50, 18)
    with pytest.raises(file.BadFile):
        file.read("scores.json", sample.replace(b"2027-03-11", b"the eleventh"))


def test_a_store_that_cannot_be_read_gives_no_new_try_and_loses_no_streak(opened, monkeypatch):
    def silent(store, name):
        raise Unavailable

    save_value("euchre/days", Days((FIRST,)))
    with monkeypatch.context() as patch:
        patch.setattr("cardschool.store.progress.StoredProgress.saved", silent)
        assert opened(page.deal, "euchre").moves == ["Check again"]
        daily.keep("euchre", date(2027, 3, 15), Result((), 0, 0, 0))
    assert read_value("euchre/days").played == (FIRST, date(2027, 3, 15))


def questions(game, seed=1):
    return GAMES[game].sprint.questions(Chance(Chance(seed).seed()))


def answer(player, exercise, right=True):
    picks = exercise.key.solution
    if not right:
        picks = [each for each in exercise.choices if (each,) != picks][:1]
    named = {sprite.key: sprite.name for sprite in player.panel._scene.sprites}
    player.taps(*(named.get(pick) or label(pick) for pick in picks), *["Check"] * ("Check" in player.moves))


def test_no_sprint_question_comes_twice():
    piles = [each.position.places[0].piles[0] for each in questions("sette")]
    assert len({tuple(sorted(card.value for card in pile.cards)) for pile in piles}) == len(piles) == 200
    assert 5 < sum(pile.count.matta for pile in piles[:50]) < 25
    asked = list(islice(questions("euchre"), 450))
    assert len({(str(each.question), frozenset(each.choices)) for each in asked}) == 450
    assert {each.skill for each in asked} == {"who wins", "following suit"}


@pytest.mark.parametrize("game", ["euchre", "sette"])
def test_a_sprint_keeps_its_time_and_goes_over_its_misses(opened, game):
    asked, player = questions(game), opened(sprint.run, game, seed=1)
    player.taps("Start the clock")
    for right in (True, False, True, True):
        answer(player, next(asked), right)
    opened.time += 100
    player = opened(sprint.run, game, seed=1)
    assert "3 right" in player.reads and "80 seconds" in markup(player)
    answer(player, next(asked))
    opened.time += 81
    answer(player, next(asked))
    assert "You got 4 right out of 5." in player.reads and read_value(f"{game}/bests") == Bests(timed=4)
    told = opened(sprint.run, game, seed=1).taps("Go over the misses")
    assert "You picked" in told and "The answer:" in told and "Link to this position" in told
    assert not learner.current().history()


@pytest.mark.parametrize("version", [1, 2])
def test_a_run_of_each_version_goes_on(opened, version):
    sample = json.loads((SAMPLES / f"sprint-v{version}.json").read_bytes())
    opened(sprint.run, "euchre").panel.place.keep(sample, now=True)
    player = opened(sprint.run, "euchre")
    assert "3 right" in player.reads and "100 seconds" in markup(player)


def test_a_sprint_with_no_clock_waits(opened):
    asked, player = questions("sette"), opened(sprint.run, "sette", seed=1)
    player.taps("20 with no clock")
    answer(player, next(asked), right=False)
    opened.time += 9999
    player.taps("Continue")
    for exercise in islice(asked, 19):
        answer(player, exercise)
    assert "You got 19 right out of 20." in player.reads and read_value("sette/bests") == Bests(untimed=19)
    assert "You got 0 right out of 0." in player.taps("Start the clock", "Stop")


def test_the_untimed_sprint_says_nothing_of_a_running_clock_and_its_best_is_always_shown(opened):
    asked, player = questions("sette"), opened(sprint.run, "sette", seed=1)
    player.taps("20 with no clock")
    answer(player, next(asked))
    assert not re.search("clock|second|minute", markup(player).partition("</style>")[2].replace("cs-clock", ""))
    assert "Your best score with no clock is 1." in player.taps("Stop") and player.moves[0] == "20 with no clock"
    assert "Your best score with no clock is 1." in player.taps("Start the clock", "Stop")
    assert "Your best score with no clock is 1." in Learner(sprint.run("sette")).reads
    assert "Best untimed: 1" in Learner(home.where_next()).reads
    assert "clock" not in (course.notebooks() / "en/sette/sprint.ipynb").read_text("utf-8")


def test_setting_the_clock_back_wins_no_time_in_a_sprint(opened, monkeypatch):
    steady = [0]
    monkeypatch.setattr(sprint, "monotonic", lambda: steady[0])
    asked, player = questions("sette"), opened(sprint.run, "sette", seed=1)
    player.taps("Start the clock")
    opened.time, steady[0] = opened.time + 60 - 3600, 60
    answer(player, next(asked))
    assert "120 seconds" in markup(player)
    opened.time -= 3600
    player = opened(sprint.run, "sette", seed=1)
    assert "120 seconds" in markup(player)
    steady[0] += 121
    answer(player, next(asked))
    assert "You got 1 right out of 1." in player.reads
