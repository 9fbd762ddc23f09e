"""Checkers for everything that the Euchre advisor says.

They are written from the English sentences and the rules, and share no code with what chooses the reasons. Seats are
counted from the mover: 0 is "you", 1 West, 2 the partner and 3 East.
"""

from tests.euchre.claims import (
    bids,
    following,
    general,
    house,
    inference,
    leading,
    other_tables,
    parting,
    remedies,
    rules_of_thumb,
)
from tests.euchre.claims.audit import Audit, faults_in
from tests.euchre.claims.claim import CHECKERS, Case
from tests.euchre.claims.decisions import Decision, decisions

__all__ = [
    "CHECKERS",
    "Audit",
    "Case",
    "Decision",
    "bids",
    "decisions",
    "faults_in",
    "following",
    "general",
    "house",
    "inference",
    "leading",
    "other_tables",
    "parting",
    "remedies",
    "rules_of_thumb",
]
