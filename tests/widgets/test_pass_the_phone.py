"""Several people play on one device."""

import re
from random import Random

import pytest
from ipywidgets import Text

from cards.sette.engine.deck import Card as SetteCard
from cardschool.progress import learner
from cardschool.progress.records import History
from cardschool.tables.shared_session import SharedSession
from cardschool.words import names as naming
from cardschool.words.euchre import names as euchre_names
from cardschool.words.sette import names as sette_names
from tests.tools.learner import Learner, parts
from widgets import euchre, sette

GAMES = {"euchre": euchre, "sette": sette}
NAMES = {"euchre": euchre_names, "sette": sette_names}


def started(game, names, *options):
    family = Learner(GAMES[game].pass_the_phone())
    next(parts(family.panel, Text)).value = names
    family.taps(*(("Settings", *options) if options else ()), "Start the game")
    return family


def table_of(game):
    return SharedSession.resume_shared(game).table


def cover_for(family):
    found = re.fullmatch(r"I’m (.+)\. Show my cards", family.moves[0])
    return found and found[1]


def cards_drawn(family):
    return {card for sprite in family.panel.picture[1].sprites if (card := getattr(sprite.picture, "card", None))}


def secrets_of(table, person):
    """Return the cards that only this person may see."""
    view = table.state.view(table.standing.seat_of(person))
    if table.kind == "euchre":
        return set(view.hand) - {view.upcard}
    others = table.state.view((view.seat + 1) % len(table.seats))
    known = [{card for pile in each.piles[view.seat] for card in pile.known} for each in (view, others)]
    assert all(isinstance(card, SetteCard) for card in known[0])
    return known[0] - known[1]


def assert_no_secret_is_shown(family, table):
    secrets = {card for person in range(len(table.seats)) for card in secrets_of(table, person)}
    assert not secrets & cards_drawn(family)
    for card in secrets:
        assert NAMES[table.kind].spoken(card) not in family.reads and naming.name(card) not in family.reads


@pytest.mark.parametrize(
    ("game", "names", "options"),
    [
        ("euchre", "Ann, Bo", ("5",)),
        ("euchre", "Ann, Bo, Cy, Di", ("5",)),
        ("sette", "Ann, Bo", ("Stand at 5", "6")),
        ("sette", "Ann, Bo, Cy, Di, Ed, Flo, Gil, Hal", ("6",)),
    ],
)
def test_a_whole_game_shows_each_person_only_their_own_cards_and_records_nothing(game, names, options):
    family, chance, holder, seen_own = started(game, names, *options), Random(1), None, set()
    while "Game over." not in family.reads:
        table = table_of(game)
        if name := cover_for(family):
            holder = name
            assert_no_secret_is_shown(family, table)
        elif table.mover is not None:
            assert table.seats[table.mover].name == holder
            for person in range(len(table.seats)):
                if secrets_of(table, person) & cards_drawn(family):
                    assert person == table.mover
                    seen_own.add(holder)
        else:
            holder = None
            assert not re.search(r"\b(You|advisor|Luck)\b", family.reads)
        family.taps(chance.choice(family.moves))
    assert seen_own == set(names.split(", "))
    assert re.search(r"wins?!|tie", family.reads) and learner.current().history() == History()
    family.taps("Rematch")
    assert cover_for(family) and table_of(game).match == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_reload_covers_the_cards_and_goes_on_with_the_same_game_and_the_owners_own_game_is_kept(game, new_learner):
    Learner(GAMES[game].play()).taps("Start the game")
    family = started(game, "Ann, Bo, Cy, Di")
    cover = family.moves
    family.taps(*cover)
    held = cards_drawn(family)
    new_learner()
    family = Learner(GAMES[game].pass_the_phone())
    assert family.moves == cover
    assert_no_secret_is_shown(family, table_of(game))
    family.taps(*cover)
    assert cards_drawn(family) == held != set()
    assert "Start the game" in family.taps("Settings", "Give up", "Yes, give up") + " ".join(family.moves)
    assert "Start the game" not in Learner(GAMES[game].play()).moves


def test_the_cover_shows_the_cards_that_have_been_played():
    family = started("euchre", "Ann, Bo, Cy, Di")
    while not (cover_for(family) and table_of("euchre").state.trick):
        family.taps(family.moves[-1])
    assert {play.card for play in table_of("euchre").state.trick} <= cards_drawn(family)


@pytest.mark.parametrize(("option", "seats"), [("As partners", "A-B-"), ("Against each other", "AB--")])
def test_two_people_choose_whether_to_be_partners(option, seats):
    started("euchre", "A, B", option)
    assert "".join(player.name if player else "-" for player in table_of("euchre").seats) == seats


def test_sette_e_mezzo_goes_on_until_someone_calls_the_last_hand():
    family = started("sette", "Ann, Bo, Cy, Di")
    assert table_of("sette").standing.last is None
    family.taps(*family.moves, "Settings", "Call the last hand")
    assert table_of("sette").standing.last == 2


@pytest.mark.parametrize(
    ("names", "cause"),
    [("Ann Bo", "at least two names"), ("A, B, C, D, E", "room for 5 people"), ("A, " + "B" * 21, "20")],
)
def test_names_that_cannot_be_seated_are_refused_and_stay_in_the_box(names, cause):
    family = started("euchre", names)
    assert cause in family.reads and next(parts(family.panel, Text)).value == names
