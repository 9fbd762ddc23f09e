"""Each of the thirteen rules of thumb against the advisor: how often they agree, and what keeping to it costs."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial

from cards.euchre.players.audit import audit
from cards.euchre.players.maxims import MAXIMS
from cards.reasons import because
from cardschool.words import say


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200, help="for each rule")
    parser.add_argument("--json", action="store_true", help="also gives each rule's costliest exception")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        audits = list(pool.map(partial(audit, count=options.positions), range(1, len(MAXIMS) + 1)))
    if options.json:
        print(json.dumps(list(map(asdict, audits)), indent=2))
        return
    print("| Rule | Agrees | Faulted | Points lost |\n| --- | --- | --- | --- |")
    for each in audits:
        rule = f"{each.rule}. {say(because(f'maxim-{each.rule}'))}"
        print(f"| {rule} | {each.agreement:.0%} | {each.faulted:.0%} | {each.cost:.3f} ± {each.error:.3f} |")


if __name__ == "__main__":
    main()
