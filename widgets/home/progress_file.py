"""What happens when a learner taps "Download progress" or "Load progress"."""

from typing import Any

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool import saved
from cardschool.progress import file, learner
from cardschool.progress.records import Unavailable
from cardschool.saved.changes import Change
from cardschool.saved.lab_code import LabCode
from cardschool.saved.preferences import GamePreferences
from cardschool.words.language import _
from widgets.lessons import class_calls
from widgets.ui import display, fields
from widgets.ui.panel import Tone


def download() -> tuple[Tone, list[Reason], str]:
    """Make the file, and return what to say with a link to it. A served page presses the link itself."""
    record = learner.current()
    try:
        history, values = record.history(), record.read_for_progress_file()
    except Unavailable:
        return Tone.WRONG, [because("record-out-of-reach")], ""
    link = fields.download(_("Save the file"), "cardschool-progress.json", file.write(history, values), at=record.now())
    return Tone.RIGHT, [because("file-ready", count=len(history))], link


def load(name: str, content: bytes) -> tuple[Tone, list[Reason]]:
    """Add a file's contents to the learner's progress, and return what to say. Nothing is taken away to make room."""
    record = learner.current()
    try:
        history, values = file.read(name, content)
        records_before = record.read_summary().records
        merged = _merged_with_current(values)
        for saved_as, value in values.items():
            record.change(saved.named(saved_as), None, value)
    except Unavailable:
        return Tone.WRONG, [because("record-out-of-reach"), because("nothing-changed")]
    except Refusal as refusal:
        return Tone.WRONG, [refusal.reason, because("nothing-changed")]
    display.read_again()
    if not record.add(history):
        return Tone.WRONG, [because("file-records-refused", name=name)]
    reasons = [because("file-loaded", name=name, count=record.summary().records - records_before)]
    if any(isinstance(value, LabCode) and merged[saved_as] != value for saved_as, value in values.items()):
        reasons.append(because("file-labs-merged"))
    if any(
        isinstance(value, GamePreferences) and value.setup not in ("", merged[saved_as].setup)
        for saved_as, value in values.items()
    ):
        reasons.append(because("file-rules-kept"))
    if class_calls.read():
        reasons.append(because("earns-no-credit"))
    return Tone.RIGHT, reasons


def _merged_with_current(values: dict[str, object]) -> dict[str, Any]:
    """Work out what each saved value will become. This raises a `Refusal` before anything is written past a limit."""
    current = learner.current().read_for_progress_file()
    merged = {}
    for name, from_file in values.items():
        value = saved.named(name)
        change = Change.of(value, None, from_file)
        merged[name] = value.from_json(change.applied_to(value.to_json(current.get(name))))
    return merged
