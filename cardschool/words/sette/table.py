"""What a live table says, and its buttons."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Buttons
    "next-round": N_("Next round"),
    "take-back": N_("Clear the pile"),
    "replay-table": N_("Replay your game ({counters:signed})"),
    "draw-times": Nn_("Draw {count} card", "Draw {count} cards"),
    "start-again": N_("Start again"),
    "dealer-at": N_("Stands at {total}"),
    "dealer-reading": N_("Reads the table"),
    # Play
    "did-bet": N_("{who} bets {number}."),
    "did-sit-out": N_("{who} sits out."),
    "did-swap": N_("{who} swaps a 4."),
    "did-hit": N_("{who} takes a card."),
    "did-hit-covered": N_("{who} takes a covered card."),
    "did-stand": N_("{who} stands."),
    "did-bust": N_("{who} is bust."),
    "did-amble": N_("{who} declares amblé!"),
    "did-ace-figure": N_("{who} plays the ace as a figure."),
    "did-split": N_("{who} splits."),
    "did-pile": N_("{who} plays pile {number}."),
    "dealer-turns-up": N_("{who} turns up their card."),
    "round-won": Nn_("You win {count} counter.", "You win {count} counters."),
    "round-lost": Nn_("You lose {count} counter.", "You lose {count} counters."),
    "round-even": N_("You neither win nor lose."),
    "their-round-won": Nn_("{who} wins {count} counter.", "{who} wins {count} counters."),
    "their-round-lost": Nn_("{who} loses {count} counter.", "{who} loses {count} counters."),
    "their-round-even": N_("{who} neither wins nor loses."),
    "pile-number": N_("Pile {number}: {text}"),
    "dealer-settles": N_("As the dealer you pay each pile that beats you, and collect from the rest."),
    "wins-the-draw": N_("{who} draws the highest card, and deals."),
    "wins-the-draw/you": N_("You draw the highest card, and deal."),
    "draw-goes-again": N_("A tie for the highest card: they draw again."),
    "bank-passes": N_("The bank passes to {who}."),
    "deck-is-shuffled": N_("The deck will be shuffled."),
    # A whole game
    "sette-lobby": N_("Choose your table. Whoever draws the highest card deals first."),
    "table-closes": N_("The table closes. You finish on {counters:signed}, in place {place} of {count}."),
    "ambles-made": N_("Your amblés: {count} in this game, and {in_all} in all your games."),
    "sette-record": Nn_(
        "You have finished ahead in {won} of {count} game. Your amblés: {feats}.",
        "You have finished ahead in {won} of {count} games. Your amblés: {feats}.",
    ),
    "costliest-move": N_("Your costliest choice was {move}, on {total}: {best} was better by {loss} counters."),
    # Tables to try
    "try-totals": N_("Tap cards to build a pile. How near to 7½ can you get?"),
    "try-settling": N_("Choose a pile and a dealer’s hand, and see what a bet of 1 wins."),
    "my-six": N_("My 6"),
    "my-amble": N_("My amblé"),
    "my-double-seven": N_("My double 7"),
    "my-hidden-bust": N_("My bluff"),
    "dealers-five": N_("Dealer’s 5"),
    "dealers-six": N_("Dealer’s 6"),
    "dealers-bust": N_("Dealer’s bust"),
    "dealers-long": N_("Dealer’s long 7½"),
    "dealers-amble": N_("Dealer’s amblé"),
    "try-simulating": N_(
        "You have {total}. Draw a card again and again, putting it back each time. How often does it bust you?"
    ),
    "simulated": Nn_(
        "{busts} in {count} draw was bust: {share:percent}.", "{busts} in {count} draws were bust: {share:percent}."
    ),
    "exact-is": N_("The exact chance is {numerator} in {denominator}, or {chance:percent}."),
    "try-chart": N_("Choose a dealer, and see the best move on every total."),
    "chart-read": N_(
        "The bars show what a card gains or loses against standing, in bets. Here the highest total worth drawing "
        "on is {total}."
    ),
    "try-house-rules": N_("Tap a rule to switch it, and see what it is worth to a player."),
    "game-is-worth": N_(
        "With best play and a fixed bet, a player averages {counters:signed} counters for every 100 that they bet."
    ),
    "switch-is-worth": N_("That switch is worth {counters:signed}."),
    "dealer-has-the-edge": N_("The dealer has the edge."),
    "player-has-the-edge": N_("The player has the edge."),
    "switch-bluff": N_("Bluffs"),
    "switch-swap": N_("Swap a 4"),
    "switch-sit_out": N_("Sit out a 5"),
    "switch-split": N_("Splits"),
    "switch-double_seven": N_("Double seven"),
    "switch-traditional_matta": N_("Old matta"),
    "switch-dealer_collects_more": N_("Dealer’s amblé doubles"),
    "switch-ace_as_figure": N_("Ace as figure"),
    "switch-amble_outranks": N_("Amblé wins ties"),
    "try-edge": N_("Choose a dealer, and see what the best possible player wins in the long run."),
    "choosing-bets": N_(
        "Free to bet {least} on a poor card and {most} on a good one, they average {counters:signed} counters a round."
    ),
    "my-seven": N_("My 7"),
    "my-long": N_("My long 7½"),
    "dealers-double-seven": N_("Dealer’s double 7"),
}
