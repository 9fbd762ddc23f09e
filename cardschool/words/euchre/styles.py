"""Sentences about how other people play: the ordinary styles, what the advisor has noticed, and "what if?"."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    # An unknown table
    "a-little-better": N_("{move} is reasonable, but {best} is usually a little better."),
    "depends-on-the-dealer": N_("The answer depends on who is dealing."),
    "depends-on-the-table": N_("The answer depends on who you are playing with."),
    "good-at-some-tables": N_("Among {players}, {move} is a good move. If you don’t know them, {best} is better."),
    "other-is-good-at-some-tables": N_("This depends on who is at the table. Among {players}, {other} is good too."),
    "graded-at-another-table": N_(
        "{move} does better among {players}. You may be playing with people like that, so we graded it that way."
    ),
    # What the advisor has noticed
    "advisor-has-noticed": N_("The advisor has been watching how the others play."),
    "noticed-cautious": N_("{who} rarely calls, so a call means a strong hand."),
    "noticed-loose": N_("{who} calls with very little, so a pass means a weak hand."),
    "noticed-book": N_("{who} goes by the rules of thumb, and goes alone only with very strong cards."),
    # What if?
    "what-if": N_("What if…?"),
    "what-if-clear": N_("Forget the what-ifs"),
    "what-if-pick": N_("Tap any cards that {who} was dealt. Below, you can choose a player and how they play."),
    "style-sound": N_("Strong"),
    "style-book": N_("By the rules of thumb"),
    "style-cautious": N_("Seldom calls"),
    "style-loose": N_("Calls anything"),
    "suppose-cards": N_("Suppose that {who} was dealt {cards}."),
    "suppose-sound": N_("Suppose that {who} is a strong player."),
    "suppose-book": N_("Suppose that {who} goes by the rules of thumb."),
    "suppose-cautious": N_("Suppose that {who} seldom calls."),
    "suppose-loose": N_("Suppose that {who} calls with almost anything."),
    "what-if-same": N_("That doesn’t change the answer, because {old} is still as good as any move."),
    "what-if-changes": N_("That changes the best move from {old} to {new}."),
    "what-if-cannot-hold": N_("Your what-if is impossible, so this advice ignores it. {text}"),
    "what-if-unreadable": N_("The what-if in this link was left out, because “{part}” is not a condition."),
    # The chart of calls
    "chart-draw": N_("Draw the chart"),
    "chart-asks-order": N_("Which hands should order up {suit} from your seat, among {players}?"),
    "chart-asks-call": N_(
        "Everyone has passed so far. Which hands should call {suit} from your seat, among {players}?"
    ),
    "chart-working": N_("Playing out each kind of hand a few hundred times…"),
    "chart-too-rare": N_("At this table, someone almost always calls before it is your turn. Try an earlier seat."),
    "chart-row-both": N_("{trump}, both bowers"),
    "chart-row-right": N_("{trump}, with the right"),
    "chart-row-left": N_("{trump}, with the left"),
    "chart-row-none": N_("{trump}, no bower"),
    "chart-cell-alone": N_("Alone"),
    "chart-cell-call": N_("Call"),
    "chart-cell-pass": N_("Pass"),
    "chart-cell-close": N_("Either"),
    "chart-key": N_(
        "The number is how many points calling gains over passing, on average. “Either” means that it is too close to "
        "tell. When you count your trump, include the left bower but not the upcard."
    ),
    # Conditions that cannot hold
    "needs-a-dict-by-seat": N_("“{text}” must be a dict, with a seat number from 0 to 3 for each key."),
    "no-such-style": N_("There is no style “{text}”. Write “sound”, “book”, “cautious” or “loose”."),
    "own-style": N_("The player who is asking for advice can’t be given a style. Give styles only to the others."),
    "given-is-the-upcard": N_("Nobody can have been dealt {card}, because it is the upcard."),
    "given-is-buried": N_("Nobody can have {card}, because you put it under the upcard."),
    "given-is-elsewhere": N_("Nobody else can have been dealt {card}, because {who} has already played it."),
    "given-is-elsewhere/you": N_("{card} was dealt to you, so nobody else can have it."),
    "given-is-in-a-hand": N_("Nobody else can have been dealt {card}, because you gave it to {who} on the board."),
    "given-is-in-a-hand/you": N_("{card} was dealt to you, so nobody else can have it."),
    "given-is-not-yours": N_("You were not dealt {card}."),
    "given-twice": N_("Two players can’t both have been dealt {card}."),
    "given-in-a-void": N_("{who} did not follow suit in {suit} earlier, and so can’t have {card}."),
    "given-too-many": N_("{who} would have been dealt {count} cards, counting any that were played. A hand has five."),
}
