"""Sentences for the rated puzzles."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "theme-calling": N_("Calling trump"),
    "theme-discard": N_("The discard"),
    "theme-leading": N_("Choosing a lead"),
    "theme-following": N_("Playing to a trick"),
    "theme-against-a-loner": N_("Stopping a loner"),
    "theme-endgame": N_("The last three tricks"),
    "skill-puzzle-calling": N_("Puzzles on calling trump"),
    "skill-puzzle-discard": N_("Puzzles on the discard"),
    "skill-puzzle-leading": N_("Puzzles on choosing a lead"),
    "skill-puzzle-following": N_("Puzzles on playing to a trick"),
    "skill-puzzle-against-a-loner": N_("Puzzles on stopping a loner"),
    "skill-puzzle-endgame": N_("Puzzles on the last three tricks"),
    "next-puzzle": N_("Next puzzle"),
    "puzzle-step": N_("Move {number} of {count}. {text}"),
    "puzzle-is-back": N_("You have seen this puzzle before, so it won’t change your rating."),
    "puzzle-was": N_("This puzzle’s theme is “{theme}”, and it is rated {rating}."),
    "puzzle-rating-moved": N_("Your rating changed by {change:signed}."),
    "puzzle-will-come-back": N_("You will get another try at it soon."),
    "puzzle-rating": N_("Your rating is {rating}."),
    "puzzle-rating-so-far": N_("Your rating is about {rating} so far."),
    "puzzle-homework-left": Nn_("Your homework has {count} puzzle left.", "Your homework has {count} puzzles left."),
}
