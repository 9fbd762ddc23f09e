"""Every sentence of the Euchre advisor's, put to its checker, over decisions from real play and from exercises."""

import argparse
import gc
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import islice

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, default=3, help="positions to print for each kind of false claim")
    parser.add_argument("--jobs", type=int, default=1, help="processes; the result is the same for any number")
    options = parser.parse_args()
    audit, start, chosen = Audit(), time.monotonic(), islice(decisions(options.seed), options.decisions)
    with ProcessPoolExecutor(options.jobs) as pool:
        for part in pool.map(audit_of, chosen) if options.jobs > 1 else map(audit_of, chosen):
            audit.merge(part)
    report(audit, options.show)
    print(f"Time: {time.monotonic() - start:.0f} s")
    sys.exit(bool(audit.false or audit.alike))


if __name__ == "__main__":
    main()
