"""What any table says: its buttons, its grades and its coach."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "costs": N_("On average, this move loses {loss} points a hand compared with the best move."),
    "close-call": N_("It is close. On average, this move loses only {loss} points a hand compared with the best move."),
    "costs-by-score": N_(
        "With this move, your chance of winning the game is {own:percent.1}. With the best move, it is "
        "{best:percent.1}."
    ),
    "close-call-by-score": N_(
        "It is close. Your chance of winning the game is {own:percent.1} with this move, and {best:percent.1} "
        "with the best move."
    ),
    "best-is": N_("The best move is {move}."),
    "both": N_("{first} {second}"),
    "answer-is": N_("The answer: {answer}."),
    "order-is": N_("The right order: {answer:row}."),
    "start-game": N_("Start the game"),
    "new-game": N_("New game"),
    "replay-game": N_("Replay these hands"),
    "cannot-resume": N_("Your saved game could not be read, so you cannot continue it. You can start a new one."),
    "played-elsewhere": N_(
        "You have played more of this game in another tab. This page has caught up, so you can continue here."
    ),
    "last-hand-follows": N_("This is how the last hand ended."),
    "game-seed": N_(
        "All the hands were shuffled before the game began. The game code is {seed}, and the same code deals the "
        "same cards."
    ),
    "coach-speaks": N_("The coach has a tip about your last move. The move still counts."),
    "coach-suggests": N_("The coach suggests {move}."),
    "coach-allows": N_("Tap it again if you still want to."),
    "there-is-better": N_("There is a better move here."),
    "about-your-move": N_("You chose {move}."),
    "better-was": N_("The advisor prefers {move}."),
    "no-decisions": N_("You had no choices to make this time."),
    "no-faults": N_("The advisor found no mistakes in your play."),
    "mark-picked": N_("Picked: {what}."),
    "mark-suggested": N_("Suggested: {what}."),
    "mark-right": N_("Marked right: {what}."),
    "mark-wrong": N_("Marked wrong: {what}."),
    "mark-wins": N_("Wins the trick: {what}."),
    "mark-wins-for-them": N_("Wins the trick for the other team: {what}."),
    "mark-place": N_("In place {number}: {what}."),
    "check": N_("Check"),
    "hint": N_("Hint"),
    "show-answer": N_("Show the answer"),
    "another": N_("Another one"),
    "go-on": N_("Continue"),
    "try-again": N_("Try again."),
    "pick-first": N_("Select your answers first, then tap Check."),
    "waiting": N_("{who} is thinking…"),
    "broken": N_("Something went wrong at this table. Reload the page to start it again."),
    "shuffling": N_("Shuffling…"),
    "costs-of-bet": N_("On average, this move loses {loss:percent} of the bet compared with the best move."),
    "close-call-of-bet": N_(
        "It is close. On average, this move loses only {loss:percent} of the bet compared with the best move."
    ),
    "next-deal": N_("Next hand"),
    "replay-seed": N_("Replay your {ours}–{theirs} game"),
    "deal-is-over": N_("The hand is over."),
    "next-is-last": N_("The next hand is the last one."),
    "show-me": N_("Show me"),
    "example-on": N_("Next step"),
    "example-back": N_("Step back"),
    "example-other": N_("See the other move"),
    "example-close": N_("Close the example"),
    "example-intro": N_("Here is an example. We made up the hidden cards so that they fit what you have seen."),
    "example-line": N_("This is what happens in the example if you choose “{move}”."),
    "example-share": N_(
        "From what you have seen, the better move pays off like this about {chance:percent} of the time."
    ),
    "no-example": N_("The better move gains a little in many different ways, so no single example shows it well."),
    "deal-is-not-over": N_("The hand is not over yet."),
}
