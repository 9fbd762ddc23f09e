"""The method: its lines, how feedback cites them, and its sheet."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "sette-method-says": N_("The method’s rule {number}: “{rule}”."),
    "sette-method-fails": N_("This is an exception to the method’s rule {number}: “{rule}”."),
    # The lines
    "sette-line-swap": N_("Swap a 4"),
    "sette-line-sit-out": N_("Sit out with a 5"),
    "sette-line-bet-most": N_("Bet the most on a figure, a 7 or the matta"),
    "sette-line-bet-least": N_("Bet the least on an ace or a number up to 6"),
    "sette-line-split": N_("Split two figures"),
    "sette-line-ace-figure": N_("Play a lone ace as a figure"),
    "sette-line-matta": N_("With only the matta, draw: any card makes an amblé"),
    "sette-line-cover": N_("On {draw_on} or less, draw covered if your covered card counts {cover_on} or less"),
    "sette-line-draw": N_("On {draw_on} or less, draw face up"),
    "sette-line-stand": N_("Stand on more than {draw_on}, up to 7½"),
    "sette-line-bluff": N_(
        "When bust, bluff if your open cards count at least {bluff_from} and less than {bluff_below}"
    ),
    "sette-line-declare": N_("Declare a bust that shows less than {bluff_from}, or {bluff_below} or more"),
    "sette-line-dealer-swap": N_("As the dealer, swap a 4"),
    "sette-line-dealer-draw": N_("Draw below {dealer_stands_on}, or with only the matta"),
    "sette-line-dealer-chase": N_("Draw while the pile with the highest bet shows as much as you have"),
    "sette-line-dealer-stand": N_("Stand on {dealer_stands_on} or more, once you have more than that pile shows"),
    # The sheet
    "sette-method-order": N_("In each part, follow the first rule that fits and that the table allows."),
    "sette-method-cost": N_(
        "Counters won for every 100 bet, by one player with a fixed bet and a fresh deck. The figures are exact, "
        "apart from splits."
    ),
    "sette-method-bets": N_(
        "Betting {least} or {most} as it says, the method wins {five:signed} counters a round from the first dealer "
        "and {reader:signed} from the second. Best play wins {best_five:signed} and {best_reader:signed}."
    ),
    "sette-method-dealing": N_(
        "As the dealer, the method gives up {cost} ± {error} counters for every 100 in play, as the advisor judges "
        "{count} turns against the computer players."
    ),
    "sette-method-limits": N_(
        "The method counts no cards. When some are gone from the deck, the coach may find an exception."
    ),
}
