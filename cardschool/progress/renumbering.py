"""Finds a browser's results for a teacher's lesson that has been given another number.

A static site may be built on a computer that has never seen the lesson's old name, and so cannot keep its ID.
"""

import json
import re

from cardschool import course
from cardschool.games import SUBJECTS
from cardschool.progress.rows import Rows
from cardschool.words.language import LANGUAGES

FILE = ".lesson-ids.json"
"""The file in the site's course that `table` is written to, so that a browser need not read every notebook first."""


def table(by_any_number: dict[str, str]) -> bytes:
    """Return the content of `FILE`, given the lessons' IDs by their names without a number."""
    current = sorted({page.id for code in LANGUAGES for page in course.pages(code)})
    return json.dumps({"current": current, "by_any_number": by_any_number}).encode()


def with_current_ids(rows: Rows) -> Rows:
    """Return stored rows in which each renumbered lesson has the ID that it has now."""
    if not rows or not (course.notebooks() / FILE).is_file():
        return rows
    ids = json.loads((course.notebooks() / FILE).read_bytes())

    def current(found: re.Match[str]) -> str:
        stored = json.loads(f'"{found[0]}"')
        if stored in ids["current"] or course.without_number(stored) not in ids["by_any_number"]:
            return found[0]
        return json.dumps(ids["by_any_number"][course.without_number(stored)])[1:-1]

    lesson_id = re.compile(rf'(?:(?<=[:,\[]")|(?<="lesson:))(?:{"|".join(SUBJECTS)})/(?:[^"#\\]|\\u\w{{4}})+(?=["#])')
    return {key: text and lesson_id.sub(current, text) for key, text in rows.items()}
