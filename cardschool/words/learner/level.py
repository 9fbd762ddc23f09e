"""Sentences about a learner's level and habits."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "level-of-random": N_("Novice"),
    "level-of-book": N_("Apprentice"),
    "level-of-method": N_("Skilled"),
    "level-of-advisor": N_("Master"),
    "level-between": N_("{low} or {high}"),
    "level-unrated": N_("No level yet"),
    "level-how": N_(
        "We compare each move that you make in a game with the advisor’s move. The less your moves lose on "
        "average, the higher your level. Luck does not affect it."
    ),
    "level-wants": Nn_(
        "Make at least {count} more move in a game to get a level.",
        "Make at least {count} more moves in games to get a level.",
    ),
    "level-vague": N_("So far, your level could be anywhere from {low} to {high}. Play more games to find out."),
    "level-two": N_("So far, you could be at either level. More games may show which one."),
    "level-like": N_("We compared you with four computer players. The one closest to you plays by {text}."),
    "level-loss": Nn_(
        "Your {count} move lost {loss} points compared with the best move.",
        "Your last {count} moves lost an average of {loss} points each, compared with the best moves.",
    ),
    "level-loss-of-bet": Nn_(
        "Your {count} move lost {loss} of a bet compared with the best move.",
        "Your last {count} moves lost an average of {loss} of a bet each, compared with the best moves.",
    ),
    "level-interval": N_("Over many games, your average would probably be between {low} and {high}."),
    "level-no-decisions": N_("You have not made any moves in a game yet."),
    "level-aided": Nn_(
        "{count} move does not count, because the advisor may have shown you the answer.",
        "{count} moves do not count, because the advisor may have shown you the answers.",
    ),
    "level-unring": N_(
        "To get a level for your calls, turn off “Suggest calls” in a game’s settings, or play the hand of the day."
    ),
    "level-graph": N_(
        "This shows your level as you make more moves. Your true level is probably inside the shaded band."
    ),
    "level-anchors": N_("How much four computer players lose on an average move"),
    "level-anchor": N_("{level}: {text}"),
    "plays-like-random": N_("random moves"),
    "plays-like-book": N_("simple rules"),
    "plays-like-method": N_("the course’s method"),
    "plays-like-advisor": N_("the advisor’s moves"),
    "habits-none": N_("There are no mistakes to show yet. When you make one in a game, it will appear here."),
    "habit-cost": Nn_(
        "You did this once, and it cost {loss} points.", "You did this {count} times, and it cost {loss} points in all."
    ),
    "habit-cost-of-bet": Nn_(
        "You did this once, and it cost {loss} bets.", "You did this {count} times, and it cost {loss} bets in all."
    ),
    "habits-from": Nn_(
        "This is based on your latest mistake in a game.", "This is based on your last {count} mistakes in games."
    ),
    "habit-position": N_("{text}, {number} of {count}. You chose: {move:label}."),
    "habit-call": N_("To practice it, run {text} in a cell."),
    "habit-next": N_("Next position"),
    "habit-agreed": N_("The advisor no longer counts this move as a mistake."),
}
