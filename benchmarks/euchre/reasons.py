"""Put every sentence of the Euchre advisor's to its checker, and measure how plain its first explanations are."""

import argparse
import gc
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import islice

from benchmarks import plain_words
from cards import euchre
from cards.chance import Chance
from cards.euchre.engine.moves import Move
from cards.euchre.engine.seats import Place
from cards.euchre.engine.tricks import winning_play
from cards.grades import grade_of
from cardschool.words import label, language, say
from cardschool.words.names import name
from tests.euchre.claims import Audit, Decision, decisions
from tests.euchre.claims.whole import VAGUE


def audit_of(decision: Decision) -> Audit:
    gc.set_threshold(100_000)  # A sample is many small lists, none of them in a cycle.
    audit = Audit()
    audit.add(decision)
    return audit


def show(heading: str, findings: Sequence[object], most: int) -> None:
    print(f"\n{heading}")
    for finding in findings[:most]:
        print(f"- {finding}")


def report(audit: Audit, most: int) -> None:
    print(f"{'kind':32}{'seen':>8}{'false':>8}")
    for kind in sorted({*audit.seen, *audit.false}):
        print(f"{kind:32}{audit.seen[kind] or '':>8}{len(audit.false.get(kind, ())) or '':>8}")
    print(f"\nNever seen: {', '.join(audit.unseen) or 'none'}")
    for kind, findings in sorted(audit.false.items()):
        show(f"False: {kind}, {len(findings)} of {audit.seen[kind] or 'all'}", findings, most)
    show(f"A grade apart and told alike, card names aside: {len(audit.alike)} pairs", audit.alike, most)
    show(f"With the digits blanked too: {len(audit.alike_but_for_figures)} pairs", audit.alike_but_for_figures, most)
    vague = ", ".join(f"{kind} {count}" for kind, count in audit.main_reasons.most_common() if kind in VAGUE)
    sources = ", ".join(f"{source} {count}" for source, count in audit.sources.most_common())
    print(f"\nDecisions: {audit.sources.total()} ({sources})")
    print(f"Sentences: {audit.seen.total()}, of {len(audit.seen)} kinds")
    print(f"False claims: {sum(map(len, audit.false.values()))}")
    print(f"Mistakes and blunders: {audit.main_reasons.total()}; {audit.specific:.1%} with a specific main reason")
    print(f"Not specific: {vague or 'none'}")
    for code, explanations in audit.explanations.items():
        print(f"Faulted moves, {code}: {plain_words.summary(explanations)}")


def describe(decision: Decision, move: Move) -> str:
    """Return one line with what the player can see and the move that they made."""
    view = decision.view

    def who(seat: int) -> str:
        return name(Place.of(seat, view.seat))

    parts = [f"cards: {' '.join(map(name, view.hand))}", f"dealer: {who(view.dealer)}"]
    if view.contract and view.trump:
        parts.append(f"{'picked up' if view.upcard_taken else 'turned down'}: {name(view.upcard)}")
        parts += [f"trump: {name(view.trump)}", f"called by: {who(view.contract.maker)}"]
        if view.contract.alone:
            parts[-1] += " (alone)"
        for number, trick in enumerate(view.tricks, 1):
            plays = ", ".join(f"{who(seat)} {name(card)}" for seat, card in trick)
            parts.append(f"trick {number}: {plays} (won by {who(winning_play(trick, view.trump).seat)})")
        if view.tricks:
            parts.append(f"tricks won: your team {view.tricks_of(view.seat)}, they {view.tricks_of(view.seat ^ 1)}")
        if view.phase is euchre.Phase.PLAY:
            parts.append(
                f"this trick: {', '.join(f'{who(seat)} {name(card)}' for seat, card in view.trick) or 'your lead'}"
            )
        else:
            parts.append("you discard")
    else:
        parts.append(f"{'upcard' if view.phase is euchre.Phase.FIRST_ROUND else 'turned down'}: {name(view.upcard)}")
    if decision.score:
        ours, theirs = decision.score[view.seat % 2], decision.score[1 - view.seat % 2]
        parts.append(f"score: {ours} to {theirs}, game to {decision.target}")
    return "; ".join([*parts, f"your move: {label(move)}"])


def readings(seed: int) -> Iterator[str]:
    """Yield a position and a faulted move from each decision, with its first explanation and any left-bower note."""
    chance = Chance(seed)
    for decision in decisions(seed, exercises=False):
        advice = euchre.advise(decision.view, decision.score, decision.target, decision.seed)
        if faulted := [option for option in advice.options if grade_of(option).is_fault]:
            option = chance.pick(faulted)
            reminders = [each for each in option.reasons if each.kind.startswith("left-is-")]
            yield f"[{describe(decision, option.move)}]\n{' '.join(map(say, (*option.idea, *reminders)))}"


def audit_until(faulted: int, seed: int) -> Audit:
    """Return the audit of as many decisions as it takes to meet that many faulted moves."""
    audit, chosen = Audit(), decisions(seed)
    while audit.faulted < faulted:
        audit.merge(audit_of(next(chosen)))
    return audit


def audit_of_many(count: int, seed: int, jobs: int) -> Audit:
    audit, chosen = Audit(), islice(decisions(seed), count)
    with ProcessPoolExecutor(jobs) as pool:
        for part in pool.map(audit_of, chosen) if jobs > 1 else map(audit_of, chosen):
            audit.merge(part)
    return audit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, default=3, help="positions to print for each kind of false claim")
    parser.add_argument(
        "--jobs", type=int, default=1, help="processes for --decisions; the result is the same for any number"
    )
    parser.add_argument("--faulted", type=int, help="in place of --decisions, go on until this many faulted moves")
    parser.add_argument("--read", type=int, metavar="N", help="only print N first explanations, without checking them")
    parser.add_argument("--language", choices=language.LANGUAGES, default=language.ENGLISH, help="for --read")
    options = parser.parse_args()
    if options.read:
        with language.speaking(options.language):
            for number, reading in enumerate(islice(readings(options.seed), options.read), 1):
                print(f"{number}. {reading}\n", flush=True)
        return
    start = time.monotonic()
    if options.faulted:
        audit = audit_until(options.faulted, options.seed)
    else:
        audit = audit_of_many(options.decisions, options.seed, options.jobs)
    report(audit, options.show)
    print(f"Time: {time.monotonic() - start:.0f} s")
    sys.exit(bool(audit.false or audit.alike) or not all(map(plain_words.meets_targets, audit.explanations.values())))


if __name__ == "__main__":
    main()
