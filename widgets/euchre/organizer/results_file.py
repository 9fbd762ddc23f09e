"""Writes a Euchre night's standings as a CSV file, with the points from every round."""

import io

from cards.euchre.night.evening import Evening
from cards.euchre.night.standings import standings
from cardschool.exports import csv_file
from cardschool.words.language import _
from widgets.euchre.organizer.sheets import round_name


def write(evening: Evening) -> bytes:
    """Return the file, which has a row for each player, or for each team of fixed partners."""
    heads = [_("Place"), _("Name"), _("Total"), _("Points"), _("Games"), _("Wins"), _("Loners"), _("Byes")]
    heads += [round_name(number) for number in range(len(evening.rounds))]
    lines: list[list[object]] = [[*heads]]
    for each in standings(evening):
        figures = [round(float(each.total), 2), each.points, each.games, each.wins, each.loners, each.byes]
        by_round = [_points_in(evening, number, each.player) for number in range(len(evening.rounds))]
        lines.append([each.place, each.name, *figures, *by_round])
    text = io.StringIO(newline="")
    csv_file.write(text, lines)
    return text.getvalue().encode(csv_file.ENCODING)


def _points_in(evening: Evening, round: int, player: int) -> int | str:
    """Return a player's points in a round. Without any, return a word for a bye, or else nothing."""
    for table, seated in enumerate(evening.rounds[round].tables):
        if player in seated and (score := evening.score(round, table)):
            return score.points[seated.index(player) % 2]
    return _("Bye") if player in evening.rounds[round].byes else ""
