"""The method: its lines, what it says of a position, and its sheet."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # In feedback
    "method-calls": N_("The method counts {total} in {suit} here, and calls with {needed} or more."),
    "method-passes": N_("The method counts {total} in {suit} here, and passes with less than {needed}."),
    "method-goes-alone": N_("The method counts {total} in {suit} here, and goes alone with {needed} or more."),
    "method-is-stuck": N_(
        "The method names the suit that counts most, {suit} with {total}, and would need {needed} to go alone."
    ),
    "method-rule": N_("The method’s rule {number} gives {card}: “{rule}”."),
    # The rules of play
    "method-make-a-void": N_("Discard your lowest side singleton that is not an ace; with none, your lowest card"),
    "method-last-chance": N_("If the other side has exactly two tricks, lead your highest trump"),
    "method-draw-with-length": N_("On the makers’ side, with three trumps or more, lead the highest"),
    "method-help-the-maker": N_("If your partner called and no trump has been played, lead your highest trump"),
    "method-cash-in-defence": N_(
        "Defending, until a trump is played, lead the top of your shortest side suit that has a boss"
    ),
    "method-clear-the-way": N_(
        "With a side boss, and either the boss trump or at least two trumps, lead your highest trump"
    ),
    "method-cash-a-boss": N_("Lead the top of your shortest side suit that has a boss"),
    "method-run-alone": N_("Playing alone, with no trick lost, lead your highest trump"),
    "method-wait-to-ruff": N_("If you hold a trump, keep it and lead low from your longest side suit"),
    "method-lead-high": N_("When no other rule fits, lead your highest card"),
    "method-trust-partner": N_(
        "If your partner’s trick is safe, throw your lowest side singleton that is not boss, or else your lowest card"
    ),
    "method-follow-high": N_(
        "With players still to come, follow suit with your highest card, if it beats those played"
    ),
    "method-win-cheaply": N_("Beat the cards played with the lowest card that will do it"),
    "method-throw-low": N_("When no other rule fits, play your lowest card"),
    # The sheet
    "moment-discard": N_("Discard"),
    "moment-lead": N_("Lead"),
    "moment-follow": N_("After the lead"),
    "asset-right": N_("The right bower"),
    "asset-left": N_("The left bower"),
    "asset-trump": N_("Each other trump"),
    "asset-ace": N_("Each side ace"),
    "asset-void": N_("Each void, if you have two trumps or more"),
    "asset-next": N_("The suit is next, and the other side dealt"),
    "seat-in-turn-1": N_("First"),
    "seat-in-turn-2": N_("Second"),
    "seat-in-turn-3": N_("Third"),
    "seat-in-turn-4": N_("Dealer"),
    "round-one": N_("Round one"),
    "round-two": N_("Round two"),
    "term-side": N_("Side: not a trump. Next: the other suit of the upcard’s colour."),
    "term-singleton": N_("Singleton: your only card of a suit. Void: a side suit that you lack."),
    "term-boss": N_("Boss: no other player can hold a higher card of its suit."),
    "term-safe": N_("Safe: your partner is winning the trick, and their card is boss or you play last."),
    "term-low": N_("Lowest and highest: every trump ranks above every side card."),
    # Counting a hand
    "ask-count": N_("{upcard} is up. What does your hand count in {suit}?"),
    "ask-count-as-dealer": N_("You deal, and could take {upcard}. What would your hand count in {suit}?"),
    "ask-count-two": N_("{upcard} was turned down. What does your hand count in {suit}?"),
    "hint-count": N_(
        "The right bower counts {right}, the left {left}, any other trump {trump} and a side ace {ace}. With two "
        "trumps or more, a void adds {void}. Next adds {next} if the other side dealt."
    ),
    "count-cards": Nn_("{cards} counts {parts:sum}.", "{cards} count {parts:sum}."),
    "count-right": N_("{what}, the right bower, counts {points}."),
    "count-left": N_("{what}, the left bower, counts {points}."),
    "count-trump": N_("{what} is a trump, and counts {points}."),
    "count-ace": N_("{what} is a side ace, and counts {points}."),
    "count-void": N_("A void in {what} adds {points}."),
    "count-next": N_("{what} are next and the other side dealt, which adds {points}."),
    "count-after-discard": N_("The count is of the five cards left after you take the upcard and discard {card}."),
    "count-too-low": N_("It is more than that. {note}"),
    "count-too-high": N_("It is less than that. {note}"),
    "count-not-the-upcard": N_("{upcard} would go to the dealer, so you do not count it."),
    "count-not-next": N_("Your side dealt, so next adds nothing."),
    "count-nothing": Nn_("{cards} counts nothing.", "{cards} count nothing."),
    "count-plain-trumps": N_("A trump that is not a bower counts {points}, whatever its rank."),
    "skill-counting-a-hand": N_("Counting a hand"),
    # Using it
    "hint-method-rule": N_("The method says: “{rule}”. Does it fit these cards?"),
    "hint-method-call": N_(
        "Count your hand. From this seat the method calls with {needed}, and goes alone with {alone}."
    ),
    "hint-method-alone": N_(
        "Count your hand. From this seat the method goes alone with {alone}, and otherwise passes."
    ),
    "hint-method-stuck": N_("Count your hand in each suit. The method names the highest, and goes alone with {alone}."),
    # The chart
    "try-the-count": N_("Tap a card to change it, or a seat to make that player the dealer."),
    "ask-the-advisor": N_("Compare with the advisor"),
    "advisor-agrees": N_("The advisor agrees."),
    "advisor-prefers": N_("The advisor prefers {move}."),
    "item-by-item": N_("The count, item by item"),
    "item-right": N_("{what}, right bower"),
    "item-left": N_("{what}, left bower"),
    "item-trump": N_("{what}, trump"),
    "item-ace": N_("{what}, side ace"),
    "item-void": N_("Void in {what}"),
    "item-next": N_("Next ({what})"),
}
