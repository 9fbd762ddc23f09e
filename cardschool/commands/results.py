"""`cardschool class export`."""

import argparse
from typing import TYPE_CHECKING

from cards.errors import Refusal
from cards.reasons import because
from cardschool.folders import holds_something, replacing

if TYPE_CHECKING:
    from cardschool.classes.register import Register


def export(register: "Register", options: argparse.Namespace) -> None:
    from cardschool.classes.export import export, is_an_export
    from cardschool.classes.overview import Row
    from cardschool.store.progress import StoredProgress

    records = {each: StoredProgress(register.store, each.id) for each in register.find(options.name).learners}
    rows = [Row(learner, own.summary(earned=True), own.summary()) for learner, own in records.items()]
    content = export(rows, options.file.suffix, lambda row: records[row.learner].history())
    if holds_something(options.file) and not is_an_export(options.file.read_bytes()):
        raise Refusal(because("not-ours-to-replace", name=str(options.file)))
    with replacing(options.file) as partial_file:
        partial_file.write_bytes(content)
