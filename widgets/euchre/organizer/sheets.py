"""A Euchre night as HTML: a round's tables and the standings for the screen, and the sheets to print."""

from collections.abc import Iterable
from html import escape

from cards.euchre.night.evening import Evening
from cards.euchre.night.standings import Standing, standings
from cards.reasons import because
from cardschool.words import names
from cardschool.words.language import _
from widgets.ui import markup


def team(evening: Evening, players: Iterable[int]) -> str:
    return " & ".join(evening.names[player] for player in players)


def round_name(round: int) -> str:
    return _("Round {number}").format(number=round + 1)


def tables(evening: Evening, round: int) -> str:
    """Return a box for each table of a round, with its teams and their points, followed by who has a bye."""
    boxes = []
    for table, seated in enumerate(evening.rounds[round].tables):
        score = evening.score(round, table)
        lines = "".join(
            f"<p><bdi>{escape(team(evening, seated[side::2]))}</bdi> <b>{score.points[side] if score else ''}</b></p>"
            for side in (0, 1)
        )
        boxes.append(f"<li><strong>{escape(_('Table {number}').format(number=table + 1))}</strong>{lines}</li>")
    byes = tuple(evening.names[player] for player in evening.rounds[round].byes)
    resting = markup.paragraph([because("night-byes", people=byes, count=len(byes))]) if byes else ""
    return f'<div class="cs-night-round"><ol>{"".join(boxes)}</ol>{resting}</div>'


def ranking(evening: Evening) -> str:
    """Return the standings and how they are worked out, or nothing before the first score."""
    heads = _("Name"), _("Total"), _("Games"), _("Wins"), _("Loners")
    rows = [(*_name_and_total(each), str(each.games), str(each.wins), str(each.loners)) for each in standings(evening)]
    table = markup.figures(_("Standings"), heads, rows) + markup.small_print([because("night-how-ranked")])
    return f'<div class="cs-night-ranking">{table}</div>' if evening.scores else ""


def short_ranking(evening: Evening) -> str:
    """Return only the places and the totals, as a list that a big screen can spread over columns."""
    lines = "".join(
        f"<li><bdi>{escape(name)}</bdi> <b>{total}</b></li>" for name, total in map(_name_and_total, standings(evening))
    )
    heading = f"<strong>{escape(_('Standings'))}</strong>"
    return f'<div class="cs-night-ranking">{heading}<ul>{lines}</ul></div>' if evening.scores else ""


def _name_and_total(standing: Standing) -> tuple[str, str]:
    places = 0 if standing.total.denominator == 1 else 1
    return f"{standing.place}. {standing.name}", names.decimal(float(standing.total), places)


def assignments(evening: Evening) -> str:
    """Return the printed list of every round's tables."""
    rounds = (
        f'<div class="cs-unbroken"><h3>{escape(round_name(round))}</h3>{tables(evening, round)}</div>'
        for round in range(len(evening.rounds))
    )
    return f"<section><h2>{escape(_('Table assignments'))}</h2>{''.join(rounds)}</section>"


def score_cards(evening: Evening) -> str:
    """Return a printed card for each player who is present, with their tables and room to write their scores."""
    heads = _("Round"), _("Table"), _("Partner"), _("Points"), _("Loners")
    cards = []
    for player in evening.present:
        rows = [_card_row(evening, round, player) for round in range(len(evening.rounds))]
        card = markup.figures(evening.names[player], heads, [*rows, (_("Total"), "", "", "", "")])
        cards.append(f'<div class="cs-unbroken">{card}</div>')
    return f'<section class="cs-score-cards">{"".join(cards)}</section>'


def _card_row(evening: Evening, round: int, player: int) -> tuple[str, ...]:
    for table, seated in enumerate(evening.rounds[round].tables):
        if player in seated:
            seat, score = seated.index(player), evening.score(round, table)
            entered = (str(score.points[seat % 2]), str(score.loners[seat])) if score else ("", "")
            return str(round + 1), str(table + 1), evening.names[seated[seat ^ 2]], *entered
    return str(round + 1), _("Bye") if player in evening.rounds[round].byes else "–", "", "", ""
