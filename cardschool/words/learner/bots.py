"""What `match` and `simulate` say about their results, and about a bot that goes wrong."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "match-title": N_("Duplicate match: {name} against {other}"),
    "match-figures": N_(
        "The points are what the player gains on an average hand, and the error is their standard error."
    ),
    "match-unclear": N_("A difference that small could just be luck."),
    "match-won-by": N_("The winner is {name}, by more than luck is likely to explain."),
    "simulation-of": Nn_("{count} hand was played by: {names}.", "{count} hands were played by: {names}."),
    "simulation-has-rows": N_(
        "These are the first rows. Call .rows() or .to_pandas() to get them all, or add [0] to see the first hand."
    ),
    "no-such-bot": N_("{text} is not a player. Give a function from a view to a move, or one of these names: {names}."),
    "not-four-players": N_(
        "Euchre needs four players, and your list has {text}. You can also give one for every seat."
    ),
    "can-only-deal": N_("{name} can only be the dealer. Put it last in the list of players that you give to simulate."),
    "no-such-deal-count": N_("The number of hands cannot be {text}. Use a whole number from 1 to {most}."),
    "not-this-games-rules": N_("The rules cannot be {text}. Use this game’s Rules(), or leave them out."),
    "not-a-seed": N_("The seed cannot be {text}. Use a whole number or some text."),
    "bot-raised": N_("The player {name} raised this error while choosing a move."),
    "bot-returned-none": N_("The player {name} returned None. Check that it returns a move in every position."),
    "bot-moved-illegally": N_("The player {name} returned {text}, which is not a legal move here."),
    "bot-was-bidding": N_("It was in seat {seat}, holding {hand}. Seat {dealer} dealt, and the upcard was {upcard}."),
    "bot-was-first": N_(
        "It was in seat {seat}, holding {hand}. Seat {maker} called {trump}, and no card was on the table."
    ),
    "bot-was-following": N_(
        "It was in seat {seat}, holding {hand}. Seat {maker} called {trump}, and the trick so far was {trick}."
    ),
    "bot-was-playing": N_("It was the player in seat {seat}, holding {cards}."),
    "bot-was-dealing": N_("It was the dealer in seat {seat}, holding {cards}."),
    "bot-legal-moves": N_("The legal moves were: {text}"),
    "bot-see-position": N_("To get the same view, use: {text}"),
}
