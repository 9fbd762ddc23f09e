"""A whole game, and its coach."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "lobby": N_("Sofia is your partner, against Bruna and Carlo."),
    "start-game": N_("Start the game"),
    "new-game": N_("New game"),
    "replay-game": N_("Replay these deals"),
    "replay-seed": N_("Replay your {ours}–{theirs} game"),
    "cannot-resume": N_("The game that you were playing could not be read back, so it cannot be resumed."),
    "played-elsewhere": N_("This game has moved on in another tab. Continue from where it stands."),
    "level-beginner": N_("Beginners"),
    "level-casual": N_("Casual players"),
    "level-club": N_("Club players"),
    "level-advisor": N_("The advisor"),
    "all-hands": N_("The deal is over. Here is what everyone held."),
    "you-win": N_("You win, {ours} to {theirs}."),
    "you-lose": N_("You lose, {ours} to {theirs}."),
    "euchres": N_("Euchres by your side: {count} in this game, and {in_all} in all your games."),
    "game-seed": N_("Every deal was fixed before the first card, by the seed {seed}."),
    "coach-speaks": N_("A word from the coach. The move stands."),
    "better-was": N_("The advisor prefers {move}."),
    "no-decisions": N_("You had no choices to make in this deal."),
    "no-faults": N_("The advisor finds no fault with your choices."),
    "costliest-bid": N_("Your costliest choice was {move}: {best} was better by {loss} points."),
    "costliest-discard": N_("Your costliest choice was discarding {move}: {best} was better by {loss} points."),
    "costliest-play": N_("Your costliest choice was {move}, in trick {trick}: {best} was better by {loss} points."),
}
