"""Why some input was refused."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "not-a-suit": N_("“{text}” is not a suit. The suits are S, H, C and D."),
    "not-a-card": N_("“{text}” is not a Euchre card. Write the rank and then the suit, such as 9H, 10S or JD."),
    "not-a-move": N_("“{text}” is not a move. Write pass, call H, alone H, or a card."),
    "not-four-hands": N_("A deal needs four hands, not {count}."),
    "wrong-hand-size": N_("The hand of seat {seat} should have five cards, not {count}: {cards}."),
    "wrong-kitty-size": N_("The kitty should have four cards, not {count}: {cards}."),
    "no-such-seat": N_("There is no seat {text}. The seats are 0 to 3."),
    "no-such-place": N_("There is no player “{text}”. The players are you, west, partner and east."),
    "no-such-side": N_("There is no side “{text}”. The sides are us and them."),
    "no-such-round": N_("There is no round {text}. The rounds are 1 and 2."),
    "no-such-pass-count": N_("There can be from 0 to 7 passes before a turn, not {text}."),
    "no-such-trick-count": N_("The makers can take from 0 to 5 tricks, not {text}."),
    "no-such-target": N_("A game is played to a score from 5 to 15, not to {text}."),
    "no-such-score": N_("{text} is not the score of an unfinished game to {target}."),
    "showed-out": N_("Seat {seat} failed to follow in {suit} earlier, so it cannot play {card}."),
    "cannot-hold": N_("Seat {seat} cannot have {card}: that card is somewhere else."),
    "nothing-to-solve": N_("There is nothing to solve until trump is set and any discard is made."),
    "no-layout-fits": N_("No way of dealing the other hands fits those plays."),
    "needs-both-bowers": N_("With {trump} as trump, this hand needs {cards}."),
    "needs-hand-and-upcard": N_("Give both a hand and an upcard, or neither."),
    "suits-have-no-order": N_("Two side suits have no order between them, so {cards} cannot be ranked."),
}
