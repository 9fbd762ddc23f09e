"""Each option's reasons: the idea that sets it against another move, then notes, then figures."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from cards.advice import Option
from cards.grades import grade_of
from cards.reasons import Reason, because
from cards.sette import method
from cards.sette.advisor.ideas import BARE, Case, Story
from cards.sette.moves import Action, Move
from cards.sette.view import View

EVEN = 0.02
"""Of the stake. Moves that are no further apart than this, or than the error in the gap, are equal."""
WAYS = {Move(Action.HIT), Move(Action.HIT_COVERED)}
Stories = dict[tuple[Move, Move], Story]
"""For a better move and a worse."""


def explained(view: View, options: Sequence[Option[Move]], case: Case) -> tuple[tuple[Option[Move], ...], Stories]:
    """The options, which come the best first and without reasons, with them."""
    best, idea, stories = options[0], cache(case.idea), Stories()
    worse = [option for option in options if option.loss > max(EVEN, option.loss_error)]
    cited = _method(view, options)
    equal = [option for option in options if option not in worse]

    def fault(option: Option[Move]) -> tuple[Move | None, list[Reason], list[Reason]]:
        own = idea(best.move, option.move)
        stories[best.move, option.move] = own.story
        for twin in worse:
            if {twin.move, option.move} == WAYS and twin.loss < option.loss and grade_of(twin) != grade_of(option):
                return best.move, [own.fault, idea(twin.move, option.move).fault], [own.merit, *own.notes]
        return best.move, [own.fault, own.merit], list(own.notes)

    def sound(option: Option[Move]) -> tuple[Move | None, list[Reason], list[Reason]]:
        twins = [each.move for each in equal if each is not option]
        level = [because("as-good", move=option.move, other=twins[0 if worse else -1])] if twins else []
        if option.loss:
            level = [because("all-but-as-good", move=option.move, other=best.move)]
        if not worse:
            said = case.level(option.move)
            return None, [*level, *filter(None, [said])], []
        own = idea(option.move, worse[0].move)
        if option.loss:
            return None, [*level, own.merit], list(own.notes)
        stories[option.move, worse[0].move] = own.story
        stands = [each.move for each in worse if each.move.action is Action.STAND]
        lead = [own.merit, own.moral or own.fault]
        if {option.move, worse[0].move} == WAYS and stands:
            lead = [own.merit, idea(option.move, stands[0]).merit][:: 1 if grade_of(worse[0]).is_fault else -1]
        return worse[0].move, lead, [*own.notes, *level * (option.move.action is not Action.BET)]

    def told(option: Option[Move]) -> Option[Move]:
        versus, lead, notes = fault(option) if option in worse else sound(option)
        lead = lead or [because(BARE, move=option.move, points=option.points)]
        shown = [*lead, *notes, *cited]
        reasons = (*shown, *(figure for figure in case.figures(option.move) if figure not in shown))
        return replace(option, reasons=reasons, versus=versus, lead=len(lead), notes=len(shown) - len(lead))

    return tuple(map(told, options)), stories


def _method(view: View, options: Sequence[Option[Move]]) -> list[Reason]:
    """What the printed method does here, and whether that is a fault."""
    move, line = method.follow(view)
    if line is None:
        return []
    fails = any(option.move == move and grade_of(option).is_fault for option in options)
    facts = {"move": move, "number": method.NUMBERED.index(line) + 1, "rule": method.wording(line)}
    return [because("sette-method-fails" if fails else "sette-method-says", **facts)]
