"""The method: its lines, what it says of a position, and its sheet."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # In feedback
    "method-calls": N_("Your cards count {total} in {suit}. From your seat, the method calls with {needed} or more."),
    "method-passes": N_(
        "Your cards count {total} in {suit}. From your seat, the method passes with less than {needed}."
    ),
    "method-goes-alone": N_(
        "For a loner, your cards count {total} in {suit}. From your seat, the method goes alone with {needed} or more."
    ),
    "method-is-stuck": N_(
        "You have to call, so the method chooses your best suit. Your cards count {total} in {suit}."
    ),
    "method-waits": N_(
        "In {suit} you would have fewer than three trump and no right bower. The method passes, because your "
        "{card} could be a bower in another suit."
    ),
    "method-rule": N_("The method chooses {card}. Its rule {number} says, “{rule}.”"),
    # The rules of play
    "method-make-a-void": N_(
        "Discard your lowest off-suit singleton that is not an ace. If you have none, discard your lowest card"
    ),
    "method-last-chance": N_("If the other team has exactly two tricks, lead your highest trump"),
    "method-draw-with-length": N_("If your team called and you have three or more trump, lead your highest trump"),
    "method-help-the-maker": N_("If your partner called and no trump has been played yet, lead your highest trump"),
    "method-cash-in-defence": N_(
        "If they called and have not won a trick yet, lead an off-suit boss. Start with your shortest suit that has one"
    ),
    "method-clear-the-way": N_(
        "If you have an off-suit boss, and also the boss trump or at least two trump, lead your highest trump"
    ),
    "method-cash-a-boss": N_("If you have an off-suit boss, lead it. Start with your shortest suit that has one"),
    "method-run-alone": N_("If you are going alone and have not lost a trick, lead your highest trump"),
    "method-wait-to-ruff": N_("If you have trump, save it, and lead the lowest card of your longest off-suit"),
    "method-lead-high": N_("If no other rule fits, lead your highest card"),
    "method-trust-partner": N_(
        "If your partner’s trick is safe, throw off your lowest singleton that is not boss. If you can’t, play "
        "your lowest card"
    ),
    "method-follow-high": N_(
        "If you are not last and can beat the cards played so far by following suit, play your highest card of "
        "that suit"
    ),
    "method-win-cheaply": N_("If you can beat the cards played so far, use the lowest card that does it"),
    "method-throw-low": N_("If no other rule fits, play your lowest card"),
    "method-draw-again": N_("Lead the boss trump if trump has been led and they followed suit each time"),
    "method-save-a-sure-trick": N_(
        "If you have a sure trump trick and your partner is winning or has yet to play, throw off low. But trump "
        "in if the card to beat is boss, or if you have at least half the remaining trump"
    ),
    "method-watch-the-loner": N_("Against a loner, throw off a card of a suit that the maker has run out of"),
    # The sheet
    "rule-with-exception": N_("{rule}. Exception: {exception}."),
    "moment-discard": N_("When you discard"),
    "moment-lead": N_("When you lead"),
    "moment-follow": N_("When someone else leads"),
    "asset-right": N_("The right bower"),
    "asset-left": N_("The left bower"),
    "asset-trump": N_("Each other trump"),
    "asset-ace": N_("Each off ace"),
    "asset-void": N_("Each void, if you have two or more trump"),
    "asset-next": N_("Calling next, if the other team dealt"),
    "seat-in-turn-1": N_("First"),
    "seat-in-turn-2": N_("Second"),
    "seat-in-turn-3": N_("Third"),
    "seat-in-turn-4": N_("Dealer"),
    "round-one": N_("Round one"),
    "round-two": N_("Round two"),
    "term-side": N_("A void is an off-suit that you have none of."),
    "term-next": N_("Next is the other suit of the upcard’s color."),
    "term-singleton": N_("A singleton is your only card of a suit."),
    "term-boss": N_("A card is boss if nobody else can have a higher one in its suit."),
    "term-safe": N_(
        "Your partner’s trick is safe if your partner is winning it with a boss, or is winning it when you play last."
    ),
    "term-sure": N_(
        "A sure trump trick is the boss trump, the second best plus one more trump, or the third best plus two more."
    ),
    "term-low": N_("Any trump is higher than any off-suit card."),
    # Counting a hand
    "ask-count": N_("The upcard is {upcard}. What do your cards count in {suit}?"),
    "ask-count-as-dealer": N_(
        "You are the dealer. If you pick up {upcard} and discard, what will your cards count in {suit}?"
    ),
    "ask-count-two": N_("{upcard} was turned down. What do your cards count in {suit}?"),
    "hint-count": N_(
        "Count {right} for the right bower, {left} for the left, {trump} for each other trump and {ace} for each "
        "off ace. With two or more trump, add {void} for each void. If the other team turned down the other suit "
        "of this color, add {next}."
    ),
    "count-cards": Nn_("{cards} counts {parts:sum}.", "{cards} count {parts:sum}."),
    "count-right": N_("{what} is the right bower, so it counts {points}."),
    "count-left": N_("{what} is the left bower, so it counts {points}."),
    "count-trump": N_("{what} is trump, so it counts {points}."),
    "count-ace": N_("{what} is an off ace, so it counts {points}."),
    "count-void": N_("You have no {what}, so add {points} for the void."),
    "count-void-but-left": N_("{left} counts as trump, so you have no {what}. Add {points} for that void."),
    "count-next": N_("The other team turned down the same color as {what}, so add {points} for calling next."),
    "count-after-discard": N_("Count the five cards that you keep after you pick it up and discard {card}."),
    "count-too-low": N_("Your cards count more than that. {note}"),
    "count-too-high": N_("Your cards count less than that. {note}"),
    "count-not-the-upcard": N_("{upcard} would go to the dealer, so don’t count it."),
    "count-not-next": N_("Your team dealt, so you get no bonus for calling next."),
    "count-nothing": Nn_("{cards} counts nothing.", "{cards} count nothing."),
    "count-plain-trumps": N_("Apart from the bowers, every trump counts {points}, whether it is high or low."),
    "skill-counting-a-hand": N_("Counting your cards"),
    # Using it
    "hint-method-rule": N_("The method says, “{rule}.”"),
    "hint-method-call": N_("Count your cards. From your seat, you need {needed} to call and {alone} to go alone."),
    "hint-method-waits": N_(
        "Count your trump, and look at your jacks. Would you be better off if another suit were called?"
    ),
    "hint-method-alone": N_(
        "Count your cards. From your seat, the method goes alone with {alone} or more, and passes with anything less."
    ),
    "hint-method-stuck": N_(
        "Count your cards in each suit, and call the suit that counts the most. You need {alone} to go alone."
    ),
    "hint-void-in-next": N_(
        "This may be an exception to the method. Your partner leads against the loner, and will probably lead the "
        "other suit of trump’s color. Which discard lets you trump that lead?"
    ),
    # The chart
    "try-the-count": N_("Tap a card to change it, or a seat to make that player the dealer."),
    "ask-the-advisor": N_("Ask the advisor"),
    "advisor-agrees": N_("The advisor agrees."),
    "advisor-prefers": N_("The advisor prefers {move}."),
    "item-by-item": N_("How your cards add up"),
    "item-right": N_("{what}, right bower"),
    "item-left": N_("{what}, left bower"),
    "item-trump": N_("{what}, trump"),
    "item-ace": N_("{what}, off ace"),
    "item-void": N_("Void in {what}"),
    "item-next": N_("Next ({what})"),
}
