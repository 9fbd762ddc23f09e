"""Keeping track: of trump, of boss cards, of who holds what, and of the score."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Trumps and bosses
    "ask-trumps-out": N_("{trump} are trump, and the upcard was {upcard}. How many trump are still out?"),
    "hint-seven-trumps": N_(
        "Start from seven. Subtract your own trump, the trump already played, and any that you know are buried. "
        "If the dealer picked up the upcard, it is still out until you see it played."
    ),
    "trumps-do-not-add-up": N_(
        "There are seven trump, counting the left bower, and you know where {seen} went. Those and your answer "
        "add up to {total}, not seven."
    ),
    "trumps-own": N_("Your trump: {cards}."),
    "trumps-played": N_("Trump already played: {cards}."),
    "trumps-out": N_("Trump still out: {cards}."),
    "trumps-buried": N_("Trump that you know are buried: {cards}."),
    "ask-bosses": N_(
        "{trump} are trump, and the upcard was {upcard}. Which of your cards are boss? Select them all, then tap Check."
    ),
    "hint-bosses": N_(
        "Take your cards one at a time, and name the higher cards in that suit. If nobody else can have any of "
        "them, your card is boss."
    ),
    "is-boss": N_("{card} is boss, because nobody else can have a higher card in {suit}."),
    "is-not-boss": N_("{card} is not boss, because someone else could have {cards:or}."),
    "no-boss-held": N_("These cards include no boss, so there is nothing to find. Give different cards or moves."),
    "needs-a-trump": N_("Nobody has called trump yet. Add moves until someone calls."),
    "try-counting": N_("Play the hand, and keep an eye on the list of trump."),
    "skill-counting-trumps": N_("Counting trump"),
    # Who holds what
    "ask-holder": N_(
        "The upcard was {upcard}. Who is most likely to have {card}? Tap a player, or tap “Buried” if you think "
        "nobody has it."
    ),
    "hint-holder": N_(
        "A player who called probably has good trump. A player who passed probably doesn’t, especially on the "
        "dealer’s team."
    ),
    "buried": N_("Buried"),
    "buried-chance": N_("{card} is buried {chance:percent} of the time."),
    "holder-chance": N_("{who} has {card} {chance:percent} of the time."),
    "read-showed-out": N_("{who} could not follow suit when {suit} were led."),
    "read-threw-off": N_("{who} threw off {card}."),
    "read-called": N_("{who} made {suit} trump."),
    "read-silent": N_("{who} never had a chance to call."),
    "read-passed": N_("{who} passed when the upcard was {upcard}."),
    "read-passed-twice": N_("{who} passed in both rounds."),
    "needs-card-hand-and-upcard": N_(
        "This exercise needs a card, a hand and an upcard. Give all three, or leave them all out."
    ),
    "card-is-not-out": N_("No other player can have {card} here. Ask about a card that is still out."),
    "speak-for": N_("You choose for all four players. What does {who} say?"),
    "speak-for/you": N_("You choose for all four players. What do you say?"),
    "jacks-probably": N_("Here is where the jacks that you can’t see are likely to be."),
    "call-again": N_("Try other calls"),
    "skill-reading-the-bidding": N_("Reading the bidding"),
    # The score
    "try-the-score": N_("The game is to 10. Choose a score to see the best call."),
}
