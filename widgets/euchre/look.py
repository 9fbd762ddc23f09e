"""Euchre among people with names, from any seat."""

from collections.abc import Sequence
from dataclasses import replace

from cards.advice import Advice
from cards.euchre import View, advise
from cards.euchre.dealing import packets
from cards.euchre.diagram import Diagram
from cards.euchre.egn.fields import MOST_DEALS
from cards.euchre.exercises.decisions import question_in
from cards.euchre.exercises.scoring import points_in
from cards.euchre.explanations import why_it_wins
from cards.euchre.moves import Move
from cards.euchre.seats import SEATS, Place
from cards.euchre.setup import Setup
from cards.euchre.transcript import Transcript
from cards.reasons import Reason, because
from cards.setup import Standing
from cardschool import egn_files
from cardschool.words.language import _
from widgets import fields
from widgets.games.look import Look, by_seat
from widgets.panel import Panel
from widgets.steps import Script


def _who(seat: int, view: View, names: Sequence[str]) -> Place | str:
    return Place.YOU if seat == view.seat else names[seat]


def _placed(names: Sequence[str], you: int | None) -> dict[Place, str]:
    return {Place.of(seat, you or 0): names[seat] for seat in SEATS if seat != you}


def deal_out(panel: Panel, view: View, table: Diagram) -> None:
    order = tuple(Place.of(seat, view.seat) for seat, size in packets(view.dealer, view.rules) for _ in range(size))
    panel.show(Diagram(dealer=table.dealer, held=dict.fromkeys(table.held, 0), score=table.score, names=table.names))
    panel.show(replace(table, deal_order=order))


class EuchreLook(Look):
    next_deal, numbered = because("next-deal"), "deal-number"

    def seats(self, names: Sequence[str], you: int | None) -> Diagram:
        return Diagram(names=_placed(names, you), kitty=True)

    def table(self, view: View, names: Sequence[str], totals: Sequence[int]) -> Diagram:
        """A finished trick lies there until the next is led."""
        score = totals[view.seat], totals[view.seat ^ 1]
        return replace(Diagram.of(view, score, bool(view.tricks and not view.trick)), names=_placed(names, view.seat))

    def opening(self, panel: Panel, view: View, names: Sequence[str], standing: Standing) -> Script[None]:
        yield from ()
        deal_out(panel, view, self.table(view, names, standing.totals))

    def question(self, view: View, names: Sequence[str]) -> Reason:
        asked = question_in(view)
        return because(asked.kind, **{**asked.facts, "who": _who(view.dealer, view, names)})

    def news(self, view: View, names: Sequence[str]) -> Sequence[Reason]:
        if (contract := view.contract) is None:
            return [because("everyone-passed")] * (view.turn is None)
        if view.turn is None:
            usual, scored = points_in(Diagram.of(view))
            ours, theirs = by_seat(view.points or (0, 0), view.seat % 2)
            return (
                scored
                if usual == (ours, theirs)
                else [because("we-score" if ours else "they-score", count=ours + theirs)]
            )
        if not view.plays:
            kind = "made-alone" if contract.alone else "made-trump"
            return [because(kind, who=_who(contract.maker, view, names), trump=contract.trump)]
        if view.trick:
            return []
        why = why_it_wins([card for _, card in view.tricks[-1]], contract.trump)
        return [because("wins-trick", who=_who(view.turn, view, names)), why]

    def outcome(self, seat: int, names: Sequence[str], totals: Sequence[int]) -> tuple[Reason, str]:
        ours, theirs = totals[seat], totals[seat ^ 1]
        kind = "you-win" if ours > theirs else "you-lose" if ours < theirs else "you-tie"
        return because(kind, ours=ours, theirs=theirs), ""

    def advise(self, view: View, setup: Setup, totals: Sequence[int]) -> Advice[Move]:
        return advise(view, None if setup.length else (totals[0], totals[1]), setup.target, seed=1)

    def extras(self, transcript: Transcript) -> str:
        if len(transcript.entries) > MOST_DEALS:
            return ""
        return fields.download(_("Download the game (.egn)"), "euchre.egn", egn_files.write(transcript))


LOOK = EuchreLook()
