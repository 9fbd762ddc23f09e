"""Putting every check to a decision, and keeping count over many."""

import traceback
from collections import Counter, defaultdict
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from unittest import mock

from cards import euchre
from cards.euchre import advisor
from cards.grades import Grade, grade_of
from cards.pausing import to_the_end
from cards.reasons import because
from cardschool.words import language, say
from tests.euchre.claims import whole
from tests.euchre.claims.claim import CHECKERS, GLANCE, SCRUTINY, Case, Claim, Doubt, FalseClaim, need


class Finding(NamedTuple):
    kind: str
    """A kind of reason, or in brackets a check of the whole."""
    decision: object
    move: object
    sentence: str
    why: str

    def __str__(self):
        return f"{self.decision}\n  {self.move}: “{self.sentence}”\n  {self.why}"


def refutation(check, case, option, reason, is_main=False):
    """Why the claim is false. None if it stands."""
    try:
        with suppress(Doubt):
            return check(Claim(case, option, reason, GLANCE, is_main))
        return check(Claim(case, option, reason, SCRUTINY, is_main))
    except FalseClaim as error:
        return str(error)
    except Exception:  # Facts that are so far out that the checker cannot follow them, or an example that fails.
        return _crash()


def check_reason(claim):
    need(claim.kind in CHECKERS, "it has no checker")
    need(not CHECKERS[claim.kind].about or claim.option.versus is not None, "it is set against no move")
    need(claim.facts.get("instead", claim.better) == claim.better, f"the better card is {claim.better}")
    CHECKERS[claim.kind].check(claim)


def faults_in(case, option):
    for reason in option.reasons:
        if why := refutation(check_reason, case, option, reason, reason is whole.main_fault(option)):
            yield Finding(reason.kind, case.decision, _named(option), _said(reason), why)
    for name, check in whole.CHECKS.items():
        if why := refutation(check, case, option, because(name)):
            yield Finding(name, case.decision, _named(option), _said(*option.idea), why)


def advising_once():
    """Each example works out its estimate again. Keeping the last changes only the time, as a test makes sure."""
    anew = advisor._estimate
    kept = lru_cache(maxsize=1)(lambda question: to_the_end(anew(question)))

    def in_one_step(question):
        yield
        return kept(question)

    return mock.patch.object(advisor, "_estimate", in_one_step)


class Audit:
    def __init__(self):
        self.sources, self.seen, self.main_reasons = Counter(), Counter(), Counter()
        self.false = defaultdict(list)
        self.explanations = defaultdict(list)
        """For each language, the first explanation of each faulted move."""
        self.alike, self.alike_but_for_figures = [], []

    def add(self, decision):
        self.sources[decision.source] += 1
        with advising_once():
            try:
                advice = euchre.advise(decision.view, decision.score, decision.target, decision.seed)
                case = Case(decision, advice)
            except Exception:
                self.false["(crash)"].append(Finding("(crash)", decision, "advice", "", _crash()))
                return
            for option in advice.options:
                self.seen.update(reason.kind for reason in option.reasons)
                if grade_of(option) in (Grade.MISTAKE, Grade.BLUNDER):
                    self.main_reasons[option.reasons[0].kind] += 1
                if grade_of(option).is_fault:
                    for code in language.LANGUAGES:
                        with language.speaking(code):
                            self.explanations[code].append(_said(*option.idea))
                for finding in faults_in(case, option):
                    self.false[finding.kind].append(finding)
        for found, blank_digits in ((self.alike, False), (self.alike_but_for_figures, True)):
            for one, other in whole.told_alike(advice, blank_digits):
                like = f"{other.move} ({grade_of(other)}): “{_said(*other.idea)}”"
                found.append(Finding("(alike)", decision, _named(one), _said(*one.idea), like))

    def merge(self, other):
        for name in ("sources", "seen", "main_reasons", "alike", "alike_but_for_figures"):
            setattr(self, name, getattr(self, name) + getattr(other, name))
        for kind, findings in other.false.items():
            self.false[kind] += findings
        for code, explanations in other.explanations.items():
            self.explanations[code] += explanations

    @property
    def faulted(self):
        return len(self.explanations[language.ENGLISH])

    @property
    def specific(self):
        """The share of mistakes and blunders whose main reason is specific."""
        return 1 - sum(self.main_reasons[kind] for kind in whole.VAGUE) / max(self.main_reasons.total(), 1)

    @property
    def unseen(self):
        return sorted(CHECKERS.keys() - self.seen.keys())


def _named(option):
    return f"{option.move} ({grade_of(option)}, against {option.versus})"


def _said(*reasons):
    try:
        return " ".join(map(say, reasons))
    except Exception:
        return " ".join(map(str, reasons))


def _crash():
    return "crash: " + " ".join(traceback.format_exc(-2).split())
