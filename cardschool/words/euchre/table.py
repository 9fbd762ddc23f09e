"""What a live table says, and its buttons."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Buttons
    "play-again": N_("Play again"),
    "deal-singly": N_("Deal"),
    "deal-packets": N_("Deal in packets"),
    "we-call": N_("We called"),
    "they-call": N_("They called"),
    "going-alone": N_("Alone"),
    # Play
    "calling-done": N_("That is the end of the calling for this hand."),
    "wins-trick": N_("{who} wins the trick."),
    "wins-trick/you": N_("You win the trick."),
    "made-trump": N_("{who} called {trump}."),
    "made-trump/you": N_("You called {trump}."),
    "made-alone": N_("{who} called {trump} and is going alone."),
    "made-alone/you": N_("You called {trump} and are going alone."),
    "says-order-up": N_("{who} says, “Order it up.”"),
    "says-order-up/you": N_("You ordered it up."),
    "says-pick-up": N_("{who} says, “I’ll pick it up.”"),
    "says-pick-up/you": N_("You picked it up."),
    "says-turn-down": N_("{who} says, “I’ll turn it down.” Nobody can call {suit} now."),
    "says-turn-down/you": N_("You turned it down, so nobody can call {suit} now."),
    "says-call": N_("{who} says, “I call {suit}.”"),
    "says-call/you": N_("You called {suit}."),
    "says-alone": N_("{who} says, “I’m going alone.”"),
    "says-alone/you": N_("You are going alone."),
    "now-trump": N_("{trump} are trump."),
    "everyone-passed": N_("Everyone passed twice, so nobody scores. The next player deals a new hand."),
    # Tables to try
    "try-dealing": N_("{who} is dealing. Watch who gets the first card."),
    "try-dealing/you": N_("You are dealing. Watch who gets the first card."),
    "dealt-singly": N_(
        "The dealer went clockwise, one card at a time, until everyone had five. The upcard is {upcard}."
    ),
    "dealt-packets": N_(
        "The dealer went clockwise, two or three cards at a time, until everyone had five. The upcard is {upcard}."
    ),
    "try-trumps": N_("Choose a suit to be trump, and watch what happens to the jacks."),
    "try-scoring": N_("Choose which team called trump, and how many tricks that team took."),
    "try-stakes": N_("Tap each choice to see how it tends to turn out."),
    "stakes": N_("On average, {move} is worth {points} points to your team."),
    # The first deal
    "stakes-against": N_("On average, {move} leaves your team {points} points behind on this hand."),
    "step": N_("Step {number} of {steps}. {text}"),
    "teach-partner": N_("Four people play, in two teams. The player across from you is your “partner”."),
    "teach-upcard": N_(
        "The “dealer” gives everyone five cards, then turns one more face up. That card is the “upcard”."
    ),
    "teach-bowers": N_("Hearts are trump, so the two red jacks become the best cards. They are the “bowers”."),
    "ask-both-bowers": N_("Tap both of them."),
    "teach-right-and-left": N_(
        "{right} is the “right bower”, the best card of all. {left} is the “left bower”. It is second best, and "
        "it counts as a heart."
    ),
    "teach-scoring": N_("When you choose trump, you “call” it. Three or four tricks then earn 1 point."),
    "first-order": N_(
        "East doesn’t want {suit} as trump, so East says “Pass”. You have good {suit}. Say “Order it up” to make "
        "them trump."
    ),
    "first-follow": N_(
        "East plays first, which is the “lead”. You have to “follow suit” by playing the same suit as {lead}."
    ),
    "first-win": N_("East led {lead}. You have no {led}, so you can play any card. Play one that wins the trick."),
    "first-finish": N_(
        "You won the trick, so you lead next. Play the rest of the hand. Your team needs three tricks in all."
    ),
    # Waiting and weighing
    "try-what-if": N_("Tap one of your cards or the upcard to change it. Tap a player to make them the dealer."),
    "weigh": N_("Ask the advisor"),
}
