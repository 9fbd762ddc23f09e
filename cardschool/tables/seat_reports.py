"""Building what leaves a table: each seat's snapshot, and the finished game for each player's record."""

from dataclasses import replace
from typing import Any

from cards.review import steps
from cardschool.games import GAMES
from cardschool.progress.records import FinishedGame, History
from cardschool.tables.snapshot import Person, TableSnapshot
from cardschool.tables.table import NameOf, Table


def _no_class_name(who: str) -> str:
    return ""


def people(table: Table, name_of: NameOf = _no_class_name) -> tuple[Person, ...]:
    """Describe everyone at the table, computer players included, by person number."""
    return tuple(
        Person(
            name=name_of(player.id) or player.name,
            human=True,
            away=player.id in table.away,
            stand_in=player.stand_in,
            ready=player.ready,
            reviewing=player.reviewing,
            left=player.left,
        )
        if player
        else Person(table.setup.regular(person), removed=person in table.removed)
        for person, player in enumerate(table.seats)
    )


def snapshot(table: Table, who: str, name_of: NameOf = _no_class_name) -> TableSnapshot:
    """Return the table as `who` may see it. Raises a `Refusal` for a stranger who may neither sit nor watch."""
    if (you := table.person(who)) is None and not table.may_be_watched:
        table.check_open()
    seen = TableSnapshot(
        table=table.id,
        game=table.kind,
        setup=str(table.setup),
        hints=table.hints,
        alone=table.alone,
        people=people(table, name_of),
        host=table.person(table.acting_host) or 0,
        you=you,
        has_a_seat_coming=table.is_waiting(who),
        latecomers=tuple(name_of(each.id) or each.name for each in table.latecomers if each.id != who),
        seats_for_latecomers=tuple(table.seats_for_latecomers),
        removable=tuple(table.removable),
        comings_and_goings=tuple(
            (each.has_joined, name_of(each.player.id) or each.player.name, each.person)
            for each in table.comings_and_goings
            if each.player.id != who and not table.alone
        ),
        for_fun=table.for_fun,
        replayed=table.replayed,
        scored=table.setup.scored,
    )
    if table.game is None:
        return seen
    state, standing = table.state, table.standing
    seen = replace(seen, step=table.step, moves=len(state.moves), pause=table.pause, standing=standing)
    if you is None or (player := table.seats[you]) is None:
        watching = GAMES[table.kind].watching
        assert watching, "Only a table that may be watched is open to a stranger once it has begun."
        return replace(seen, view=watching.public_view(state))
    seat = standing.seat_of(you)
    seen = replace(seen, view=state.view(seat))
    if reading := GAMES[table.kind].table_reading:
        seen = replace(seen, earlier_hands=reading.earlier_hands(table.setup, table.game, you))
    over = state.turn is None
    if over or (state.turn == seat and len(state.legal_moves()) == 1):
        choices = tuple(
            (place, at.view(seat), str(move))
            for place, (at, move) in enumerate(steps(state.start, state.moves))
            if at.turn == seat and len(at.legal_moves()) > 1 and place not in player.made_for_them
        )
        seen = replace(seen, choices=choices, revealed=state if table.alone and over else None)
    if over:
        seen = replace(seen, partners=_partners_decisions(table, seat))
    if table.over:
        game = _finished(table, you, name_of)
        seen = replace(seen, feats=game.feats, transcript=game.transcript, seed=game.seed)
    return seen


def take_records(table: Table, name_of: NameOf = _no_class_name) -> dict[str, History]:
    """Return the finished game for each player's record, by player id, whether or not they are still there.

    This marks the table as recorded, so each game is returned only once. Before the game is over, return nothing.
    """
    if table.recorded or not table.over:
        return {}
    table.recorded = True
    return {
        player.id: History(games=(_finished(table, n, name_of),))
        for n, player in enumerate(table.seats)
        if player and player.has_moved
    }


def _partners_decisions(table: Table, seat: int) -> tuple[tuple[int, Any, str], ...]:
    """Return the place, view and move of each decision that a computer partner can be asked about."""
    if (asking := GAMES[table.kind].ask_partner) is None:
        return ()
    partner, state = asking.partner_of(seat), table.state
    if table.seats[table.standing.person_in(partner)]:
        return ()
    decisions = (
        (place, asking.public_view(at.view(partner)), str(move))
        for place, (at, move) in enumerate(steps(state.start, state.moves))
        if at.turn == partner and len(at.legal_moves()) > 1
    )
    return tuple((place, view, move) for place, view, move in decisions if view)


def _finished(table: Table, person: int, name_of: NameOf) -> FinishedGame:
    ours, theirs, feats = table.setup.outcome(table.game, person)
    # Someone who made no move gets no copy of the game, and without one their name could not be found to erase it.
    names = [
        "" if player and not player.has_moved else shown.name
        for player, shown in zip(table.seats, people(table, name_of), strict=True)
    ]
    return FinishedGame(
        at=table.began,
        game=table.kind,
        seed=str(table.game.seed),
        setup=str(table.setup),
        ours=ours,
        theirs=theirs,
        feats=feats,
        person=person,
        transcript=table.setup.transcript(table.game, names).to_data(),
    )
