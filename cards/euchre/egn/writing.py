"""From a transcript to a record, in the format's version 1.4."""

from collections.abc import Mapping, Sequence
from typing import Any

from cards.errors import Refusal
from cards.euchre.egn import fields
from cards.euchre.egn.fields import card_text
from cards.euchre.reconstruction import account_of
from cards.euchre.rules import STANDARD
from cards.euchre.transcript import Transcript
from cards.reasons import because
from cards.transcript import Entry

VERSION = "1.4"
Notes = Mapping[tuple[int, int], Sequence[str]]
"""By deal, and by move within it, both from 0."""


def write(transcript: Transcript, notes: Notes | None = None) -> dict[str, Any]:
    entries = transcript.entries
    if len(entries) > fields.MOST_DEALS:
        raise Refusal(because("egn-too-many-deals", count=len(entries), limit=fields.MOST_DEALS))
    rules = entries[0].state.rules if entries else STANDARD
    ruleset = {name: getattr(rules, own) for name, own in fields.RULES.items()}
    ruleset["loner_lead"] = next(name for name, left in fields.LEADS.items() if left == rules.lead_left_of_loner)
    ruleset |= {"winning_score": transcript.target} if transcript.target else {"num_deals": max(1, len(entries))}
    metadata = {
        **dict(transcript.about),
        "players": [name[: fields.LONGEST_NAME] for name in transcript.names],
        "initialScore": list(transcript.starting_score),
        "ruleset": ruleset,
    }
    deals = [_deal(number, entry, notes or {}) for number, entry in enumerate(entries)]
    return {"fileType": fields.FILE_TYPE, "version": VERSION, "metadata": metadata, "deals": deals}


def _deal(number: int, entry: Entry, notes: Notes) -> dict[str, Any]:
    deal, known = entry.state, account_of(entry)
    start = {"dealer": known.dealer, "upCard": card_text(known.upcard)}
    if any(known.hands):
        start["playerCards"] = [list(map(card_text, hand)) for hand in known.hands]
    calls = [
        "Pass" if not bid.suit else "Order" if bid.suit == known.upcard.suit else bid.suit.lower() for bid in known.bids
    ]
    bidding = {
        "phaseNumber": 0,
        "type": fields.BIDDING,
        "calls": calls,
        "isAlone": any(bid.alone for bid in known.bids),
    }
    if known.discard:
        bidding["discard"] = card_text(known.discard)
    tricks = [[card_text(card) for _, card in trick] for trick in (*deal.tricks, deal.trick) if trick]
    play = {"phaseNumber": 1, "type": fields.PLAY, "tricks": tricks}
    first_play = len(deal.moves) - len(known.plays)
    added = [(step, text) for (own, step), texts in notes.items() if own == number for text in texts]
    for step, text in (*entry.comments, *added):
        phase, name = (bidding, fields.CALL_COMMENTS) if step < first_play else (play, fields.PLAY_COMMENTS)
        # A discard has no number of its own, so its notes go with the call.
        place = min(step, len(calls) - 1) if step < first_play else step - first_play
        written: Any = phase.setdefault(name, {})
        texts = written.setdefault(str(place), [])
        if len(texts) < fields.MOST_COMMENTS and text[: fields.LONGEST_COMMENT] not in texts:
            texts.append(text[: fields.LONGEST_COMMENT])
    return {"dealNumber": number, "initialState": start, "phases": [bidding, *[play] * bool(tricks)]}
