"""A whole game, and its coach."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "lobby": N_("Sofia is your partner, against Bruna and Carlo."),
    "all-hands": N_("The deal is over. Here is what everyone held."),
    "you-win": N_("You win, {ours} to {theirs}."),
    "you-lose": N_("You lose, {ours} to {theirs}."),
    "euchre-record": Nn_(
        "You have won {won} of {count} game. Euchres by your side: {feats}.",
        "You have won {won} of {count} games. Euchres by your side: {feats}.",
    ),
    "euchres": N_("Euchres by your side: {count} in this game, and {in_all} in all your games."),
    "costliest-bid": N_("Your costliest choice was {move}: {best} was better by {loss} points."),
    "costliest-discard": N_("Your costliest choice was discarding {move}: {best} was better by {loss} points."),
    "costliest-play": N_("Your costliest choice was {move}, in trick {trick}: {best} was better by {loss} points."),
    "focus-first-seat": N_("First seat"),
    "focus-second-seat": N_("Second seat"),
    "focus-third-seat": N_("Third seat"),
    "focus-dealers-seat": N_("As dealer"),
    "focus-defence": N_("Defence"),
    "focus-opening-lead": N_("Opening leads"),
    "focus-against-a-loner": N_("Against a loner"),
    "replay-my-cards": N_("Let the advisor play my cards"),
    "advisor-replays": N_("The advisor is playing your cards: deal {number} of {count} in this game."),
    "no-statistics-yet": N_("Finish a game, and your figures will be here."),
    "statistics-of": Nn_("From {count} game. Deals: {deals}.", "From all your {count} games. Deals: {deals}."),
    "statistics-replayed": Nn_(
        "The advisor has played {count} game again, in your seat and with your cards.",
        "The advisor has played {count} games again, in your seat and with your cards.",
    ),
    "statistics-leave-out": Nn_(
        "{count} deal is left out, because you were shown what to call.",
        "{count} deals are left out, because you were shown what to call.",
    ),
    "statistics-are-rough": N_("With only a few dozen calls, a gap of ten in a hundred may well be luck."),
}
