"""Reviewing a game."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "you-means": N_("The advice speaks to {who}, as “you”."),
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
    "review-hidden-move": N_("{deal}. {who}: a discard that cannot be seen."),
    "review-deal-ends": N_("{deal} is over."),
    "review-record-stops": N_("{deal}: the record stops here."),
    "record-comment": N_("The record comments: “{text}”"),
    "graded-so-far": Nn_("{done} of {count} decision graded.", "{done} of {count} decisions graded."),
    "some-not-graded": N_("Where the record does not give the whole hand, a decision cannot be graded."),
    "costly": N_("Costliest {rank}. {deal}: {move} gave up {loss}."),
    "usual-rules-assumed": N_(
        "The points are scored by this record’s own rules, but the advisor values moves by the usual ones."
    ),
    "choose-a-game": N_("Choose a game to review."),
    "no-games-yet": N_("Finish a game, and it will be here to review."),
    "no-games-or-file": N_("Open a recorded game, or finish a game and it will be here to review."),
    "played-game": N_("{number}. {date}: {result:signed}"),
    "game-is-damaged": N_("This game’s moves are damaged, so it cannot be reviewed."),
    "record-is-empty": N_("This record has no deals."),
    "review-record-fails": N_("{deal}: the record cannot be followed any further."),
    "seats-are": N_("Seats 0 to 3 are {people}."),
    "game-of-match": N_("Game {number}"),
    "choose-from-match": N_("“{name}” is a match of {count} games. Choose one to review."),
}
