"""Each option's reasons: which move it is set against, the idea that tells the two apart, and the figures."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from cards.advice import Example, Option
from cards.euchre import method
from cards.euchre.advisor import whereabouts
from cards.euchre.advisor.departures import departures
from cards.euchre.advisor.estimates import Estimate
from cards.euchre.advisor.simulation.endings import USUAL
from cards.euchre.advisor.why import calls, discards, following, house, later_tricks, leading, score
from cards.euchre.advisor.why.example import example
from cards.euchre.advisor.why.inferred import Inferences
from cards.euchre.advisor.why.pair import VAGUE, Idea, Pair
from cards.euchre.advisor.why.remedy import remedy
from cards.euchre.advisor.why.trick import Cards
from cards.euchre.engine.bowers import left_bower
from cards.euchre.engine.deck import Card
from cards.euchre.engine.moves import PASS, Bid, Exchange, Move
from cards.euchre.engine.public_state import HOUSE_PHASES
from cards.euchre.engine.scoring import TRICKS_TO_MAKE, Result, Score
from cards.euchre.engine.seats import side_of
from cards.grades import LEAST_LOSS, NEAR, NOISE, Grade, grade_of
from cards.reasons import Reason, because

EQUAL = 0.03
"""Points. Moves that are closer are told as equals, and so are those within `NEAR` if the noise could explain it."""
BARELY = 0.01
"""Points. A gap of less than this is called barely more."""
PLAINLY_MORE = 0.01
"""A share that is greater by this much is also greater as a rounded percentage."""
EXCEPTIONS = ("rule-fails", "method-fails")
"""Notes that a learner who followed the lessons is always shown."""
BOWER_REMINDERS = ("gives-a-bower", "left-is-trump", "left-is-not-its-suit")
BEHIND_A_TAP = ("method-", "exception-costs", "slight-exception")
"""The beginnings of the other kinds that are never notes, because they need figures or the printed method."""


class Story(NamedTuple):
    """What is told of one move, apart from its figures and the rules of thumb."""

    lead: list[Reason]
    asides: Sequence[Reason] = ()
    """What may be shown under the lead as a note."""
    more: Sequence[Reason] = ()
    versus: Option[Move] | None = None


class Contrast(NamedTuple):
    pair: Pair[Any]
    fault: Idea
    merit: Idea
    inference: Idea | None

    @property
    def for_the_better(self) -> Reason:
        """The better move's merit or, if that is vague, the other move's fault."""
        return (self.fault if self.merit.weight <= VAGUE < self.fault.weight else self.merit).reason


class Teller:
    def __init__(self, found: Estimate, at: Score | None, target: int) -> None:
        self._found, self._view, self._best = found, found.view, found.options[0]
        self._needs = score.needs(found.view, at, target) if at else None
        self.held = whereabouts.held_now(found.view, found.guesses)
        self._inferences = Inferences(found.view, self.held)
        self._contrasts: dict[tuple[Move, Move], Contrast | None] = {}
        self._told: list[Option[Move]] = []

    def options(self) -> tuple[Option[Move], ...]:
        """Return the options, each with its lead, its notes, and then what is behind "The numbers"."""
        exceptions = list(departures(self._view, self._found.options))
        for option in self._found.options:
            story = self._story(option)
            rules = [reason for move, reason in exceptions if move == option.move]
            asides = [*rules, *self._method(option), *story.asides, *self._reminders(option, story.lead)]
            notes = _notes(asides)
            rest = [*story.more, *self._figures(option, story.versus), *(each for each in asides if each not in notes)]
            told = replace(
                option,
                reasons=(*story.lead, *notes, *rest),
                versus=story.versus.move if story.versus else None,
                lead=len(story.lead),
                notes=len(notes),
            )
            self._told.append(told)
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

    def _story(self, option: Option[Move]) -> Story:
        if len(self._found.options) == 1:
            return Story([because("only-card", card=option.move)])
        if grade_of(option).is_fault:
            return self._fault(option)
        return self._as_good_as_any(option) if self._is_equal(option) else self._nearly_as_good(option)

    def _as_good_as_any(self, option: Option[Move]) -> Story:
        """Tell the best move, or its equal, against the nearest move that is really worse."""
        others = [each for each in self._found.options if each is not option]
        lead = [self._equality(option, others[0])] if self._is_equal(others[0]) else []
        if self._needs and (needless := score.needless_loner(self._view, option.move, self._needs[0])):
            return Story([*lead, needless])
        worse = [each for each in others if not self._is_equal(each) and each.loss >= option.loss + EQUAL]
        if needs := self._needs:  # That a loner is needless does not say why to call at all.
            worse = [each for each in worse if not score.needless_loner(self._view, each.move, needs[0])] or worse
        if lead:
            worse = [each for each in worse if grade_of(each).is_fault] or worse
        if not worse or not (found := self._contrast(option, worse[0])):
            return Story(lead or [because("too-close", move=option.move, other=others[0].move)])
        by_score, asides = self._by_score(option, worse[0], found)
        in_favor = by_score or self._in_favor(option.move, found)
        if lead and lead[0].kind == "touching-cards":  # The reason matters more than the card's twin.
            lead = [in_favor[0], because("twin-does-as-well", **lead[0].facts)]
        else:
            lead = [*lead, *in_favor][:2]
        return Story(lead, asides, _untold(found, lead), worse[0])

    def _in_favor(self, move: Move, found: Contrast) -> list[Reason]:
        if self._view.phase in HOUSE_PHASES or not isinstance(move, Bid):
            return [found.for_the_better]
        if move == PASS:  # A pass is right because of what is wrong with the call.
            return [found.fault.reason]
        if found.pair.worse != Bid(move.suit, alone=True):
            return [found.for_the_better]
        # Why not to go alone is only half an answer. The other half is why to call at all.
        if to_call := calls.why_to_call(found.pair):
            return [to_call.reason, found.merit.reason] if found.merit.weight > VAGUE else [to_call.reason]
        return [found.fault.reason]

    def _nearly_as_good(self, option: Option[Move]) -> Story:
        best, found = self._best, self._contrast(self._best, option)
        kind = "nearly-as-good" if found and option.loss > NOISE * option.loss_error else "no-clear-loss"
        close = self._closeness(kind, option, best)
        if not found:
            return Story([close])
        by_score, asides = self._by_score(best, option, found)
        is_call = best.move == PASS and self._view.phase not in HOUSE_PHASES
        lead = [close, *(by_score or [found.fault.reason if is_call else found.for_the_better])]
        return Story(lead, asides, [], best)

    def _fault(self, option: Option[Move]) -> Story:
        """Give one reason against the move, and then say what to do instead."""
        view, best = self._view, self._best
        if not (found := self._contrast(best, option)):
            twin = self._found.stands_for[option.move]
            same = [because("touching-cards", card=option.move, best=twin)] if twin != option.move else []
            return Story([*same, remedy(view, best.move, option.move)])
        by_score, asides = self._by_score(best, option, found)
        fault, merit = by_score[0] if by_score else found.fault.reason, found.merit.reason
        lead = [fault, remedy(view, best.move, option.move, fault, merit)]
        return Story(lead, asides, [*self._dearer(option, fault), *_untold(found, lead)], best)

    def _dearer(self, option: Option[Move], fault: Reason) -> list[Reason]:
        """Say that the move costs more than another with the same fault, if that one has a milder grade."""
        alike = [each for each in self._told if grade_of(each).is_fault and each.reasons[0].kind == fault.kind]
        if not (milder := [each for each in alike if grade_of(each) is not grade_of(option)]):
            return []
        kind = "dearer-still" if len(set(map(grade_of, milder))) > 1 else "dearer-than"
        kind = kind if option.loss - milder[-1].loss >= BARELY else "barely-dearer"
        return [because(kind, move=option.move, other=milder[-1].move)]

    def _reminders(self, option: Option[Move], lead: list[Reason]) -> Iterator[Reason]:
        """Yield what a beginner may overlook about a bower."""
        view, move = self._view, option.move
        if view.trump:
            left = left_bower(view.trump)
            facts = [fact for each in lead for fact in each.facts.values()]
            is_named = any(left in (fact if isinstance(fact, tuple) else (fact,)) for fact in facts)
            if is_named:
                yield because("left-is-trump", card=left)
            elif left in view.hand and left.suit in facts:
                yield because("left-is-not-its-suit", card=left, suit=left.suit)
        elif isinstance(move, Bid) and calls.hands_over_a_bower(view, move):
            is_told = any(each.facts.get("upcard") == view.upcard for each in lead)
            if not is_told:
                yield because("gives-a-bower", upcard=view.upcard)

    def _is_equal(self, option: Option[Move]) -> bool:
        """To the best."""
        return option.loss < EQUAL or option.loss < min(NEAR, NOISE * option.loss_error)

    def _equality(self, option: Option[Move], other: Option[Move]) -> Reason:
        if self._found.stands_for[option.move] == self._found.stands_for[other.move]:
            return because("touching-cards", card=option.move, best=other.move)
        same = option.loss == other.loss and not self._pair(option.move, other.move).gain.any()
        if same:
            return because("same-chance" if self._needs else "same-result", move=option.move, other=other.move)
        return self._closeness("no-clear-loss" if option.loss > 0 else "too-close", option, other)

    def _closeness(self, kind: str, option: Option[Move], other: Option[Move]) -> Reason:
        """Say that two moves are close, unless that rests on a touching card whose own play-outs went differently."""
        twin = self._found.stands_for[option.move]
        if twin != option.move and abs(self._pair(other.move, option.move).gain.mean()) > LEAST_LOSS[Grade.INACCURACY]:
            return because("touches-a-good-card", card=option.move, best=twin)
        return because(kind, move=option.move, other=other.move)

    def _by_score(
        self, better: Option[Move], worse: Option[Move], found: Contrast
    ) -> tuple[list[Reason], list[Reason]]:
        """Return the score's reason if it is plain enough to lead, and then the asides that the pair needs."""
        reason = score.reason(self._view, better, worse, *self._needs) if self._needs else None
        if reason and reason.kind != "score-changes-it":
            return [reason], []
        return [], [each for each in (reason, found.inference.reason if found.inference else None) if each]

    def _pair(self, better: Move, worse: Move) -> Pair[Any]:
        good, bad = self._found.lines[better], self._found.lines[worse]
        good, bad = good[: len(bad)], bad[: len(good)]
        gain = (self._found.worth[good.result] - self._found.worth[bad.result]).round(9)
        kind: type[Pair[Any]] = Cards if isinstance(better, Card) else Pair
        return kind(self._view, better, worse, good, bad, gain, self._found.chances)

    def _contrast(self, better: Option[Move], worse: Option[Move]) -> Contrast | None:
        if (key := (better.move, worse.move)) not in self._contrasts:
            pair, found = self._pair(*key), None
            if pair.gains.any():
                is_call = self._view.trump is None and self._view.phase not in HOUSE_PHASES
                faults, merits = _ideas(pair)
                fault = pair.chosen(calls.plain_faults(pair) if is_call else _plain_faults(pair), faults)
                merit = pair.chosen(calls.plain_merits(pair) if is_call else (), merits, fault.deals)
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
        return [cited] if move == (self._best.move if faulted else option.move) else []

    @cached_property
    def _taught(self) -> tuple[Move, Reason]:
        return method.cited(self._view)

    def _figures(self, option: Option[Move], versus: Option[Move] | None) -> Iterator[Reason]:
        view, move, outcomes = self._view, option.move, option.outcomes
        if versus and (found := self._contrasts.get((move, versus.move)) or self._contrasts.get((versus.move, move))):
            gain = found.pair.gain
            shares = {"more": float((gain > 0).mean()), "less": float((gain < 0).mean())}
            if shares["more"] > shares["less"] + PLAINLY_MORE:
                yield because("deals-apart", move=found.pair.better, other=found.pair.worse, **shares)
            elif shares["more"] <= shares["less"] and gain.mean() > 0:
                yield because("wins-are-bigger", move=found.pair.better, other=found.pair.worse, **shares)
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
            march=march,
            euchred=euchred,
        )


def _ideas(pair: Pair[Any]) -> tuple[Iterable[Idea], Iterable[Idea]]:
    """What may be wrong with the worse move, and right with the better."""
    if pair.view.phase in HOUSE_PHASES:
        return house.faults(pair), house.merits(pair)
    if not isinstance(pair, Cards):
        return calls.faults(pair), calls.merits(pair)
    books = (
        (leading, later_tricks)
        if pair.leading
        else (following, discards, later_tricks)
        if pair.view.trick
        else (discards, later_tricks)
    )
    return chain(*(book.faults(pair) for book in books)), chain(*(book.merits(pair) for book in books))


def _plain_faults(pair: Pair[Any]) -> list[Idea]:
    """Return the faults that come before all others, because the player can see them on the table."""
    if not isinstance(pair, Cards):
        return []
    if pair.leading:
        return list(leading.plain_faults(pair))
    if pair.beats(pair.worse) or pair.beats(pair.better):
        return [each for _, each in pair.ranked(following.faults(pair))]
    return [each for each in discards.faults(pair) if each.reason.kind == "throws-trump"]


def _untold(found: Contrast, lead: list[Reason]) -> list[Reason]:
    """Return the fault and the merit that the lead left out, unless they are too vague to add anything."""
    told = {reason.kind for reason in lead}
    ideas = {each.reason.kind: each for each in (found.fault, found.merit)}
    return [each.reason for kind, each in ideas.items() if kind not in told and each.weight > VAGUE]


def _notes(asides: list[Reason]) -> list[Reason]:
    """Return the asides that are shown at once. An exception or a reminder of a bower comes before any other."""
    exceptions = [each for each in asides if each.kind in EXCEPTIONS]
    reminders = [each for each in asides if each.kind in BOWER_REMINDERS]
    needed = [*exceptions[:1], *reminders]
    return needed or [each for each in asides if not each.kind.startswith(BEHIND_A_TAP)][:1]
