"""Sentences that say why a Euchre card, move or position was refused."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "not-a-suit": N_("“{text}” is not a suit. Write S for spades, H for hearts, C for clubs or D for diamonds."),
    "not-a-card": N_("“{text}” is not a Euchre card. Write the rank and then the suit, such as 9H, 10S or JD."),
    "not-a-move": N_("“{text}” is not a move. Write a move like “pass”, “call H” or “alone H”, or a card like “JD”."),
    "not-four-hands": N_("Euchre needs four hands, not {count}. Give one for each player."),
    "wrong-hand-size": N_("The player in seat {seat} needs five cards, not {count}. Check these cards: {cards}."),
    "wrong-kitty-size": N_("The kitty needs four cards, not {count}. Check these cards: {cards}."),
    "no-such-seat": N_("There is no seat {text}. Use a number from 0 to 3."),
    "no-such-place": N_("There is no player “{text}”. Write “you”, “west”, “partner” or “east”."),
    "no-such-side": N_("There is no team “{text}”. Write “us” or “them”."),
    "no-such-round": N_("There is no round {text}. Use 1 or 2."),
    "no-such-pass-count": N_("There can’t be {text} passes before your turn. Use a number from 0 to 7."),
    "no-such-trick-count": N_("A team can’t take {text} tricks. Use a number from 0 to 5."),
    "no-such-target": N_("A game can’t be played to {text}. Choose a score from 5 to 15."),
    "no-such-score": N_(
        "{text} can’t be the score during a game to {target}. Give two scores, each at least 0 and less than {target}."
    ),
    "showed-out": N_(
        "The player in seat {seat} did not follow suit in {suit} earlier, so they can’t have {card}. Check the "
        "cards that were played."
    ),
    "cannot-hold": N_(
        "The player in seat {seat} can’t have {card}, because that card is somewhere else. Check the cards that "
        "you entered."
    ),
    "wrong-hand-size-by-name": N_("{who} needs five cards, not {count}. Check these cards: {cards}."),
    "wrong-hand-size-by-name/you": N_("You need five cards, not {count}. Check these cards: {cards}."),
    "showed-out-by-name": N_("{who} did not follow suit in {suit} earlier, and so can’t have {card}."),
    "showed-out-by-name/you": N_("You did not follow suit in {suit} earlier, so you can’t have {card}."),
    "cannot-hold-by-name": N_("{who} can’t have {card}, because that card is somewhere else."),
    "cannot-hold-by-name/you": N_("You can’t have {card}, because that card is somewhere else."),
    "did-not-follow-by-name": N_("The {lead} was led, so {who} had to follow suit with {followers:or}."),
    "did-not-follow-by-name/you": N_("The {lead} was led, so you had to follow suit with {followers:or}."),
    "nothing-to-solve": N_(
        "The play has not started, so there is nothing to solve yet. Add the call, and the dealer’s discard if "
        "there is one."
    ),
    "no-layout-fits": N_(
        "The other players can’t have had cards that fit those plays. Check the cards that were played."
    ),
    "needs-both-bowers": N_("This exercise needs both bowers in the hand. With {trump} as trump, include {cards}."),
    "needs-hand-and-upcard": N_("The hand and the upcard go together. Give both of them, or leave both out."),
    "suits-have-no-order": N_(
        "{cards} can’t be put in order, because no suit except trump beats another. Use trump and at most one "
        "other suit."
    ),
}
