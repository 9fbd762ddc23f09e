"""Reads an EGN record of one game into a transcript. Every deal is replayed by the engine."""

from typing import Any

from cards.errors import BadNotation, Refusal
from cards.euchre.analysis.transcript import Transcript
from cards.euchre.egn import conforming, fields
from cards.euchre.egn.deals import read_deal
from cards.euchre.egn.fields import NotPlayed, checked, field, line, not_played
from cards.euchre.egn.spelling import respelled
from cards.euchre.engine.rules import STANDARD, Rules
from cards.euchre.engine.seats import SEATS
from cards.reasons import because

_USUAL = {"min_rank": 9, "num_players": 4}
_SUPPORTED = (*fields.RULES, "go_under", "loner_lead", "winning_score", "num_deals")
_HIGHEST_SCORE = 9999


def read(data: Any) -> Transcript:
    """Read a parsed EGN record into a transcript.

    Raise a `Refusal` for a variant that is not played, or if not even the start of any deal can be read. An error in
    one deal stays with that deal.
    """
    data = respelled(data)
    if not fields.is_of_type(data, fields.FILE_TYPE):
        raise BadNotation(because("not-egn"))
    fields.check_version(data)
    metadata = field(data, "metadata", dict, {})
    deals = field(data, "deals", list)
    if len(deals) > fields.MOST_DEALS:
        raise BadNotation(because("egn-too-many-deals", count=len(deals), limit=fields.MOST_DEALS))
    ruleset = field(metadata, "ruleset", dict, {})
    rules = _rules(ruleset)
    names = _names(field(metadata, "players", list, []))
    entries = []
    for number, deal in enumerate(deals, 1):
        try:
            entries.append(read_deal(deal, rules))
        except NotPlayed as refusal:
            raise Refusal(because("at-deal", number=number, text=refusal.reason)) from None
    if entries and not any(entry.legible for entry in entries):
        raise Refusal(because("at-deal", number=1, text=entries[0].fault))
    score = [checked(points, "initialScore", int) for points in field(metadata, "initialScore", list, []) or [0, 0]]
    default_target = 0 if field(ruleset, "num_deals", int, 0) else 10
    target = field(ruleset, "winning_score", int, default_target)
    if len(score) != 2 or not all(abs(points) <= _HIGHEST_SCORE for points in score):
        raise BadNotation(because("egn-field-wrong", name="initialScore"))
    if not 0 <= target <= _HIGHEST_SCORE:
        raise BadNotation(because("egn-field-wrong", name="winning_score"))
    return Transcript(
        among_strangers=True,
        entries=tuple(entries),
        names=names,
        about=_about(metadata),
        target=target or None,
        starting_score=(score[0], score[1]),
        source=data,
    )


def _rules(ruleset: dict[str, Any]) -> Rules:
    for name, value in ruleset.items():
        if name not in _SUPPORTED and value not in (None, _USUAL.get(name, False)):
            raise not_played(name)
    usual: dict[str, Any] = {name: getattr(STANDARD, attribute) for name, attribute in fields.RULES.items()}
    chosen = {fields.RULES[name]: field(ruleset, name, type(value), value) for name, value in usual.items()}
    chosen["farmers_hand"] |= field(ruleset, "go_under", bool, False)
    lead = field(ruleset, "loner_lead", str, "LEFT_OF_DEALER").strip().upper()
    if lead not in fields.LEADS:
        raise not_played(f"loner_lead {lead}")
    return Rules(lead_left_of_loner=fields.LEADS[lead], **chosen)


def _names(players: list[Any]) -> tuple[str, ...]:
    if len(players) > len(SEATS):
        raise not_played("num_players")
    given = (
        field(player, "name", str, "") if isinstance(player, dict) else checked(player, "players", str)
        for player in players
    )
    return (*(line(name, fields.LONGEST_NAME) for name in given), *[""] * (len(SEATS) - len(players)))


def _about(metadata: dict[str, Any]) -> tuple[tuple[str, str], ...]:
    found = conforming.metadata(metadata, True, 0)
    texts = {name: line(found.get(name), longest) for name, longest in fields.ABOUT.items()}
    return tuple((name, text) for name, text in texts.items() if text)
