"""What any table says: its buttons, its grades and its coach."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "costs": N_("On average this gives up {loss} points a deal."),
    "close-call": N_("It is a close call: this gives up only {loss} points a deal."),
    "costs-by-score": N_(
        "It cuts your chance of the game from {best:percent} to {own:percent}: as bad as {loss} points."
    ),
    "close-call-by-score": N_("It is a close call: your chance of the game is {own:percent}, against {best:percent}."),
    "best-is": N_("The best move is {move}."),
    "both": N_("{first} {second}"),
    "answer-is": N_("The answer: {answer}."),
    "order-is": N_("The order: {answer:row}."),
    "start-game": N_("Start the game"),
    "new-game": N_("New game"),
    "replay-game": N_("Replay these deals"),
    "cannot-resume": N_("The game that you were playing could not be read back, so it cannot be resumed."),
    "played-elsewhere": N_("This game has moved on in another tab. Continue from where it stands."),
    "game-seed": N_("Every deal was fixed before the first card, by the seed {seed}."),
    "coach-speaks": N_("A word from the coach. The move stands."),
    "about-your-move": N_("Your move was {move}."),
    "better-was": N_("The advisor prefers {move}."),
    "no-decisions": N_("You had no choices to make this time."),
    "no-faults": N_("The advisor finds no fault with your choices."),
    "mark-picked": N_("Picked: {what}."),
    "mark-suggested": N_("Suggested: {what}."),
    "mark-right": N_("Marked right: {what}."),
    "mark-wrong": N_("Marked wrong: {what}."),
    "mark-place": N_("In place {number}: {what}."),
    "check": N_("Check"),
    "hint": N_("Hint"),
    "show-answer": N_("Show the answer"),
    "another": N_("Another one"),
    "go-on": N_("Continue"),
    "try-again": N_("Try again."),
    "pick-first": N_("Tap your choices first."),
    "waiting": N_("{who} is thinking…"),
    "broken": N_("Something went wrong at this table. Reload the page to start it again."),
    "shuffling": N_("Shuffling…"),
    "costs-of-bet": N_("On average this gives up {loss:percent} of the stake."),
    "close-call-of-bet": N_("It is a close call: this gives up only {loss:percent} of the stake."),
}
