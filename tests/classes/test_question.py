"""The class's question, and a round of them."""

import asyncio
import json
import re
from itertools import permutations

import pytest

from cardschool import saved
from cardschool.classes import class_question
from cardschool.classes.class_question import Question, QuestionState, Stage
from cardschool.classes.overview import StudentRow, commonest_mistakes
from cardschool.classes.register import Register
from cardschool.learning import links
from cardschool.progress.learner import current as record
from cardschool.progress.ratings import link_of
from cardschool.runtime import calls
from cardschool.serialization import as_text, versioned
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from cardschool.store.results import Results
from cardschool.words import label, say
from tests.classes.test_serving import SERVE, joined, serving, teaching
from tests.learning.test_progress import SAMPLES
from tests.tools.browsing import running
from tests.tools.learner import in_cell
from tests.tools.saving import store_json
from widgets import classroom, euchre
from widgets.games.analysis_board import POSE

PROJECTOR, QUESTION = "en/class/projector.ipynb", "en/class/question.ipynb"


@pytest.mark.slow
def test_the_projector_shows_every_answer_and_the_right_one_and_only_pupils_count():
    group = Register(Store()).create("3B", [f"Learner {number}" for number in range(11)])
    asked = Question("euchre", "bowers", source="lesson:euchre/04-bowers#cell-7", seed=1)
    exercise = classroom.exercise_for(asked)
    wrong = [
        own for own in permutations(range(5)) if tuple(exercise.choices[at] for at in own) != exercise.key.solution
    ]
    votes = dict(zip([*(each.id for each in group.learners), group.id, "removed"], wrong, strict=False))
    store_json(
        saved.CLASS_QUESTION.name,
        versioned(QuestionState(asked, Stage.VOTING, votes), class_question.VERSION),
        group.id,
    )

    async def check(server):
        projector = await (await teaching(server, group)).open(PROJECTOR)
        await projector.until(lambda: "11 of 11 students" in projector.reads())
        assert "How the class voted" not in projector.reads() and "Close the question" in projector.buttons()
        await projector.tap("Reveal the answer")
        await projector.until(lambda: "How the class voted" in projector.reads())
        tally = projector.reads().partition("How the class voted")[2]
        assert re.findall(r"[♠♥♣♦](\d)(?=[✓\dJQKA ]|$)", tally) == ["0"] + ["1"] * 11
        assert tally.startswith("✓ " + " ".join(map(label, exercise.key.solution)))

    with running(SERVE) as server:
        asyncio.run(check(server))


@pytest.mark.slow
def test_a_round_of_ten_is_scored_and_a_question_can_be_closed_unrevealed():
    def now(group):
        return QuestionState.read(StoredProgress(Store(), group.id).saved(saved.CLASS_QUESTION.name))

    async def check(server, group):
        teacher = await teaching(server, group)
        await teacher.fetch("/teacher/project", {"topic": "sette/totals", "action": "round"})
        projector = await teacher.open(PROJECTOR)
        pages = [await (await joined(server, each)).open(QUESTION) for each in group.learners[1:]]
        pages.append(await teacher.open(QUESTION))
        for number in range(1, 11):
            await projector.tap("Next question" if number > 1 else "Start the quiz")
            await projector.until(lambda: "Reveal the answer" in projector.buttons())
            exercise = classroom.exercise_for(now(group).question)
            (right,) = exercise.key.solution
            wrong = next(each for each in exercise.choices if each != right)
            for page, choice in zip(pages, (right, right if number < 4 else wrong, right), strict=True):
                await page.until(lambda page=page, number=number: f"{number} of 10" in page.reads() and page.buttons())
                await page.tap(label(choice))
            await projector.until(lambda: "2 of 3 students" in projector.reads())
            await projector.tap("Reveal the answer")
            await projector.until(lambda: "Hide the scores" in projector.buttons())
        assert "Final scoresNameCorrect answers1. Learner 1102. Learner 23" in projector.reads()
        await pages[1].until(lambda: "You got 3 out of 10" in pages[1].reads())
        assert len(set(now(group).round.asked)) == 10 and "Next question" not in projector.buttons()
        assert not any("Learner 1" in text for text in pages[1].heard) and "You got" not in pages[2].reads()
        assert sum(bool(each.link) for each in StoredProgress(Store(), group.learners[1].id).history().attempts) == 10
        await projector.tap("Hide the scores")
        assert "Learner 1" not in projector.reads()

        scores = now(group).round.points
        await projector.until(lambda: "Show the scores" in projector.buttons(), 30)
        await projector.tap("End the quiz")
        await projector.until(lambda: "Its scores will be erased" in projector.reads(), 30)
        await projector.tap("Keep the quiz")
        analysis = await teacher.open("en/euchre/analyse.ipynb")
        await analysis.tap(say(POSE))
        await analysis.until(lambda: "End the quiz first" in analysis.reads(), 30)
        assert now(group).round.points == scores != {}
        await projector.tap("End the quiz")
        await projector.tap("End it and erase the scores")
        await pages[0].until(lambda: "There is no question" in pages[0].reads(), 30)

        await teacher.fetch("/teacher/project", {"topic": "euchre/bowers"})
        await projector.tap("Ask the class")
        await pages[0].until(lambda: "of 10" not in pages[0].reads() and pages[0].buttons())
        await projector.tap("Close the question")
        await pages[0].until(lambda: "There is no question" in pages[0].reads())

    with serving() as (server, group):
        asyncio.run(check(server, group))


def opened():
    ((topic, *_),) = commonest_mistakes([StudentRow(None, record().fresh_summary())])
    missed = Results(Store()).most_missed(["local"], topic)
    return classroom.exercise_for(Question(**vars(topic), link=link_of(missed)))


def test_a_mistake_in_the_scoring_drill_opens_on_the_deal_that_was_missed():
    pupil = in_cell("cell-12", euchre.keep_the_score, target=5, seed=4)
    pupil.taps("Us\xa00, them\xa02", "Continue")
    pupil.taps(next(name for name in pupil.buttons if name.startswith("Us") and name != "Us\xa01, them\xa02"))
    assert json.loads(record().history().attempts[-1].position)["table"] == json.loads(as_text(opened().position))


@pytest.mark.parametrize("number", [1, 4])
def test_a_mistake_in_the_six_mistakes_opens_on_the_move_that_was_misjudged(number):
    pupil = in_cell("cell-6", euchre.spot_the_mistake, number, seed=1)
    while not record().history().attempts:
        pupil.taps(next(name for name in pupil.buttons if "istake" not in name))
    (attempt,) = record().history().attempts
    assert not attempt.right and [str(card) for card in sorted(opened().position.hand, key=str)] == sorted(
        json.loads(attempt.position)["hand"]
    )


@pytest.mark.parametrize("version", [2, 3])
def test_each_version_of_the_board_reads_whole(version):
    saved = json.loads((SAMPLES / f"board-v{version}.json").read_bytes())
    read = QuestionState.read(saved)
    assert json.loads(json.dumps(versioned(read, version))) == saved and links.read(read.question.link)
    assert calls.ReadQuestion().written_reply(read.seen_by("b", False, {"a": "Ada", "b": "Bo"}, 1)).count("Ada") == 0
