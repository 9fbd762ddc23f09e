"""Sentences for a whole game of Euchre: its lobby, result, coach and statistics."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "lobby": N_("You and your partner Sofia play against Bruna and Carlo."),
    "all-hands": N_("The hand is over. Here are everyone’s cards."),
    "you-win": N_("You win, {ours} to {theirs}."),
    "you-lose": N_("You lose, {ours} to {theirs}."),
    "euchre-record": Nn_(
        "You have won {won} of {count} game. Times that you euchred the other team: {feats}.",
        "You have won {won} of {count} games. Times that you euchred the other team: {feats}.",
    ),
    "euchres": N_("Times that you euchred the other team: {count} in this game, and {in_all} in all your games."),
    "costliest-bid": N_("Your costliest choice was {move}. The advisor prefers {best}."),
    "costliest-discard": N_("Your costliest choice was discarding the {move}. The advisor would discard the {best}."),
    "costliest-play": N_(
        "Your costliest choice was playing the {move} in trick {trick}. The advisor would play the {best}."
    ),
    "another-exception": N_("This hand is another exception to the rule of thumb."),
    "focus-first-seat": N_("Left of the dealer"),
    "focus-second-seat": N_("Dealer’s partner"),
    "focus-third-seat": N_("Right of the dealer"),
    "focus-dealers-seat": N_("As dealer"),
    "focus-defence": N_("Defense"),
    "focus-opening-lead": N_("Opening leads"),
    "focus-against-a-loner": N_("Against a loner"),
    "replay-my-cards": N_("Compare with the advisor"),
    "advisor-replays": N_("The advisor is playing your cards. It is on hand {number} of {count} in this game."),
    "no-statistics-yet": N_("Your statistics will appear here after you finish a game."),
    "statistics-of": Nn_(
        "These numbers come from {count} game. Hands played: {deals}.",
        "These numbers come from all {count} of your games. Hands played: {deals}.",
    ),
    "statistics-replayed": Nn_(
        "The advisor has played {count} game again, in your seat and with your cards.",
        "The advisor has played {count} games again, in your seat and with your cards.",
    ),
    "statistics-leave-out": Nn_(
        "{count} hand is left out, because you were shown what to call.",
        "{count} hands are left out, because you were shown what to call.",
    ),
    "statistics-are-rough": N_(
        "If you have only made a few dozen calls, a difference like 60% against 70% may just be luck."
    ),
}
