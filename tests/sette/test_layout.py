"""Every table of many real rounds fits a phone, and hides nothing that it shows."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from cards.sette import Round
from cards.sette.diagram import NAMES, Diagram
from cards.sette.engine.deck import DECK, MATTA
from cards.sette.engine.moves import Action
from cards.sette.engine.rules import PEOPLE
from cards.sette.exercises.rules import counting, rounds
from cardschool.words import language
from widgets.sette.art import Counters, Face, Index, Label, Mat, Mini
from widgets.sette.layout import scene
from widgets.table.furniture import Seat, Tag
from widgets.table.scene import WIDTH

TALLEST = 380
LONG_NAMES = [f"Margherit{letter}" for letter in "abcdefgh"]
INDICES = {Face: (-28.5, -41, -9.5, -19), Mini: (-12.5, -17, -0.5, 17)}
"""Left, top, right and bottom, on the card."""
SOLID, TEXT = (Seat, Tag, Label, Counters, Index), {Seat: 11.5, Tag: 12, Counters: 13, Index: 12, Mini: 16}
EAGER = {Action.SPLIT: 50, Action.HIT: 6, Action.HIT_COVERED: 3, Action.STAND: 0.3}


def box(sprite, part=None):
    width, height = sprite.picture.size
    left, top, right, bottom = (
        side * sprite.scale for side in part or (-width / 2, -height / 2, width / 2, height / 2)
    )
    return sprite.x + left, sprite.y + top, sprite.x + right, sprite.y + bottom


def overlap(one, other):
    return min(min(one[2 + n], other[2 + n]) - max(one[n], other[n]) for n in (0, 1)) > 0.9


def check(table):
    drawn = scene(table)
    solid = [each for each in drawn.sprites if each.picture.stamped or isinstance(each.picture, SOLID)]
    boxes = [box(each) for each in solid]
    assert drawn.height <= TALLEST and len({each.key for each in drawn.sprites}) == len(drawn.sprites)
    for number, (sprite, (left, top, right, bottom)) in enumerate(zip(solid, boxes, strict=True)):
        picture = sprite.picture
        assert 0 <= left < right <= WIDTH and 0 <= top < bottom <= drawn.height, sprite
        assert TEXT.get(type(picture), getattr(picture, "text", 24)) * sprite.scale >= 11, sprite
        if getattr(picture, "card", None) or not picture.stamped:
            read = box(sprite, INDICES.get(type(picture)))
            assert not any(overlap(read, above) for above in boxes[number + 1 :]), sprite
    faces = [each.picture.card for each in solid if getattr(each.picture, "card", None)]
    lying = [*table.loose, *(card for place in table.places for pile in place.piles for card in pile.known)]
    assert sorted(map(str, faces)) == sorted(map(str, lying))
    assert {place.who for place in table.places} <= {each.key for each in solid}
    return drawn


def states(people, seed):
    """Of a round played at random, but eagerly. Every other deck is stacked, for splits and long piles."""
    chance = random.Random(f"{people}/{seed}")
    small_first = sorted(DECK, key=lambda card: (card.rank if card.rank <= 7 else 0) + 3 * chance.random())
    if seed % 4 == 1:  # The figures are kept for the first to play.
        small_first.sort(key=lambda card: card.rank <= 7 or card == MATTA)
        small_first[1:1] = [small_first.pop() for _ in range(people - 1)]
    at = Round.from_deck(small_first, people - 1) if seed % 2 else Round.from_seed(seed, people - 1)
    while at.turn is not None:
        yield at
        moves = at.legal_moves()
        eager = EAGER | ({Action.SPLIT: 0.01, Action.HIT: 60} if seed % 4 == 3 else {})
        at = at.after(chance.choices(moves, [eager.get(move.action, 1) for move in moves])[0])
    yield at


@pytest.mark.parametrize("people", PEOPLE)
def test_a_table_keeps_one_height_and_everything_on_it_can_be_read(people):
    heights, most_piles, longest = {check(Diagram.of_seats(NAMES[:people], cards=DECK[:people])).height}, 0, 0
    for seed in range(8):
        with language.speaking("it" if seed % 3 else "en"):
            for step, at in enumerate(states(people, seed)):
                for seat in {step % people} if at.turn is not None else range(people):
                    view = at.view(seat) if step % 3 else replace(at.view(seat), piles=at.piles)  # As in an example.
                    heights.add(check(Diagram.of(view, None, LONG_NAMES, [-120] * people)).height)
        most_piles = max(most_piles, *map(len, at.piles))
        longest = max(longest, *(len(pile.cards) for own in at.piles for pile in own))
    assert len(heights) == 1 and most_piles == 4 and longest >= 8


def test_it_is_plain_whose_turn_it_is_and_what_each_has_bet():
    at = Round.from_seed(1, 7).after_all("bet 3, bet 7")
    sprites = {each.key: each.picture for each in scene(Diagram.of(at.view(0))).sprites}
    assert [key[0] for key, each in sprites.items() if isinstance(each, Mat) and each.active] == [NAMES[2]]
    assert [sprites[who, "bet"].count for who in NAMES[:2]] == [3, 7]


@pytest.mark.parametrize("build", [rounds.what_will_show, counting.find_the_matta, counting.which_cards_are_safe])
def test_cards_to_tap_have_targets_that_do_not_overlap(build):
    long = [build("Fc Cc Fs Cs 1c 1s 2c")] if build is rounds.what_will_show else []
    for exercise in (*long, *(build(seed=seed) for seed in range(12))):
        targets = []
        for sprite in check(exercise.position).sprites:
            if sprite.key in exercise.choices:
                across, down = (max(46, side * sprite.scale) / 2 for side in sprite.picture.size)
                targets.append((sprite.x - across, sprite.y - down, sprite.x + across, sprite.y + down))
        assert len(targets) == len(exercise.choices) and not any(overlap(*pair) for pair in combinations(targets, 2))
