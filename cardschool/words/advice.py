"""The advisor's reasons."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "costs": N_("On average this gives up {loss} points a deal."),
    "close-call": N_("It is a close call: this gives up only {loss} points a deal."),
    # Calls
    "trumps-held": Nn_(
        "With {trump} as trump you hold one trump, {cards}.", "With {trump} as trump you hold {count} trumps: {cards}."
    ),
    "trumps-with-upcard": Nn_(
        "Taking {upcard} gives you {count} trump.", "Taking {upcard} gives you {count} trumps: {cards}."
    ),
    "no-trumps-held": N_("With {trump} as trump you hold no trump at all."),
    "bowers-held": Nn_("{cards} is a bower, and nearly a sure trick.", "{cards} are the bowers, and two sure tricks."),
    "no-bower": N_("You have no bower."),
    "side-aces": Nn_("{cards} is a side ace, and often a trick.", "{cards} are side aces, and often tricks."),
    "no-side-ace": N_("You have no side ace."),
    "voids": N_("You hold no {suits}, so you can trump when they are led."),
    "upcard-helps-partner": N_("Ordering up puts {upcard} in your partner’s hand."),
    "upcard-helps-them": N_("Ordering up gives {upcard} to the dealer, an opponent."),
    "next-suit": N_(
        "{trump} are “next”: the dealer’s side turned down {upcard}, so they are less likely to hold a jack "
        "of that colour."
    ),
    "call-odds": N_(
        "You are euchred {euchred:percent} of the time, and take all five tricks {march:percent} of the time."
    ),
    "lone-odds": N_(
        "Alone, you take all five tricks {march:percent} of the time, and are euchred {euchred:percent} of the time."
    ),
    "pass-odds": N_(
        "Your best call, in {suit}, is euchred {euchred:percent} of the time. After a pass your side still "
        "scores {scoring:percent} of the time."
    ),
    # Discards
    "discard-trump": N_("{card} is a trump, so this leaves you one fewer."),
    "discard-ace": N_("{card} is a side ace, which often takes a trick."),
    "discard-no-void": N_("Without {card} you still hold {cards}, and must follow when {suit} are led."),
    "discard-makes-void": N_("Without {card} you hold no {suit}, and can trump when they are led."),
    "discard-singleton": N_("{card} is your only card in {suit}."),
    # Plays
    "only-card": N_("{card} is the only card that you may play."),
    "lead-top": N_("No card in {suit} that is still out can beat {card}, so only a trump can take it."),
    "lead-beatable": N_("{card} can be beaten by {cards}, still out."),
    "lead-last-trumps": N_("Nobody else has a trump, so {card} is sure to win."),
    "lead-top-trump": N_("{card} is the highest trump still out. It wins the trick, and draws trumps from every hand."),
    "lead-draws-trumps": N_("{card} draws trumps, though it can lose to {cards}."),
    "lead-spends-trump": N_("{card} spends a trump on defence, and can lose to {cards}."),
    "partner-is-winning": N_("Your partner is winning the trick with {best}, and {card} leaves it so."),
    "overtakes-partner": N_("Your partner is already winning the trick with {best}, and {card} takes it over."),
    "declines-trick": N_("You could beat {best}, but {card} lets it stand and keeps your better card."),
    "cannot-win": N_("You cannot beat {best}, so the question is whether {card} is the card that you need least."),
    "takes-trick": N_("You play last, and {card} takes the trick from {best}."),
    "ruffs": N_("{card} is a trump, and beats {best}."),
    "follows-with-top": N_("{card} beats {best}, and no higher card of its suit is still out."),
    "beats-so-far": N_("{card} beats {best}, but a later player may beat it."),
    "making-odds": N_(
        "Your side is then euchred {euchred:percent} of the time, and takes all five tricks {march:percent} "
        "of the time."
    ),
    "defending-odds": N_(
        "You then euchre the makers {euchred:percent} of the time, and they take all five tricks "
        "{march:percent} of the time."
    ),
}
