"""From a transcript to a record. One that was read from a record keeps all of it that has not been changed."""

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
from cards.euchre.engine.rules import STANDARD
from cards.reasons import because
from cards.transcript import Entry

__all__ = ["VERSION", "Notes", "write"]

Notes = Mapping[tuple[int, int], Sequence[str]]
"""By deal, and by move within it, both from 0."""


def write(transcript: Transcript, notes: Notes | None = None) -> dict[str, Any]:
    entries, source = transcript.entries, transcript.source or {}
    if len(entries) > fields.MOST_DEALS:
        raise Refusal(because("egn-too-many-deals", count=len(entries), limit=fields.MOST_DEALS))
    metadata, originals = _metadata(transcript), []
    if source:
        as_read = read(source)
        metadata = _changed(source.get("metadata"), _metadata(as_read), metadata)
        originals = list(zip(as_read.entries, source["deals"], strict=True))
        if (as_read.entries, as_read.starting_score) != (entries, transcript.starting_score):
            metadata.pop("finalScore", None)
    deals = []
    for number, entry in enumerate(entries):
        same = (deal for own, deal in (*originals[number:], *originals[:number]) if own == entry)
        deal = _kept(number, entry, next(same, None))
        added = [(step, text) for (own, step), texts in (notes or {}).items() if own == number for text in texts]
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
    ruleset = {name: getattr(rules, own) for name, own in fields.RULES.items()}
    ruleset = {name: own for name, own in ruleset.items() if own or name not in ("defend_alone", "farmers")}
    ruleset["loner_lead"] = next(name for name, left in fields.LEADS.items() if left == rules.lead_left_of_loner)
    ruleset |= {"winning_score": transcript.target} if transcript.target else {"num_deals": max(1, len(entries))}
    return {
        **dict(transcript.about),
        "players": list(transcript.names),
        "initialScore": list(transcript.starting_score),
        "ruleset": ruleset,
    }


def _changed(written: Any, before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """What was written, with the changes that have been made since it was read."""
    found = dict(written or {})
    for name in before | after:
        if before.get(name) == (new := after.get(name)):
            continue
        if name == "ruleset":
            new = _changed(found.get(name), before[name], after[name])
        elif name == "players":
            players = zip([*(found.get(name) or []), *after[name]], after[name], strict=False)
            new = [player | {"name": own} if isinstance(player, dict) else own for player, own in players]
        found[name] = new
    return found


def _kept(number: int, entry: Entry, original: Any) -> Any:
    """The original, unless there is none, or putting it in the schema's shape would tell of another deal."""
    if original is None:
        return _spelled_out(number, entry)
    deal = conforming.deal(original, number)
    if deal == original or (entry.fault and entry.fault.kind == "not-a-card"):  # That card is written as unknown.
        return deal
    with suppress(NotPlayed):
        if replace(read_deal(deal, entry.state.rules), fault=entry.fault) == entry:
            return deal
    followed = _spelled_out(number, entry)
    if isinstance(deal, dict) and isinstance(followed, dict):
        return deal | followed | {"dealNumber": deal["dealNumber"]}
    return followed


def _spelled_out(number: int, entry: Entry) -> Any:
    if not entry.legible:
        return conforming.NO_DEAL
    deal, known = entry.state, account_of(entry)
    start = {"dealer": known.dealer, "upCard": card_text(known.upcard)}
    dealt = [[card_text(card) for card in hand if card not in entry.unknown] for hand in deal.dealt]
    if known.farm and deal.exchange in entry.unknown:
        dealt[known.farm.seat] = []
    if any(dealt):
        start["playerCards"] = dealt
    calls = [
        "Pass" if not bid.suit else "Order" if bid.suit == known.upcard.suit else bid.suit.lower() for bid in deal.bids
    ]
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
    play = {"phaseNumber": 1, "type": fields.PLAY, "tricks": tricks}
    written = {"dealNumber": number, "initialState": start, "phases": [bidding, *[play] * bool(tricks)]}
    return _annotated(written, entry, entry.comments)


def _annotated(deal: Any, entry: Entry, notes: Iterable[tuple[int, str]]) -> Any:
    state = entry.state
    if not (notes := [(step, text) for step, text in notes if 0 <= step <= len(state.moves) and entry.legible]):
        return deal
    spelled = condensed.expanded(deal) if isinstance(deal, str) else deal
    first_play = len(state.moves) - len(state.plays)
    for step, text in notes:
        kind, name = (
            (fields.BIDDING, fields.CALL_COMMENTS) if step < first_play else (fields.PLAY, fields.PLAY_COMMENTS)
        )
        # An exchange, an answer and a discard have no numbers of their own, so their notes go with the nearest call.
        call = max(0, min(step - bool(state.exchange), len(state.bids) - 1))
        place = call if step < first_play else step - first_play
        texts = fields.phase_of(spelled, kind).setdefault(name, {}).setdefault(str(place), [])
        if len(texts) < fields.MOST_COMMENTS and text[: fields.LONGEST_COMMENT] not in texts:
            texts.append(text[: fields.LONGEST_COMMENT])
    return condensed.with_comments(deal, spelled["phases"]) if isinstance(deal, str) else deal
