"""Deals that several test files use."""

import random

from cards import euchre

HANDS = ["JH JD AH KS 9C", "QH TH AS AC 9D", "KH TS QC KD TD", "JS JC QS AD QD"]
KITTY = "9H 9S TC KC"


def example(moves="", dealer=3, **rules):
    return euchre.Deal.from_cards(HANDS, KITTY, dealer=dealer, rules=euchre.Rules(**rules)).after_all(moves)


def random_line(seed, **rules):
    """Every state of a deal played at random, with enough passes to reach round two."""
    rng = random.Random(seed)
    deal = euchre.Deal.from_seed(seed, rules=euchre.Rules(**rules))
    yield deal
    while deal.turn is not None:
        moves = deal.legal_moves()
        deal = deal.after(moves[0] if deal.trump is None and rng.random() < 0.7 else rng.choice(moves))
        yield deal


def names(things):
    return " ".join(map(str, things))


def decisions(seeds, **rules):
    return [deal for seed in seeds for deal in random_line(seed, **rules) if deal.turn is not None]
