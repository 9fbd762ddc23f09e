"""The advisor's reasons."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Calls
    "trumps-held": Nn_(
        "With {trump} as trump you hold one trump, {cards}.", "With {trump} as trump you hold {count} trumps: {cards}."
    ),
    "trumps-with-upcard": Nn_(
        "Taking {upcard} gives you {count} trump.", "Taking {upcard} gives you {count} trumps: {cards}."
    ),
    "no-trumps-held": N_("With {trump} as trump you hold no trump at all."),
    "both-bowers": N_("The two bowers are two sure tricks."),
    "holds-right": N_("{card} is the right bower, and a sure trick."),
    "holds-left": N_("{card} is the left bower, which only the right can beat."),
    "no-bower-or-ace": N_("You have neither a bower nor a side ace."),
    "wait-for-next": N_("If the upcard is turned down you speak first, and hold {cards} in next, {trump}."),
    "pass-to-euchre": N_(
        "You could make {suit}, but waiting is worth more: it brings your side 2 points {chance:percent} of the time."
    ),
    "no-bower": N_("You have no bower."),
    "side-aces": Nn_(
        "{cards} is an ace outside trump, and often a trick.", "{cards} are aces outside trump, and often tricks."
    ),
    "no-side-ace": N_("You have no side ace."),
    "voids": N_("You can trump {suits}, since you hold none."),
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
    "lead-top-trump": N_("Nobody else can beat {card}, and anyone who has a trump must play one."),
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
    "touching-cards": N_("No card still out comes between {card} and {best}, so they are worth the same."),
    # The score
    "no-need-to-go-alone": N_("A march with your partner would win the game, so going alone has nothing to gain."),
    "score-changes-it": N_("On points, the best move is {move}. But at this score it loses the game more often."),
    "blocks-a-loner": N_(
        "Calling risks 2 points, but a pass lets the other side win the game with a loner {chance:percent} of the time."
    ),
    # Rules of thumb
    "exception": N_(
        "This is an exception to the rule of thumb “{rule}”: {move} would keep to it, and costs {loss} points."
    ),
    "slight-exception": N_(
        "The rule of thumb “{rule}” points to {move}, which may cost {loss} points: too close to tell."
    ),
    "rule-fails": N_("This follows the rule of thumb “{rule}”, which fails here."),
    "too-good-to-pass": N_("This hand is too good to pass."),
    "bower-turned-down": N_("{upcard} was turned down, so nobody holds that bower."),
    "better-alone": N_("Alone, you would take all five tricks {march:percent} of the time, for twice the points."),
    "better-together": N_(
        "With your partner you would be euchred {euchred:percent} of the time, and take all five {march:percent}."
    ),
    "maxim-1": N_("Call with three trumps and a bower, but not with a single trump"),
    "maxim-2": N_("A side ace is nearly a trick"),
    "maxim-3": N_("A void is worth a ruff"),
    "maxim-4": N_("Mind who gets the upcard"),
    "maxim-5": N_("In round two, look at next first"),
    "maxim-6": N_("Makers lead their best trump early"),
    "maxim-7": N_("Defenders save their trumps"),
    "maxim-8": N_("Play low when your partner is winning"),
    "maxim-9": N_("Cash a side ace early"),
    "maxim-10": N_("Alone, lead trumps from the top, then aces"),
    "maxim-11": N_("Against a loner, hold your best cards until they can win"),
    "maxim-12": N_("When stuck, name your longest suit"),
    "maxim-13": N_("When stuck, look where the jacks are"),
    # By the score
    "worth-moved": N_("The worth of {move} went from {old} to {new}."),
    "audit": N_(
        "The advisor agrees in {agreement:percent} of {count} positions, and faults the rule’s move in "
        "{faulted:percent}. Keeping to it costs {cost} points on average."
    ),
}
