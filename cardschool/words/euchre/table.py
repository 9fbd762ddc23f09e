"""What a live table says, and its buttons."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Buttons
    "play-again": N_("Play again"),
    "deal-singly": N_("Deal"),
    "deal-packets": N_("Deal in packets"),
    "we-call": N_("We make trump"),
    "they-call": N_("They make trump"),
    "going-alone": N_("Alone"),
    # Play
    "calling-done": N_("The calling is over."),
    "wins-trick": N_("{who} wins the trick."),
    "wins-trick/you": N_("You win the trick."),
    "made-trump": N_("{who} made {trump} trump."),
    "made-trump/you": N_("You made {trump} trump."),
    "made-alone": N_("{who} made {trump} trump, and plays alone."),
    "made-alone/you": N_("You made {trump} trump, and play alone."),
    "everyone-passed": N_("Everyone passed twice, so nobody scores and the deal moves on."),
    # Tables to try
    "try-dealing": N_("{who} deals. Watch where the first card goes."),
    "try-dealing/you": N_("You deal. Watch where the first card goes."),
    "dealt-singly": N_(
        "One card at a time, clockwise, until everyone has five. The top card of the last four is turned up: {upcard}."
    ),
    "dealt-packets": N_(
        "Threes and twos, clockwise, until everyone has five. The top card of the last four is turned up: {upcard}."
    ),
    "try-trumps": N_("Choose a trump suit, and watch the jacks."),
    "try-scoring": N_("Choose how many tricks the makers take."),
    "try-stakes": N_("Tap each choice to see what it can win and lose."),
    "stakes": N_("On average, {move} is worth {points} points to your side."),
    # The first deal
    "step": N_("Step {number} of {steps}. {text}"),
    "teach-partner": N_("Four people play, in two teams. The other person on yours is your “partner”."),
    "teach-upcard": N_(
        "The “dealer” gives everyone five cards, and shows one more: the “upcard”. Its suit may become “trump”, "
        "which beats the other three."
    ),
    "teach-bowers": N_(
        "The best two trumps are the “bowers”: the jack of trump, or “right bower”, and the other jack of its "
        "colour, or “left bower”."
    ),
    "teach-scoring": N_("The side that made trump scores one point for three or four tricks."),
    "first-order": N_(
        "To “call” a suit is to make it trump, and you its “maker”. Call {suit}, and the dealer takes {upcard}."
    ),
    "first-follow": N_(
        "Everyone now plays one card: a “trick”. The first, {lead}, is the “lead”. You must “follow suit” if you "
        "can: play one of its suit."
    ),
    "first-win": N_("{lead} is led. You hold no {led}, so you may play any card. Win the trick."),
    "first-finish": N_("Play out the deal. Your side needs three tricks."),
    # Waiting and weighing
    "try-what-if": N_("Tap a card or the upcard to change it. Tap a seat to make that player the dealer."),
    "weigh": N_("Weigh this hand"),
}
