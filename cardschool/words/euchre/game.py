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
}
