"""Each option's reasons: which move it is set against, the idea that tells the two apart, and the figures."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from cards.advice import Example, Option
from cards.euchre import method
from cards.euchre.advisor import whereabouts
from cards.euchre.advisor.departures import departures
from cards.euchre.advisor.endings import USUAL
from cards.euchre.advisor.estimates import Estimate
from cards.euchre.advisor.why import calls, following, house, later, leading, parting, score
from cards.euchre.advisor.why.example import example
from cards.euchre.advisor.why.inferred import Inferences
from cards.euchre.advisor.why.pair import Idea, Pair
from cards.euchre.advisor.why.trick import Cards
from cards.euchre.deck import Card
from cards.euchre.moves import PASS, Bid, Exchange, Move
from cards.euchre.record import HOUSE_PHASES
from cards.euchre.scoring import TRICKS_TO_MAKE, Result, Score
from cards.euchre.seats import side_of
from cards.grades import NEAR, NOISE, grade_of
from cards.reasons import Reason, because

EQUAL = 0.03
"""Points. Moves that are closer are told as equals, and so are those within `NEAR` if the noise could explain it."""


class Contrast(NamedTuple):
    pair: Pair[Any]
    fault: Idea
    merit: Idea
    inference: Idea | None


class Teller:
    def __init__(self, found: Estimate, at: Score | None, target: int) -> None:
        self._found, self._view, self._best = found, found.view, found.options[0]
        self._needs = score.needs(found.view, at, target) if at else None
        self.held = whereabouts.held_now(found.view, found.guesses)
        self._inferences = Inferences(found.view, self.held)
        self._contrasts: dict[tuple[Move, Move], Contrast | None] = {}
        self._told: list[Option[Move]] = []

    def options(self) -> tuple[Option[Move], ...]:
        exceptions = list(departures(self._view, self._found.options))
        for option in self._found.options:
            lead, notes, versus = self._lead(option)
            rules = [reason for move, reason in exceptions if move == option.move]
            taught = [*(reason for reason in rules if reason.kind != "slight-exception"), *self._method(option)]
            notes += taught[:1]
            figures = [*self._figures(option, versus), *taught[1:], *(each for each in rules if each not in taught)]
            reasons, other = (*lead, *notes, *figures), versus.move if versus else None
            self._told.append(replace(option, reasons=reasons, versus=other, lead=len(lead), notes=len(notes)))
        return tuple(self._told)

    def example(self, move: Move, other: Move) -> Example[Move] | None:
        """For two moves that `options` has set against each other."""
        if not (found := self._contrasts.get((move, other)) or self._contrasts.get((other, move))):
            return None
        wishes = [each.deals[: len(found.pair.gain)] for each in (found.merit, found.inference) if each]
        shown = example(found.pair, self._found.guesses, found.fault.deals & found.pair.gains, wishes)
        if shown and shown.moves[0] != move:
            return replace(shown, moves=(move, other), lines=(shown.lines[1], shown.lines[0]))
        return shown

    def _lead(self, option: Option[Move]) -> tuple[list[Reason], list[Reason], Option[Move] | None]:
        """The lead, the notes that it needs, and the move that it sets this one against."""
        best, others = self._best, [each for each in self._found.options if each is not option]
        if not others:
            return [because("only-card", card=option.move)], [], None
        if not self._is_equal(option):
            return *self._worse(option), best if self._contrast(best, option) else None
        lead = [self._equality(option, others[0])] if self._is_equal(others[0]) else []
        if self._needs and (needless := score.needless_loner(self._view, option.move, self._needs[0])):
            return [*lead, needless], [], None
        worse = [each for each in others if not self._is_equal(each) and each.loss >= option.loss + EQUAL]
        if needs := self._needs:  # That a loner is needless does not say why to call at all.
            worse = [each for each in worse if not score.needless_loner(self._view, each.move, needs[0])] or worse
        if lead:
            worse = [each for each in worse if grade_of(each).is_fault] or worse
        if not worse or not (found := self._contrast(option, worse[0])):
            return lead or [because("too-close", move=option.move, other=others[0].move)], [], None
        told = [*lead, *self._by_score(option, worse[0]), found.merit.reason, found.fault.reason]
        if _is_alone(worse[0].move) and not _is_alone(option.move):
            # Why not to go alone is only half an answer: the other half is why to call, or to pass, at all.
            apart = next((each for each in worse if not _is_alone(each.move)), None)
            if apart and (rest := self._contrast(option, apart)) and rest.merit.reason.kind != found.merit.reason.kind:
                told.insert(len(lead), rest.merit.reason)
        if (
            self._view.phase not in HOUSE_PHASES
            and isinstance(option.move, Bid)
            and (weak := calls.too_weak(found.pair))
        ):
            feeds = [found.fault.reason] * (found.fault.reason.kind == "feeds-the-dealer")
            told = [*told[: len(lead)], *self._by_score(option, worse[0]), weak, *feeds, found.merit.reason]
        return told[:2], [found.inference.reason] if found.inference else [], worse[0]

    def _worse(self, option: Option[Move]) -> tuple[list[Reason], list[Reason]]:
        best, found = self._best, self._contrast(self._best, option)
        by_score = self._by_score(best, option)
        if not found and (twin := self._found.stands_for[option.move]) != option.move:
            its = next(each for each in self._told if each.move == twin)
            return [because("touching-cards", card=option.move, best=twin), its.idea[0]], []
        if not found:
            return by_score or [because("no-clear-loss", move=option.move, other=best.move)], []
        notes = [found.inference.reason] if found.inference else []
        if not (given := grade_of(option)).is_fault:
            kind = "nearly-as-good" if option.loss > NOISE * option.loss_error else "no-clear-loss"
            return [because(kind, move=option.move, other=best.move), *by_score, found.merit.reason][:2], notes
        lead = [*by_score, found.fault.reason, found.merit.reason][:2]
        faults = (each for each in reversed(self._told) if grade_of(each).is_fault and grade_of(each) is not given)
        if not (milder := next((each for each in faults if _is_alike(each, lead)), None)):
            return lead, notes
        kind = "dearer-still" if milder.reasons[1].kind == "dearer-than" else "dearer-than"
        kind = kind if round(option.loss, 2) > round(milder.loss, 2) else "barely-dearer"
        dearer = because(kind, move=option.move, other=milder.move, loss=option.loss, less=milder.loss)
        return [lead[0], dearer], [lead[1], *notes]

    def _is_equal(self, option: Option[Move]) -> bool:
        """To the best."""
        return option.loss < EQUAL or option.loss < min(NEAR, NOISE * option.loss_error)

    def _equality(self, option: Option[Move], other: Option[Move]) -> Reason:
        if self._found.stands_for[option.move] == self._found.stands_for[other.move]:
            return because("touching-cards", card=option.move, best=other.move)
        same = option.loss == other.loss and not self._pair(option.move, other.move).gain.any()
        close = "no-clear-loss" if option.loss > 0 else "too-close"
        kind = close if not same else "same-chance" if self._needs else "same-result"
        return because(kind, move=option.move, other=other.move)

    def _by_score(self, better: Option[Move], worse: Option[Move]) -> list[Reason]:
        return list(filter(None, [self._needs and score.reason(self._view, better, worse, *self._needs)]))

    def _pair(self, better: Move, worse: Move) -> Pair[Any]:
        good, bad = self._found.lines[better], self._found.lines[worse]
        good, bad = good[: len(bad)], bad[: len(good)]
        gain = (self._found.worth[good.result] - self._found.worth[bad.result]).round(9)
        kind: type[Pair[Any]] = Cards if isinstance(better, Card) else Pair
        return kind(self._view, better, worse, good, bad, gain)

    def _contrast(self, better: Option[Move], worse: Option[Move]) -> Contrast | None:
        if (key := (better.move, worse.move)) not in self._contrasts:
            pair, found = self._pair(*key), None
            if pair.gains.any():
                faults, merits = _ideas(pair)
                fault = pair.ranked(faults)[0][1]
                merit = pair.ranked(merits, fault.deals)[0][1]
                found = Contrast(pair, fault, merit, self._inferences.behind(pair, (fault.reason, merit.reason)))
            self._contrasts[key] = found
        return self._contrasts[key]

    def _method(self, option: Option[Move]) -> list[Reason]:
        """What the printed method says, where that bears on this move."""
        if len(self._found.options) == 1 or self._view.phase in HOUSE_PHASES:
            return []
        (move, cited), faulted = self._taught, grade_of(option).is_fault
        if grade_of(next(each for each in self._found.options if each.move == move)).is_fault:
            return [because("method-fails", move=move)] * (move == option.move)
        stands_for = self._found.stands_for
        return [cited] * (stands_for[move] == stands_for[self._best.move if faulted else option.move])

    @cached_property
    def _taught(self) -> tuple[Move, Reason]:
        return method.cited(self._view)

    def _figures(self, option: Option[Move], versus: Option[Move] | None) -> Iterator[Reason]:
        view, move, outcomes = self._view, option.move, option.outcomes
        if versus and (found := self._contrasts.get((move, versus.move)) or self._contrasts.get((versus.move, move))):
            gain = found.pair.gain
            shares = {"more": float((gain > 0).mean()), "less": float((gain < 0).mean())}
            yield because("deals-apart", move=found.pair.better, other=found.pair.worse, **shares)
        if move == PASS or isinstance(move, Exchange):
            scoring = float(sum(chance for result, chance in outcomes.items() if result > 0))
            yield because("pass-odds" if move == PASS else "exchange-odds", scoring=scoring)
            return
        sign = -1 if view.contract and side_of(view.contract.maker) != side_of(view.seat) else 1
        alone = move.alone if isinstance(move, Bid) else bool(view.contract and view.contract.alone)
        chances, rows = self._found.chances[move], (Result.of(5, alone), Result.EUCHRED)
        march, euchred = (float(chances[sign * row.value == USUAL].sum()) for row in rows)
        if view.contract:  # The tricks so far may have settled either.
            made, lost = (view.tricks_of(view.contract.maker ^ side) for side in (0, 1))
            march = 0 if lost else march
            euchred = int(lost > made) if max(made, lost) >= TRICKS_TO_MAKE else euchred
        yield because(
            "making-odds" if sign > 0 else "defending-odds",
            move=self._found.stands_for[move],
            march=march,
            euchred=euchred,
        )


def _ideas(pair: Pair[Any]) -> tuple[Iterable[Idea], Iterable[Idea]]:
    """What may be wrong with the worse move, and right with the better."""
    if pair.view.phase in HOUSE_PHASES:
        return house.faults(pair), house.merits(pair)
    if not isinstance(pair, Cards):
        return calls.faults(pair), calls.merits(pair)
    books = (leading, later) if pair.leading else (following, parting, later) if pair.view.trick else (parting, later)
    return chain(*(book.faults(pair) for book in books)), chain(*(book.merits(pair) for book in books))


def _is_alone(move: Move) -> bool:
    return isinstance(move, Bid) and move.alone


def _is_alike(told: Option[Move], lead: list[Reason]) -> bool:
    """Whether an option was given this lead, but for its cards and figures, or was given it as dearer than another."""
    first, second = (reason.kind for reason in told.reasons[:2])
    return first == lead[0].kind and second in (lead[1].kind, "dearer-than", "dearer-still", "barely-dearer")
