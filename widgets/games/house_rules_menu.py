"""The menu for choosing house rules in any game, which also shows what each rule is worth if the game can say."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cards.features import HouseRules, Rules
from cards.pausing import Pausable
from cards.reasons import because
from cards.setup import Setup, rule_named
from cardschool.words import names, say
from cardschool.words.language import _
from widgets.ui import markup
from widgets.ui.panel import Panel, Tone
from widgets.ui.script import Ask, Script, start_in_background
from widgets.ui.setting_rows import Rows, Setting

OUR_RULES, DONE, BOOK, WORTH = map(because, ("our-rules", "rules-done", "rules-by-the-book", "rules-worth"))
KEEP, FORGET = because("keep-our-rules"), because("forget-our-rules")
CANCEL = because("stop-grading")
_CHANGED = "a rule was changed"


def rows(choices: Mapping[str, Sequence[int]], rules: Any, choose: Callable[[Any], None]) -> Rows:
    """Return a switch for each on-or-off rule and a row for each numeric one. `choose` is given the changed rules."""

    def setting(label: str, name: str, value: int, on: bool) -> Setting:
        return Setting(label, lambda: choose(replace(rules, **{name: value})), on)

    now = {name: getattr(rules, name) for name in choices}
    switches = [setting(say(rule_named(name)), name, not on, on) for name, on in now.items() if isinstance(on, bool)]
    numbers = [
        (say(rule_named(name)), [setting(str(value), name, value, value == current) for value in choices[name]])
        for name, current in now.items()
        if not isinstance(current, bool)
    ]
    return [(_("Tap a rule to turn it on or off"), switches), *numbers]


def edit(
    panel: Panel, house: HouseRules[Setup, Rules], setup: Callable[[], Setup], choose: Callable[[Setup], None]
) -> Script[None]:
    """Let the learner change the house rules. `setup` gives the current setup, and `choose` saves each change."""

    def change(rules: Rules) -> None:
        choose(house.with_rules(setup(), rules))
        panel.interrupt(_CHANGED)

    with panel.borrowed():
        panel.prompt(because("choose-our-rules"))
        panel.aside('<span class="cs-choosing"></span>')
        while True:
            panel.settings.show(lambda: rows(house.choices, house.rules_of(setup()), change))
            pressed = WORTH
            while pressed == WORTH:
                controls = [DONE]
                if house.differences(setup()):
                    controls.append(BOOK)
                if house.worth_of:
                    controls.append(WORTH)
                pressed = yield Ask(controls=controls)
                if pressed == WORTH:
                    yield from _show_worths(panel, house, setup())
            if pressed == DONE:
                return
            if pressed == BOOK and (yield from agrees_to_forget(panel)):
                choose(house.by_the_book(setup()))


def agrees_to_forget(panel: Panel) -> Script[bool]:
    """Ask the learner before their house rules are replaced."""
    with panel.borrowed():
        panel.prompt(because("ask-back-to-the-book"))
        return bool((yield Ask(controls=[KEEP, FORGET])) == FORGET)


def _show_worths(panel: Panel, house: HouseRules[Setup, Rules], setup: Setup) -> Script[None]:
    """Work out what each on-or-off rule is worth to a player, and show them as a table.

    The learner can cancel it. Changing a rule cancels it too, because the figures would be for the old rules.
    """
    assert house.worth_of
    rules = house.rules_of(setup)
    switches = [name for name in house.choices if isinstance(getattr(rules, name), bool)]
    found: dict[str, float] = {}
    for name in switches:
        panel.tell(Tone.NOTE, [because("weighing-rules")], more=markup.meter(len(found) / len(switches)))
        work = start_in_background(Pausable(partial(house.worth_of, setup, name)))
        if panel.watched and not work.done():
            pressed = yield Ask(controls=[CANCEL], wake=[work])
            if pressed:
                panel.clear_feedback()
                return
        found[name] = work.result()
    ranked = sorted((name for name in found if round(found[name], 5)), key=lambda name: -found[name])
    shown = [(say(rule_named(name)), names.signed(100 * found[name], 3)) for name in ranked]
    figures = markup.figures(
        _("Counters won for every 100 that you bet"), (_("Rule"), _("Worth")), shown, look="cs-worths"
    )
    panel.tell(
        Tone.NOTE, [because("rules-are-worth")], more=figures + markup.small_print([because("rules-worth-method")])
    )
