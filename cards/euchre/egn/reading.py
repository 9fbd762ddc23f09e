"""From a record to a transcript. Every deal is replayed by the engine."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any

from cards.errors import BadNotation, Refusal
from cards.euchre.deck import Card, Suit, read_suit
from cards.euchre.egn import condensed, fields
from cards.euchre.egn.fields import card_from, checked, field, not_played
from cards.euchre.moves import PASS, Bid
from cards.euchre.reconstruction import Account, reconstruct
from cards.euchre.rules import STANDARD, Rules
from cards.euchre.seats import SEATS
from cards.euchre.transcript import Transcript
from cards.reasons import because
from cards.transcript import Entry

_USUAL = {"min_rank": 9, "num_players": 4}
_READ = (*fields.RULES, "loner_lead", "winning_score", "num_deals")
_LONGEST_LIST, _HIGHEST_SCORE = 16, 9999
_DATE = r"(?a)\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)?)?)?"


def read(data: Any) -> Transcript:
    """Raises a `Refusal` that says where the record is wrong, or which variant it needs."""
    if not isinstance(data, dict) or str(data.get("fileType")).strip().casefold() != fields.FILE_TYPE.casefold():
        raise BadNotation(because("not-egn"))
    if (version := str(data.get("version", "1")).strip()).partition(".")[0] != "1":
        raise BadNotation(because("egn-version", version=version[:20]))
    metadata, deals = field(data, "metadata", dict, {}), field(data, "deals", list)
    if len(deals) > fields.MOST_DEALS:
        raise BadNotation(because("egn-too-many-deals", count=len(deals), limit=fields.MOST_DEALS))
    ruleset = field(metadata, "ruleset", dict, {})
    rules, names, entries = _rules(ruleset), _names(field(metadata, "players", list, [])), []
    for number, deal in enumerate(deals, 1):
        try:
            entries.append(_deal(deal, rules))
        except Refusal as refusal:
            raise Refusal(because("at-deal", number=number, text=refusal.reason)) from None
    score = [checked(points, "initialScore", int) for points in field(metadata, "initialScore", list, []) or [0, 0]]
    target = field(ruleset, "winning_score", int, 0 if field(ruleset, "num_deals", int, 0) else 10)
    if len(score) != 2 or not all(abs(points) <= _HIGHEST_SCORE for points in score):
        raise BadNotation(because("egn-field-wrong", name="initialScore"))
    if not 0 <= target <= _HIGHEST_SCORE:
        raise BadNotation(because("egn-field-wrong", name="winning_score"))
    return Transcript(
        entries=tuple(entries),
        names=names,
        about=_about(metadata),
        target=target or None,
        starting_score=(score[0], score[1]),
    )


def _rules(ruleset: dict[str, Any]) -> Rules:
    for name, value in ruleset.items():
        if name not in _READ and value not in (None, _USUAL.get(name, False)):
            raise not_played(name)
    usual: dict[str, Any] = {name: getattr(STANDARD, own) for name, own in fields.RULES.items()}
    chosen = {fields.RULES[name]: field(ruleset, name, type(value), value) for name, value in usual.items()}
    if (lead := field(ruleset, "loner_lead", str, "LEFT_OF_DEALER").strip().upper()) not in fields.LEADS:
        raise not_played(f"loner_lead {lead}")
    return Rules(lead_left_of_loner=fields.LEADS[lead], **chosen)


def _names(players: list[Any]) -> tuple[str, ...]:
    if len(players) > len(SEATS):
        raise not_played("num_players")
    given = (
        field(each, "name", str, "") if isinstance(each, dict) else checked(each, "players", str) for each in players
    )
    return (*(_line(name, fields.LONGEST_NAME) for name in given), *[""] * (len(SEATS) - len(players)))


def _about(metadata: dict[str, Any]) -> tuple[tuple[str, str], ...]:
    found = {name: _line(metadata.get(name), longest) for name, longest in fields.ABOUT.items()}
    if not re.fullmatch(_DATE, found["date"]):
        del found["date"]
    return tuple((name, text) for name, text in found.items() if text)


def _line(text: Any, longest: int) -> str:
    words = "".join(filter(str.isprintable, " ".join(text[: 8 * longest].split()))) if isinstance(text, str) else ""
    return " ".join(words[:longest].split())


def _short(parent: Any, name: str) -> list[Any]:
    return _listed(field(parent, name, list, []), name)


def _listed(items: Any, name: str) -> list[Any]:
    if len(found := checked(items, name, list)) > _LONGEST_LIST:
        raise BadNotation(because("egn-field-wrong", name=name))
    return found


def _deal(deal: Any, rules: Rules) -> Entry:
    deal = condensed.expanded(deal) if isinstance(deal, str) else deal
    start, phases = field(deal, "initialState", dict), dict[str, Any]()
    for phase in _short(deal, "phases"):
        if (kind := field(phase, "type", str).strip().upper()) not in (fields.BIDDING, fields.PLAY) or kind in phases:
            raise BadNotation(because("egn-field-wrong", name="phases"))
        phases[kind] = phase
    bidding, play = phases.get(fields.BIDDING), phases.get(fields.PLAY)
    if field(bidding, "aloneDefender", int, -1) >= 0:
        raise not_played("defend_alone")
    if _short(bidding, "cardExchanges"):
        raise not_played("cardExchanges")
    if (upcard := card_from(field(start, "upCard", str))) is None:
        raise BadNotation(because("egn-field-missing", name="upCard"))
    alone = field(bidding, "isAlone", bool, False) or field(play, "isAlone", bool, False)
    bids = tuple(_bid(call, upcard, alone) for call in _short(bidding, "calls"))
    trump = next((bid.suit for bid in bids if bid.suit), None)
    listed = _short(start, "playerCards") or _short(start, "player_cards")
    hands = [tuple(filter(None, (card_from(card, trump) for card in _listed(own, "playerCards")))) for own in listed]
    if any(hands[len(SEATS) :]):
        raise not_played("num_players")
    account = Account(
        dealer=field(start, "dealer", int),
        upcard=upcard,
        rules=rules,
        hands=(*hands, (), (), (), ())[: len(SEATS)],
        bids=bids,
        discard=card_from(field(bidding, "discard", str, ""), trump),
    )
    entry = reconstruct(replace(account, plays=_plays(_short(play, "tricks"), trump, alone)))
    if plays := entry.state.plays:
        lead = field(play, "initialLead", int, plays[0].seat)
        if lead not in (plays[0].seat, entry.state.contract.sitting_out):
            raise Refusal(because("egn-wrong-lead", said=lead, seat=plays[0].seat))
    first_play = len(entry.state.moves) - len(plays)
    comments = (
        *_comments(bidding, fields.CALL_COMMENTS, range(len(bids))),
        *_comments(play, fields.PLAY_COMMENTS, range(first_play, first_play + len(plays))),
    )
    return replace(entry, comments=comments)


def _comments(phase: Any, name: str, steps: range) -> Iterator[tuple[int, str]]:
    """Nothing depends on a comment, so one that is malformed, or is about no move, is passed over."""
    if not phase or not isinstance(found := phase.get(name), dict):
        return
    for place, step in enumerate(steps):
        texts = found.get(str(place))
        for text in texts[: fields.MOST_COMMENTS] if isinstance(texts, list) else [texts]:
            if said := _line(text, fields.LONGEST_COMMENT):
                yield step, said


def _bid(call: Any, upcard: Card, alone: bool) -> Bid:
    word = checked(call, "calls", str).strip().lower()
    if word == "n":
        raise not_played("allow_no_trump")
    return PASS if word == "pass" else Bid(upcard.suit if word == "order" else read_suit(word[:10]), alone)


def _plays(tricks: list[Any], trump: Suit | None, alone: bool) -> tuple[Card, ...]:
    """As far as they can be followed: up to the first card that the record does not give."""
    rows, size = [[card_from(card, trump) for card in _listed(trick, "tricks")] for trick in tricks], 4 - alone
    while rows and not rows[-1]:
        rows.pop()
    for number, row in enumerate(rows, 1):
        if len(row) == size + alone and alone and None in row:
            row.remove(None)  # A blank for the partner who sits out.
        if len(row) > size or (len(row) < size and number < len(rows)):
            raise Refusal(because("egn-trick-size", number=number, count=len(row), size=size))
    return tuple(filter(None, takewhile(bool, (card for row in rows for card in row))))
