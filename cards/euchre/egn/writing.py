"""Writes a transcript as an EGN record. One that was read from a record keeps everything that has not changed."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cards.errors import Refusal
from cards.euchre.analysis.reconstruction import account_of
from cards.euchre.analysis.transcript import Transcript
from cards.euchre.egn import condensed, conforming, fields
from cards.euchre.egn.conforming import VERSION
from cards.euchre.egn.deals import read_deal
from cards.euchre.egn.fields import NotPlayed, card_text
from cards.euchre.egn.reading import read
from cards.euchre.engine.deck import Card
from cards.euchre.engine.moves import Bid
from cards.euchre.engine.rules import STANDARD
from cards.reasons import because
from cards.transcript import Entry

__all__ = ["VERSION", "Notes", "write"]

Notes = Mapping[tuple[int, int], Sequence[str]]
"""Comments to add, keyed by the number of the deal and of the move within it, both counted from 0."""


def write(transcript: Transcript, notes: Notes | None = None) -> dict[str, Any]:
    """Return a transcript as an EGN record that is ready for `json.dump`, with any `notes` added as comments."""
    entries = transcript.entries
    source = transcript.source or {}
    if len(entries) > fields.MOST_DEALS:
        raise Refusal(because("egn-too-many-deals", count=len(entries), limit=fields.MOST_DEALS))
    metadata = _metadata(transcript)
    originals = []
    if source:
        as_read = read(source)
        metadata = _apply_changes(source.get("metadata"), _metadata(as_read), metadata)
        originals = list(zip(as_read.entries, source["deals"], strict=True))
        if (as_read.entries, as_read.starting_score) != (entries, transcript.starting_score):
            metadata.pop("finalScore", None)
    deals = []
    for number, entry in enumerate(entries):
        same = (deal for original, deal in (*originals[number:], *originals[:number]) if original == entry)
        deal = _reuse_original(number, entry, next(same, None))
        added = [(step, text) for (index, step), texts in (notes or {}).items() if index == number for text in texts]
        deals.append(_annotated(deal, entry, added))
    return {
        "fileType": fields.FILE_TYPE,
        "version": conforming.version(source.get("version")),
        "metadata": conforming.metadata(metadata, transcript.is_a_race, len(entries)),
        "deals": deals,
    }


def _metadata(transcript: Transcript) -> dict[str, Any]:
    entries = transcript.entries
    rules = entries[0].state.rules if entries else STANDARD
    ruleset = {name: getattr(rules, attribute) for name, attribute in fields.RULES.items()}
    ruleset = {name: value for name, value in ruleset.items() if value or name not in ("defend_alone", "farmers")}
    ruleset["loner_lead"] = next(name for name, left in fields.LEADS.items() if left == rules.lead_left_of_loner)
    ruleset |= {"winning_score": transcript.target} if transcript.target else {"num_deals": max(1, len(entries))}
    return {
        **dict(transcript.about),
        "players": list(transcript.names),
        "initialScore": list(transcript.starting_score),
        "ruleset": ruleset,
    }


def _apply_changes(written: Any, before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """Return the metadata as it was written, with the changes that have been made since it was read."""
    found = dict(written or {})
    for name in before | after:
        if before.get(name) == (new := after.get(name)):
            continue
        if name == "ruleset":
            new = _apply_changes(found.get(name), before[name], after[name])
        elif name == "players":
            players = zip([*(found.get(name) or []), *after[name]], after[name], strict=False)
            new = [
                player | {"name": new_name} if isinstance(player, dict) else new_name for player, new_name in players
            ]
        found[name] = new
    return found


def _reuse_original(number: int, entry: Entry, original: Any) -> Any:
    """Return the deal as it was in the original record, made to fit the schema.

    The deal is written afresh if there is no original, or if fitting the schema would turn it into a different deal.
    """
    if original is None:
        return _write_deal(number, entry)
    deal = conforming.deal(original, number)
    if deal == original or (entry.fault and entry.fault.kind == "not-a-card"):  # That card is written as unknown.
        return deal
    with suppress(NotPlayed):
        if replace(read_deal(deal, entry.state.rules), fault=entry.fault) == entry:
            return deal
    afresh = _write_deal(number, entry)
    if isinstance(deal, dict) and isinstance(afresh, dict):
        return deal | afresh | {"dealNumber": deal["dealNumber"]}
    return afresh


def _write_deal(number: int, entry: Entry) -> Any:
    """Write a deal from its replayed state, leaving out the cards that are not known."""
    if not entry.legible:
        return conforming.NO_DEAL
    deal = entry.state
    known = account_of(entry)
    start = {"dealer": known.dealer, "upCard": card_text(known.upcard)}
    dealt = [[card_text(card) for card in hand if card not in entry.unknown] for hand in deal.dealt]
    if known.farm and deal.exchange in entry.unknown:
        dealt[known.farm.seat] = []
    if any(dealt):
        start["playerCards"] = dealt
    calls = [_call_text(bid, known.upcard) for bid in deal.bids]
    bidding = {
        "phaseNumber": 0,
        "type": fields.BIDDING,
        "calls": calls,
        "isAlone": any(bid.alone for bid in known.bids),
    }
    if deal.contract and deal.contract.defender is not None:
        bidding["aloneDefender"] = deal.contract.defender
    if farm := known.farm:
        bidding["cardExchanges"] = [
            {"sender": farm.seat, "receiver": fields.KITTY, "cards": list(map(card_text, farm.buried))},
            {"receiver": farm.seat, "cards": list(map(card_text, farm.drawn))},
        ]
    if known.discard:
        bidding["discard"] = card_text(known.discard)
    tricks = [[card_text(card) for _, card in trick] for trick in (*deal.tricks, deal.trick) if trick]
    phases = [bidding]
    if tricks:
        phases.append({"phaseNumber": 1, "type": fields.PLAY, "tricks": tricks})
    written = {"dealNumber": number, "initialState": start, "phases": phases}
    return _annotated(written, entry, entry.comments)


def _call_text(bid: Bid, upcard: Card) -> str:
    if not bid.suit:
        return "Pass"
    return "Order" if bid.suit == upcard.suit else bid.suit.lower()


def _annotated(deal: Any, entry: Entry, notes: Iterable[tuple[int, str]]) -> Any:
    """Add notes to a written deal as comments. Each note comes with the index of its move."""
    state = entry.state
    notes = [(step, text) for step, text in notes if 0 <= step <= len(state.moves) and entry.legible]
    if not notes:
        return deal
    spelled = condensed.expanded(deal) if isinstance(deal, str) else deal
    first_play = len(state.moves) - len(state.plays)
    for step, text in notes:
        if step < first_play:
            kind, name = fields.BIDDING, fields.CALL_COMMENTS
            # An exchange, an answer and a discard have no numbers, so their notes go with the nearest call.
            place = max(0, min(step - bool(state.exchange), len(state.bids) - 1))
        else:
            kind, name = fields.PLAY, fields.PLAY_COMMENTS
            place = step - first_play
        texts = fields.phase_of(spelled, kind).setdefault(name, {}).setdefault(str(place), [])
        if len(texts) < fields.MOST_COMMENTS and text[: fields.LONGEST_COMMENT] not in texts:
            texts.append(text[: fields.LONGEST_COMMENT])
    return condensed.with_comments(deal, spelled["phases"]) if isinstance(deal, str) else deal
