"""Puts together each option's reasons: the move that it is compared with, the idea that decides, and the figures."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from cards.advice import Example, Excuse, Option
from cards.euchre import method
from cards.euchre.advisor import whereabouts
from cards.euchre.advisor.assumptions import Assumptions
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
from cards.euchre.engine.public_state import HOUSE_PHASES, Phase
from cards.euchre.engine.scoring import TRICKS_TO_MAKE, Result, Score
from cards.euchre.engine.seats import side_of
from cards.grades import LEAST_LOSS, NEAR, NOISE, Grade, grade_of
from cards.reasons import Reason, because

EQUAL = 0.03
"""Moves closer than this many points are called equal. So are those within `NEAR`, if noise could explain the gap."""
BARELY = 0.01
"""A gap of fewer points than this is called barely more."""
REAL_DIFFERENCE = 0.1
"""The answer is said to depend on the table only if a move loses this many points less at one of them."""
PLAINLY_MORE = 0.01
"""A share that is greater by this much is also greater as a rounded percentage."""
EXCEPTIONS = ("other-is-good-at-some-tables", "rule-fails", "method-fails")
"""Notes that a learner is always shown, because the usual advice does not settle this hand."""
BOWER_REMINDERS = ("gives-a-bower", "left-is-trump", "left-is-not-its-suit")
BEHIND_A_TAP = ("method-", "exception-costs", "slight-exception", "graded-at-another-table")
"""The beginnings of the other kinds that are never notes, because they need figures or the printed method."""


class Story(NamedTuple):
    """What is told of one move, apart from its figures and the rules of thumb."""

    lead: list[Reason]
    """The first explanation, which is shown at once."""
    asides: Sequence[Reason] = ()
    """What may be shown under the lead as a note."""
    more: Sequence[Reason] = ()
    """What goes behind "The numbers"."""
    versus: Option[Move] | None = None
    """The option that this one is compared with."""


class Contrast(NamedTuple):
    """What tells two moves apart: the worse one's fault, the better one's merit, and any inference behind them."""

    pair: Pair[Any]
    fault: Idea
    merit: Idea
    inference: Idea | None

    @property
    def for_the_better(self) -> Reason:
        """The better move's merit or, if that is vague, the other move's fault."""
        return (self.fault if self.merit.weight <= VAGUE < self.fault.weight else self.merit).reason


class Teller:
    """Adds reasons to the options of an `Estimate`, and finds examples for them."""

    def __init__(self, estimate: Estimate, at: Score | None, target: int, assumed: Assumptions) -> None:
        self._estimate, self._assumed = estimate, assumed
        self._view = estimate.view
        self._best = estimate.options[0]
        self._needs = score.needs(estimate.view, at, target) if at else None
        self._inferences = Inferences(estimate.view, whereabouts.held_now(estimate.view, estimate.guesses))
        self._contrasts: dict[tuple[Move, Move], Contrast | None] = {}
        self._explained: list[Option[Move]] = []

    def options(self) -> tuple[Option[Move], ...]:
        """Return the options, each with its lead, its notes, and then what is behind "The numbers"."""
        exceptions = list(departures(self._view, self._estimate.options))
        for option in self._estimate.options:
            story = self._story(option)
            rules = [reason for move, reason in exceptions if move == option.move]
            asides = [
                *self._other_tables(option),
                *rules,
                *self._method(option),
                *story.asides,
                *self._reminders(option, story.lead),
            ]
            notes = _notes(asides)
            other_asides = [aside for aside in asides if aside not in notes]
            rest = [*story.more, *self._figures(option, story.versus), *other_asides]
            explained = replace(
                option,
                reasons=(*story.lead, *notes, *rest),
                versus=story.versus.move if story.versus else None,
                lead=len(story.lead),
                notes=len(notes),
            )
            self._explained.append(explained)
        return tuple(self._explained)

    def example(self, move: Move, other: Move) -> Example[Move] | None:
        """Return a hand that shows the difference between two moves, if there is one."""
        contrast = self._contrast(*(option for option in self._estimate.options if option.move in (move, other)))
        if not contrast:
            return None
        preferences = [idea.deals[: len(contrast.pair.gain)] for idea in (contrast.merit, contrast.inference) if idea]
        shown = example(contrast.pair, self._estimate.guesses, contrast.fault.deals & contrast.pair.gains, preferences)
        if shown and shown.moves[0] != move:
            return replace(shown, moves=(move, other), lines=(shown.lines[1], shown.lines[0]))
        return shown

    def _known_contrast(self, move: Move, other: Move) -> Contrast | None:
        """Return the contrast that has already been found between two moves, whichever is the better."""
        return self._contrasts.get((move, other)) or self._contrasts.get((other, move))

    def _story(self, option: Option[Move]) -> Story:
        if len(self._estimate.options) == 1:
            return Story([because("only-card", card=option.move)])
        if grade_of(option).is_fault:
            return self._fault(option)
        if option.excuse:
            return self._excused(option, option.excuse)
        return self._as_good_as_any(option) if self._is_equal(option) else self._nearly_as_good(option)

    def _excused(self, option: Option[Move], excuse: Excuse) -> Story:
        """Explain a move that is a mistake at most tables, but a good one at some ordinary table."""
        contrast = self._contrast(self._best, option)
        if not _is_much_better_elsewhere(option):
            slightly = because("a-little-better", move=option.move, best=self._best.move)
            if not contrast:
                return Story([slightly])
            return Story([slightly, *self._in_favor(self._best.move, contrast)[:1]], versus=self._best)
        lead = [
            self._it_depends(),
            because("good-at-some-tables", move=option.move, best=self._best.move, players=excuse.table),
        ]
        return Story(lead, more=_left_out(contrast, lead) if contrast else (), versus=self._best if contrast else None)

    def _it_depends(self) -> Reason:
        view = self._view
        dealer_is_to_come = view.phase is Phase.FIRST_ROUND and view.seat != view.dealer
        is_about_the_dealer = dealer_is_to_come and not self._assumed.styles[view.dealer]
        return because("depends-on-the-dealer" if is_about_the_dealer else "depends-on-the-table")

    def _other_tables(self, option: Option[Move]) -> Iterator[Reason]:
        """Yield how a move does at another kind of table or, for the best move, which other move is good there."""
        if option.excuse:
            yield because("graded-at-another-table", move=option.move, players=option.excuse.table)
        elif option is self._best:
            for other in self._estimate.options:
                if other.excuse and _is_much_better_elsewhere(other):
                    yield because("other-is-good-at-some-tables", other=other.move, players=other.excuse.table)
                    return

    def _as_good_as_any(self, option: Option[Move]) -> Story:
        """Tell the best move, or its equal, against the nearest move that is really worse."""
        others = [other for other in self._estimate.options if other is not option]
        lead = [self._equality(option, others[0])] if self._is_equal(others[0]) else []
        if self._needs and (needless := score.needless_loner(self._view, option.move, self._needs[0])):
            return Story([*lead, needless])
        worse = [other for other in others if not self._is_equal(other) and other.loss >= option.loss + EQUAL]
        if needs := self._needs:  # That a loner is needless does not say why to call at all.
            worse = [other for other in worse if not score.needless_loner(self._view, other.move, needs[0])] or worse
        if lead:
            worse = [other for other in worse if grade_of(other).is_fault] or worse
        contrast = self._contrast(option, worse[0]) if worse else None
        if not contrast:
            return Story(lead or [because("too-close", move=option.move, other=others[0].move)])
        by_score, asides = self._by_score(option, worse[0], contrast)
        in_favor = by_score or self._in_favor(option.move, contrast)
        if lead and lead[0].kind == "touching-cards":  # The reason matters more than the card's twin.
            lead = [in_favor[0], because("twin-does-as-well", **lead[0].facts)]
        else:
            lead = [*lead, *in_favor][:2]
        return Story(lead, asides, _left_out(contrast, lead), worse[0])

    def _in_favor(self, move: Move, contrast: Contrast) -> list[Reason]:
        """Return the reasons in favor of the better move."""
        if self._view.phase in HOUSE_PHASES or not isinstance(move, Bid):
            return [contrast.for_the_better]
        if move == PASS:  # A pass is right because of what is wrong with the call.
            return [contrast.fault.reason]
        if contrast.pair.worse != Bid(move.suit, alone=True):
            return [contrast.for_the_better]
        # Why not to go alone is only half an answer. The other half is why to call at all.
        if to_call := calls.why_to_call(contrast.pair):
            return [to_call.reason, contrast.merit.reason] if contrast.merit.weight > VAGUE else [to_call.reason]
        return [contrast.fault.reason]

    def _nearly_as_good(self, option: Option[Move]) -> Story:
        best = self._best
        contrast = self._contrast(best, option)
        kind = "nearly-as-good" if contrast and option.loss > NOISE * option.loss_error else "no-clear-loss"
        close = self._closeness(kind, option, best)
        if not contrast:
            return Story([close])
        by_score, asides = self._by_score(best, option, contrast)
        should_pass = best.move == PASS and self._view.phase not in HOUSE_PHASES
        by_the_cards = contrast.fault.reason if should_pass else contrast.for_the_better
        lead = [close, *(by_score or [by_the_cards])]
        return Story(lead, asides, [], best)

    def _fault(self, option: Option[Move]) -> Story:
        """Give one reason against the move, and then say what to do instead."""
        view, best = self._view, self._best
        contrast = self._contrast(best, option)
        if not contrast:
            twin = self._estimate.stands_for[option.move]
            same = [because("touching-cards", card=option.move, best=twin)] if twin != option.move else []
            return Story([*same, remedy(view, best.move, option.move)])
        by_score, asides = self._by_score(best, option, contrast)
        fault = by_score[0] if by_score else contrast.fault.reason
        merit = contrast.merit.reason
        lead = [fault, remedy(view, best.move, option.move, fault, merit)]
        return Story(lead, asides, [*self._costs_more(option, fault), *_left_out(contrast, lead)], best)

    def _costs_more(self, option: Option[Move], fault: Reason) -> list[Reason]:
        """Say that the move costs more than another with the same fault, if that one has a milder grade."""
        alike = [other for other in self._explained if grade_of(other).is_fault and other.reasons[0].kind == fault.kind]
        milder = [other for other in alike if grade_of(other) is not grade_of(option)]
        if not milder or any(each.excuse for each in (option, *milder)):
            return []
        if option.loss - milder[-1].loss < BARELY:
            kind = "barely-dearer"
        elif len(set(map(grade_of, milder))) > 1:
            kind = "dearer-still"
        else:
            kind = "dearer-than"
        return [because(kind, move=option.move, other=milder[-1].move)]

    def _reminders(self, option: Option[Move], lead: list[Reason]) -> Iterator[Reason]:
        """Yield what a beginner may overlook about a bower."""
        view, move = self._view, option.move
        if view.trump:
            left = left_bower(view.trump)
            facts = [fact for reason in lead for fact in reason.facts.values()]
            is_named = any(left in (fact if isinstance(fact, tuple) else (fact,)) for fact in facts)
            if is_named:
                yield because("left-is-trump", card=left)
            elif left in view.hand and left.suit in facts:
                yield because("left-is-not-its-suit", card=left, suit=left.suit)
        elif isinstance(move, Bid) and calls.hands_over_a_bower(view, move):
            is_told = any(reason.facts.get("upcard") == view.upcard for reason in lead)
            if not is_told:
                yield because("gives-a-bower", upcard=view.upcard)

    def _is_equal(self, option: Option[Move]) -> bool:
        """Return whether the option is as good as the best."""
        return option.loss < EQUAL or option.loss < min(NEAR, NOISE * option.loss_error)

    def _equality(self, option: Option[Move], other: Option[Move]) -> Reason:
        """Say in what way two moves are equal."""
        if self._estimate.stands_for[option.move] == self._estimate.stands_for[other.move]:
            return because("touching-cards", card=option.move, best=other.move)
        same = option.loss == other.loss and not self._pair(option.move, other.move).gain.any()
        if same:
            return because("same-chance" if self._needs else "same-result", move=option.move, other=other.move)
        return self._closeness("no-clear-loss" if option.loss > 0 else "too-close", option, other)

    def _closeness(self, kind: str, option: Option[Move], other: Option[Move]) -> Reason:
        """Say that two moves are close, unless that rests on a touching card whose own play-outs went differently."""
        twin = self._estimate.stands_for[option.move]
        if twin != option.move and abs(self._pair(other.move, option.move).gain.mean()) > LEAST_LOSS[Grade.INACCURACY]:
            return because("touches-a-good-card", card=option.move, best=twin)
        return because(kind, move=option.move, other=other.move)

    def _by_score(
        self, better: Option[Move], worse: Option[Move], contrast: Contrast
    ) -> tuple[list[Reason], list[Reason]]:
        """Return the score's reason if it is plain enough to lead, and then the asides that the pair needs."""
        reason = score.reason(self._view, better, worse, *self._needs) if self._needs else None
        if reason and reason.kind != "score-changes-it":
            return [reason], []
        asides = [reason] if reason else []
        if contrast.inference:
            asides.append(contrast.inference.reason)
        return [], asides

    def _pair(self, better: Move, worse: Move) -> Pair[Any]:
        """Line up two moves' play-outs in the guessed deals that both were tried in."""
        good, bad = self._estimate.lines[better], self._estimate.lines[worse]
        good, bad = good[: len(bad)], bad[: len(good)]
        gain = (self._estimate.worth[good.result] - self._estimate.worth[bad.result]).round(9)
        kind: type[Pair[Any]] = Cards if isinstance(better, Card) else Pair
        return kind(self._view, better, worse, good, bad, gain, self._estimate.chances)

    def _contrast(self, better: Option[Move], worse: Option[Move]) -> Contrast | None:
        """Return what tells two moves apart, or None if the better one gains in no deal."""
        key = better.move, worse.move
        if key not in self._contrasts:
            pair = self._pair(*key)
            self._contrasts[key] = self._find_contrast(pair) if pair.gains.any() else None
        return self._contrasts[key]

    def _find_contrast(self, pair: Pair[Any]) -> Contrast:
        is_call = self._view.trump is None and self._view.phase not in HOUSE_PHASES
        faults, merits = _ideas(pair)
        fault = pair.chosen(calls.plain_faults(pair) if is_call else _plain_faults(pair), faults)
        merit = pair.chosen(calls.plain_merits(pair) if is_call else (), merits, fault.deals)
        if any(self._assumed.dealt):  # A card that was given must not be told as if it had been inferred.
            return Contrast(pair, fault, merit, None)
        return Contrast(pair, fault, merit, self._inferences.behind(pair, (fault.reason, merit.reason)))

    def _method(self, option: Option[Move]) -> list[Reason]:
        """Return what the printed method says, where that bears on this move."""
        if len(self._estimate.options) == 1 or self._view.phase in HOUSE_PHASES:
            return []
        move, cited = self._taught
        taught = next(other for other in self._estimate.options if other.move == move)
        if grade_of(taught).is_fault:
            return [because("method-fails", move=move)] if move == option.move else []
        recommended = self._best.move if grade_of(option).is_fault else option.move
        return [cited] if move == recommended else []

    @cached_property
    def _taught(self) -> tuple[Move, Reason]:
        return method.cited(self._view)

    def _figures(self, option: Option[Move], versus: Option[Move] | None) -> Iterator[Reason]:
        """Yield the numbers for a move: how often it beats or trails the other move, and its chances of scoring."""
        view, move, outcomes = self._view, option.move, option.outcomes
        contrast = self._known_contrast(move, versus.move) if versus else None
        if contrast:
            gain = contrast.pair.gain
            shares = {"more": float((gain > 0).mean()), "less": float((gain < 0).mean())}
            if shares["more"] > shares["less"] + PLAINLY_MORE:
                yield because("deals-apart", move=contrast.pair.better, other=contrast.pair.worse, **shares)
            elif shares["more"] <= shares["less"] and gain.mean() > 0:
                yield because("wins-are-bigger", move=contrast.pair.better, other=contrast.pair.worse, **shares)
        if move == PASS or isinstance(move, Exchange):
            scoring = float(sum(chance for result, chance in outcomes.items() if result > 0))
            yield because("pass-odds" if move == PASS else "exchange-odds", scoring=scoring)
            return
        sign = -1 if view.contract and side_of(view.contract.maker) != side_of(view.seat) else 1
        alone = move.alone if isinstance(move, Bid) else bool(view.contract and view.contract.alone)
        chances = self._estimate.chances[move]
        march = float(chances[sign * Result.of(5, alone).value == USUAL].sum())
        euchred = float(chances[sign * Result.EUCHRED.value == USUAL].sum())
        if view.contract:  # The tricks so far may have settled either.
            made, lost = (view.tricks_of(view.contract.maker ^ side) for side in (0, 1))
            if lost:
                march = 0
            if max(made, lost) >= TRICKS_TO_MAKE:
                euchred = int(lost > made)
        yield because("making-odds" if sign > 0 else "defending-odds", march=march, euchred=euchred)


def _is_much_better_elsewhere(option: Option[Move]) -> bool:
    """Say whether a move is a mistake at most tables, but is good at one that makes a real difference to it."""
    return not grade_of(option).is_fault and option.loss - option.graded_loss >= REAL_DIFFERENCE


def _ideas(pair: Pair[Any]) -> tuple[Iterable[Idea], Iterable[Idea]]:
    """Return what may be wrong with the worse move, and what may be right with the better."""
    if pair.view.phase in HOUSE_PHASES:
        return house.faults(pair), house.merits(pair)
    if not isinstance(pair, Cards):
        return calls.faults(pair), calls.merits(pair)
    if pair.leading:
        topics = [leading, later_tricks]
    elif pair.view.trick:
        topics = [following, discards, later_tricks]
    else:
        topics = [discards, later_tricks]
    return chain(*(topic.faults(pair) for topic in topics)), chain(*(topic.merits(pair) for topic in topics))


def _plain_faults(pair: Pair[Any]) -> list[Idea]:
    """Return the faults that come before all others, because the player can see them on the table."""
    if not isinstance(pair, Cards):
        return []
    if pair.leading:
        return list(leading.plain_faults(pair))
    if pair.beats(pair.worse) or pair.beats(pair.better):
        return [fault for _, fault in pair.ranked(following.faults(pair))]
    return [fault for fault in discards.faults(pair) if fault.reason.kind == "throws-trump"]


def _left_out(contrast: Contrast, lead: list[Reason]) -> list[Reason]:
    """Return the fault and the merit that the lead left out, unless they are too vague to add anything."""
    in_lead = {reason.kind for reason in lead}
    ideas = {idea.reason.kind: idea for idea in (contrast.fault, contrast.merit)}
    return [idea.reason for kind, idea in ideas.items() if kind not in in_lead and idea.weight > VAGUE]


def _notes(asides: list[Reason]) -> list[Reason]:
    """Return the asides that are shown at once. An exception or a reminder of a bower comes before any other."""
    exceptions = [aside for aside in asides if aside.kind in EXCEPTIONS]
    reminders = [aside for aside in asides if aside.kind in BOWER_REMINDERS]
    needed = [*exceptions[:1], *reminders]
    return needed or [aside for aside in asides if not aside.kind.startswith(BEHIND_A_TAP)][:1]
