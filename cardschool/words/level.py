"""A learner's level and habits."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "level-of-random": N_("Novice"),
    "level-of-book": N_("Apprentice"),
    "level-of-method": N_("Adept"),
    "level-of-advisor": N_("Master"),
    "level-between": N_("{low} or {high}"),
    "level-unrated": N_("Not yet rated"),
    "level-how": N_(
        "Your level comes from the moves that you make in games: what each gives up against the advisor’s, on "
        "average. Luck plays no part."
    ),
    "level-wants": Nn_(
        "A level needs at least {count} more decision in a game.",
        "A level needs at least {count} more decisions in games.",
    ),
    "level-vague": N_("So far it could be anything from {low} to {high}. More games will tell."),
    "level-two": N_("Your decisions so far fit both. More games may tell them apart."),
    "level-like": N_("Of four measured players, you are nearest to this one: {text}."),
    "level-loss": Nn_(
        "In {count} decision, you gave up {loss} points.",
        "Over your last {count} decisions, you gave up {loss} points each.",
    ),
    "level-loss-of-bet": Nn_(
        "In {count} decision, you gave up {loss} of the bet.",
        "Over your last {count} decisions, you gave up {loss} of the bet each.",
    ),
    "level-interval": N_("Your true figure is probably between {low} and {high}."),
    "level-no-decisions": N_("No decisions yet."),
    "level-aided": Nn_(
        "{count} move is left out, as the advisor may have shown you the answer.",
        "{count} moves are left out, as the advisor may have shown you the answers.",
    ),
    "level-unring": N_("To be rated here, turn off “Suggest calls” in a game’s settings, or play the deal of the day."),
    "level-graph": N_("Your level as your decisions mount up. The shaded band is the doubt."),
    "level-anchors": N_("What four players give up a decision"),
    "level-anchor": N_("{level}: {text}"),
    "plays-like-random": N_("random moves"),
    "plays-like-book": N_("simple rules"),
    "plays-like-method": N_("the printed method"),
    "plays-like-advisor": N_("the advisor"),
    "habits-none": N_("No mistakes to show yet. Those that you make in games are gathered here."),
    "habit-cost": Nn_("Once, for {loss} points.", "{count} times, for {loss} points in all."),
    "habit-cost-of-bet": Nn_("Once, for {loss} bets.", "{count} times, for {loss} bets in all."),
    "habits-from": Nn_("From your latest mistake in a game.", "From your last {count} mistakes in games."),
    "habit-position": N_("{text}, {number} of {count}. You chose: {move:label}."),
    "habit-call": N_("To practise it, run {text} in a cell."),
    "habit-next": N_("Next position"),
    "habit-agreed": N_("The advisor now finds no fault with this move."),
}
