"""The words that a teacher reads, and files that were exported under earlier headings."""

import re
from pathlib import Path

import pytest

from cardschool.exports.export import is_an_export
from cardschool.rosters import roster
from cardschool.words.teacher import authoring, classes, rosters

PAGES = Path(__file__).parents[2] / "cardschool/server/pages"
NOT_AMERICAN = re.compile(
    r"\b(pupils?|learners?|(un)?tick(ed)?|surnames?|spelt|learnt|commonest|maths|deals|set on|brought in)\b",
    re.IGNORECASE,
)


def test_the_teachers_pages_use_american_classroom_words():
    messages = [str(phrase) for book in (authoring, classes, rosters) for phrase in book.PHRASES.values()]
    for page in PAGES.glob("*.html"):
        calls = re.findall(r"""\b(?:_|ngettext)\(\s*(["'])(.+?)\1""", page.read_text(encoding="utf-8"))
        messages += [message for _quote, message in calls]
    assert len(messages) > 300
    assert [message for message in messages if NOT_AMERICAN.search(message)] == []


@pytest.mark.parametrize(
    "headings",
    [
        "Name,Lessons finished,Answers,Right,Games,Lessons brought in,Answers brought in,Euchre: loss a decision",
        "Nome,Lezioni finite,Risposte,Giuste,Partite,Lezioni portate da fuori,Risposte portate da fuori,Euchre",
    ],
)
def test_an_export_with_earlier_headings_is_still_recognized_and_read(tmp_path, headings):
    file = tmp_path / "results.csv"
    file.write_text(f"{headings}\nAnna Rossi,1,6,5,0,0,0,\nSam Hill,0,2,1,0,0,0,\n", encoding="utf-8-sig")
    assert is_an_export(file)
    assert list(roster.read(file.read_bytes())) == ["Anna Rossi", "Sam Hill"]
