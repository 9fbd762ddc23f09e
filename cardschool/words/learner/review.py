"""Sentences for reviewing a finished game."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "you-means": N_("In the advice below, “you” means {who}."),
    "review-game": N_("Review the game"),
    "next-decision": N_("Next decision"),
    "move-back": N_("Back"),
    "move-forward": N_("Forward"),
    "try-it-again": N_("Try it again"),
    "close-review": N_("Close the review"),
    "back-to-review": N_("Back to the review"),
    "stop-grading": N_("Cancel"),
    "resume-grading": N_("Grade the rest"),
    "grading": N_("The advisor is thinking…"),
    "review-move": N_("{deal}. {who}: {move:label}."),
    "review-hidden-move": N_("{deal}. {who} discards a card face down."),
    "review-deal-ends": N_("{deal} is over."),
    "review-record-stops": N_("{deal}. The recording stops here."),
    "record-comment": N_("The recording has this comment: “{text}”"),
    "graded-so-far": Nn_("We have graded {done} of {count} decision.", "We have graded {done} of {count} decisions."),
    "some-not-graded": N_(
        "Some decisions cannot be graded, because the recording does not show all of that player’s cards."
    ),
    "costly": N_("Costly mistake {rank}. {deal}: {move}."),
    "target-is-far": N_("This game is too long for the advisor, which can only plan for up to {limit} more points."),
    "choose-a-game": N_("Choose a game to review."),
    "no-games-yet": N_("When you finish a game, you can review it here."),
    "no-games-or-file": N_(
        "When you finish a game, you can review it here. You can also open a recorded game from a file."
    ),
    "played-game": N_("{number}. {date}: {result:signed}"),
    "game-is-damaged": N_("This game’s moves are damaged, so it cannot be reviewed."),
    "record-is-empty": N_("This recording has no hands in it."),
    "review-record-fails": N_("{deal}. We cannot follow the recording past this point."),
    "seats-are": N_("Seats 0 to 3 are {people}."),
    "game-of-match": N_("Game {number}"),
    "choose-from-match": N_("“{name}” is a match of {count} games. Choose one to review."),
    "paste-on-the-board": N_("On the analysis board, choose “Paste a position”, and paste this text."),
    "bookmark-here": N_("{deal}, move {number}"),
    "bookmark-of": N_("{date} · {text}"),
    "bookmarks-are-full": N_("You can have at most {limit} bookmarks in this game. Remove some to make room."),
    "recorded-games-are-full": N_("You can have at most {limit} recorded games. Delete some to make room."),
    "older-games": N_("Older games"),
    "newer-games": N_("Newer games"),
    "real-game": N_("{number}. {date}: real cards"),
}
