"""Keeping track: of trumps, of boss cards, of who holds what, and of the score."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Trumps and bosses
    "ask-trumps-out": N_("{trump} are trump, and the upcard was {upcard}. How many trumps are still out?"),
    "hint-seven-trumps": N_(
        "There are seven. Take away yours, those played, and any that you know is buried. An upcard that the "
        "dealer took is still out until it is played."
    ),
    "trumps-do-not-add-up": N_(
        "That makes {total} with those that you can place ({seen}). There are seven trumps, with the left bower."
    ),
    "trumps-own": N_("Your trumps: {cards}."),
    "trumps-played": N_("Trumps played: {cards}."),
    "trumps-out": N_("Trumps still out: {cards}."),
    "trumps-buried": N_("Known to be buried: {cards}."),
    "ask-bosses": N_(
        "{trump} are trump, and the upcard was {upcard}. Tap each of your cards that is boss, then check."
    ),
    "hint-bosses": N_("For each card, name the higher ones of its suit. Are they all played, buried or yours?"),
    "is-boss": N_("{card} is boss: no higher card in {suit} is still out."),
    "is-not-boss": Nn_("{card} is not boss: {cards} is still out.", "{card} is not boss: {cards} are still out."),
    "no-boss-held": N_("This hand has no boss card to find."),
    "needs-a-trump": N_("The moves must go on until trump is made."),
    "try-counting": N_("Play the deal, and watch the list of trumps."),
    "skill-counting-trumps": N_("Counting trumps"),
    # Who holds what
    "ask-holder": N_("The upcard was {upcard}. Where is {card} most likely to be? Tap a seat, or “Buried”."),
    "hint-holder": N_("A call shows good trumps. A pass makes them less likely, above all from the dealer’s side."),
    "buried": N_("Buried"),
    "buried-chance": N_("{card} is buried {chance:percent} of the time."),
    "holder-chance": N_("{who} holds {card} {chance:percent} of the time."),
    "read-showed-out": N_("{who} could not follow in {suit}."),
    "read-called": N_("{who} called {suit}."),
    "read-silent": N_("{who} had no turn to call."),
    "read-passed": N_("{who} passed with {upcard} up."),
    "read-passed-twice": N_("{who} passed in both rounds."),
    "needs-card-hand-and-upcard": N_("Give a card, a hand and an upcard, or none of them."),
    "card-is-not-out": N_("No other player can hold {card} here."),
    "speak-for": N_("Speak for everyone. What does {who} say?"),
    "speak-for/you": N_("Speak for everyone. What do you say?"),
    "jacks-probably": N_("Where the unseen jacks probably are now."),
    "call-again": N_("Try other calls"),
    "skill-reading-the-bidding": N_("Reading the bidding"),
    # The score
    "try-the-score": N_("Choose a score in a game to 10, and see the best call."),
}
