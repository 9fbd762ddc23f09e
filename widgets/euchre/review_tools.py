"""What Euchre adds to a review: open hands, a sheet of the tricks, games from real cards, and a file to download."""

from dataclasses import replace

from cards.euchre import Deal
from cards.euchre.analysis.position import Position
from cards.euchre.analysis.transcript import Transcript
from cards.euchre.diagram import Diagram
from cards.euchre.egn.fields import MOST_DEALS
from cards.euchre.engine.bowers import sort_hand
from cards.euchre.engine.seats import SEATS, Place
from cards.euchre.engine.tricks import winning_play
from cards.euchre.setup import Setup
from cardschool import egn_files
from cardschool.saved.recorded import RealGame
from cardschool.words import names as naming
from cardschool.words.language import _
from widgets.presenter import Names
from widgets.ui import fields, markup


def face_up(diagram: Diagram, state: Deal, seat: int, unknown: frozenset[object]) -> Diagram:
    """Return the diagram with every hand face up, except for the cards that the record does not give."""
    held = {Place.of(each, seat): [card for card in state.hands[each] if card not in unknown] for each in SEATS}
    hands = {place: sort_hand(own, state.trump) for place, own in held.items()}
    return replace(diagram, open_hands=hands, in_play=True)


def sheet(state: Deal, names: Names) -> str:
    """Return HTML that lists a hand's cards trick by trick."""
    if not (state.trump and state.plays):
        return ""
    rows = []
    for number, trick in enumerate(filter(None, (*state.tricks, state.trick)), 1):
        won = winning_play(trick, state.trump) if number <= len(state.tricks) else None
        cards = {play.seat: naming.name(play.card) for play in trick}
        cards[trick[0].seat] = "▸" + cards[trick[0].seat]
        if won:
            cards[won.seat] += " ✓"
        rows.append([str(number), *(cards.get(seat, "") for seat in SEATS)])
    figures = markup.figures(
        _("▸ marks the lead, and ✓ marks the card that won."), [_("Trick"), *names], rows, look="cs-lines"
    )
    return markup.folded(_("Trick by trick"), figures)


def real_game(game: RealGame) -> Transcript:
    """Return the transcript of a game that was tapped in from real cards. Raises `Refusal`."""
    setup, entries = Setup.read(game.setup) or Setup(), (Position.from_text(text).entry for text in game.deals)
    people = "", *(naming.label(Place.of(seat)) for seat in SEATS[1:])
    target = None if setup.length else setup.target
    return Transcript(entries=tuple(entries), names=people, target=target, among_strangers=True)


def download(transcript: Transcript) -> str:
    """Return HTML for a button that saves the game as an EGN file, unless the game is too long for one."""
    if len(transcript.entries) > MOST_DEALS:
        return ""
    return fields.download(_("Download the game (.egn)"), "euchre.egn", egn_files.write(transcript))
