"""What a table tells: each seat its snapshot, and each player's record the finished game."""

from dataclasses import replace
from typing import Any

from cards.review import steps
from cardschool.games import GAMES
from cardschool.progress.records import FinishedGame, History
from cardschool.tables.snapshot import Person, TableSnapshot
from cardschool.tables.table import NameOf, Table


def _as_typed(who: str) -> str:
    return ""


def people(table: Table, name_of: NameOf = _as_typed) -> tuple[Person, ...]:
    return tuple(
        Person(
            name=name_of(each.id) or each.name,
            human=True,
            away=each.id in table.away,
            stand_in=each.stand_in,
            ready=each.ready,
            reviewing=each.reviewing,
            left=each.left,
        )
        if each
        else Person(table.setup.regular(person))
        for person, each in enumerate(table.seats)
    )


def snapshot(table: Table, who: str, name_of: NameOf = _as_typed) -> TableSnapshot:
    """Raises a `Refusal` for a stranger who could not sit down."""
    if (you := table.person(who)) is None:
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
        replayed=table.replayed,
        scored=table.setup.scored,
    )
    if you is None or table.game is None or (player := table.seats[you]) is None:
        return seen
    state, standing = table.state, table.standing
    seat = standing.seat_of(you)
    seen = replace(
        seen, step=table.step, moves=len(state.moves), pause=table.pause, standing=standing, view=state.view(seat)
    )
    if (over := state.turn is None) or (state.turn == seat and len(state.legal_moves()) == 1):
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


def take_records(table: Table, name_of: NameOf = _as_typed) -> dict[str, History]:
    """Once for each game, as soon as it is over: what goes to each player's record, whether or not they are there."""
    if table.recorded or not table.over:
        return {}
    table.recorded = True
    return {
        each.id: History(games=(_finished(table, n, name_of),))
        for n, each in enumerate(table.seats)
        if each and each.has_moved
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
