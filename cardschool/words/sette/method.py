"""The method: its lines, how feedback cites them, and its sheet."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "sette-method-says": N_("Rule {number} of the method says, “{rule}.”"),
    "sette-method-fails": N_("Rule {number} of the method doesn’t work here. It says, “{rule}.”"),
    "sette-method-followed": N_("You followed rule {number} of the method, “{rule}.”"),
    "sette-basic-rule": N_("The usual rule is to draw on {draw_on} or less, and to stand on anything higher."),
    # Why a rule fails
    "method-counts-no-cards": N_(
        "That rule works for one player and a fresh deck. Here, the other cards that have been dealt change the odds."
    ),
    "method-expects-another-dealer": N_(
        "That rule works against a dealer who always stands on {total}, but this dealer plays differently."
    ),
    "method-expects-other-rules": N_("That advice is meant for the standard game, and this table has different rules."),
    "method-is-simple": N_("The method is kept short so that you can remember it, and it misses this case."),
    "method-reads-little": N_(
        "To stay simple, the method never guesses at the players’ face-down cards or counts the cards that are gone."
    ),
    # The lines
    "sette-line-swap": N_("If your first card is a 4, swap it"),
    "sette-line-sit-out": N_("If your first card is a 5, sit out"),
    "sette-line-bet-most": N_("Bet the most on a face card, a 7 or the matta"),
    "sette-line-bet-least": N_("Bet the least on any card from the ace to the 6"),
    "sette-line-split": N_("If you have just two face cards, split them"),
    "sette-line-ace-figure": N_("If you have just an ace, play it as a face card"),
    "sette-line-matta": N_("If you have just the matta, draw, because one card can’t bust you"),
    "sette-line-cover": N_(
        "On {draw_on} or less, draw face down, unless your face-down card is worth more than {cover_on}"
    ),
    "sette-line-draw": N_("On {draw_on} or less, draw face up"),
    "sette-line-stand": N_("If you have more than {draw_on} and are not bust, stand"),
    "sette-line-bluff": N_("If you bust while showing at least {bluff_from} but less than {bluff_below}, bluff"),
    "sette-line-declare": N_(
        "If you bust while showing less than {bluff_from}, declare it. Do the same if you show {bluff_below} or more"
    ),
    "sette-line-dealer-swap": N_("If you are the dealer and turn up a 4, swap it"),
    "sette-line-dealer-draw": N_("Draw if you have less than {dealer_stands_on}, or just the matta"),
    "sette-line-dealer-chase": N_("Keep drawing until you have more than the player with the highest bet shows"),
    "sette-line-dealer-stand": N_(
        "Stand on {dealer_stands_on} or more, once you have more than the player with the highest bet shows"
    ),
    # The sheet
    "sette-method-order": N_(
        "Read each part from the top, and follow the first rule that fits your cards. Skip any move that your "
        "table doesn’t allow."
    ),
    "sette-method-cost": N_(
        "This table shows how many counters you win for every 100 that you bet. It assumes that you play alone, "
        "always bet the same and start from a fresh deck. Only the value of a split is an estimate."
    ),
    "sette-method-bets": N_(
        "Now say that you bet {least} or {most}, as the method tells you. Against the dealer who stands on 5, you "
        "average {five:signed} counters a hand, and the best play averages {best_five:signed}. Against the "
        "dealer who reads the table, you average {reader:signed}, and the best play averages "
        "{best_reader:signed}."
    ),
    "sette-method-dealing": N_(
        "When you are the dealer, the method costs you {cost} ± {error} counters for every 100 in play, compared "
        "with the best play. The advisor measured that over {count} turns against the computer players."
    ),
    "sette-method-limits": N_(
        "The method doesn’t count cards. Once some are gone from the deck, the coach may point out an exception."
    ),
}
