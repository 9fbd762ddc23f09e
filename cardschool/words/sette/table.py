"""What a live table says, and its buttons."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Buttons
    "next-round": N_("Next hand"),
    "take-back": N_("Start over"),
    "replay-table": N_("Replay your game ({counters:signed})"),
    "draw-times": Nn_("Draw {count} card", "Draw {count} cards"),
    "start-again": N_("Start again"),
    "dealer-at": N_("Stands at {total}"),
    "dealer-reading": N_("Reads the table"),
    # Play
    "did-bet": N_("{who} bets {number}."),
    "did-sit-out": N_("{who} sits out."),
    "did-swap": N_("{who} swaps a 4."),
    "did-hit": N_("{who} draws a card."),
    "did-hit-covered": N_("{who} draws a card face down."),
    "did-stand": N_("{who} stands."),
    "did-bust": N_("{who} busts."),
    "did-amble": N_("{who} declares amblé!"),
    "did-ace-figure": N_("{who} plays the ace as a face card."),
    "did-split": N_("{who} splits."),
    "did-pile": N_("{who} plays pile {number}."),
    "dealer-turns-up": N_("{who} turns up their card."),
    "round-won": Nn_("You win {count} counter.", "You win {count} counters."),
    "round-lost": Nn_("You lose {count} counter.", "You lose {count} counters."),
    "round-even": N_("You break even."),
    "their-round-won": Nn_("{who} wins {count} counter.", "{who} wins {count} counters."),
    "their-round-lost": Nn_("{who} loses {count} counter.", "{who} loses {count} counters."),
    "their-round-even": N_("{who} breaks even."),
    "anyones-amble-wins": N_("An amblé wins twice the bet."),
    "anyones-double-seven-wins": N_("A double seven wins four times the bet."),
    "anyones-bust-wins": N_("The dealer busted, so a hidden bust wins twice the bet."),
    "anyones-bust-loses": N_("The dealer did not bust, so a hidden bust loses twice the bet."),
    "anyones-dealers-amble-collects": N_("The dealer has an amblé, which collects twice the bet."),
    "anyones-dealers-double-seven-collects": N_("The dealer has a double seven, which collects four times the bet."),
    "pile-number": N_("Pile {number}: {text}"),
    "dealer-settles": N_("You are the dealer, so you pay the winners and collect from the losers."),
    "wins-the-draw": N_("{who} drew the highest card and will be the dealer."),
    "wins-the-draw/you": N_("You drew the highest card, so you are the dealer."),
    "draw-goes-again": N_("There is a tie for the highest card, so those players draw again."),
    "bank-passes": N_("{who} takes the bank."),
    "bank-passes/you": N_("You take the bank."),
    "deck-is-shuffled": N_("The deck will be shuffled before the next hand."),
    # A whole game
    "sette-lobby": N_("Set up your table. Whoever draws the highest card will be the first dealer."),
    "table-closes": N_("You finish on {counters:signed}, in place {place} of {count}."),
    "ambles-made": N_("Amblés that you have made: {count} in this game, and {in_all} in all your games."),
    "sette-record": Nn_(
        "You have finished ahead in {won} of {count} game. Your amblés: {feats}.",
        "You have finished ahead in {won} of {count} games. Your amblés: {feats}.",
    ),
    "costliest-move": N_(
        "Your most expensive mistake was {move} when you had {total}. On average, {best} would have earned you "
        "{loss} more counters."
    ),
    # Tables to try
    "try-totals": N_("Tap some cards to add them up. How close can you get to 7½?"),
    "try-settling": N_("Choose your cards and the dealer’s cards. You will see what you win or lose on a bet of 1."),
    "my-six": N_("My 6"),
    "my-amble": N_("My amblé"),
    "my-double-seven": N_("My double 7"),
    "my-hidden-bust": N_("My bluff"),
    "dealers-five": N_("Dealer’s 5"),
    "dealers-six": N_("Dealer’s 6"),
    "dealers-bust": N_("Dealer’s bust"),
    "dealers-long": N_("Dealer’s 3-card 7½"),
    "dealers-amble": N_("Dealer’s amblé"),
    "try-simulating": N_("You have {total}. Draw one card, put it back, and repeat. How often do you bust?"),
    "simulated": Nn_(
        "You busted on {busts} of {count} draw, which is {share:percent}.",
        "You busted on {busts} of {count} draws, which is {share:percent}.",
    ),
    "exact-is": N_("The exact chance is {numerator} in {denominator}, or {chance:percent}."),
    "try-chart": N_("Choose a dealer to see the best move for every total."),
    "chart-read": N_(
        "Against this dealer, {total} is the highest total where drawing is best. Each bar shows how much better "
        "or worse drawing is than standing, for a bet of 1. Drawing to a lone 7 loses less than you might expect, "
        "because it can make an amblé."
    ),
    "try-house-rules": N_("Tap a rule to turn it on or off. You will see how much that helps or hurts a player."),
    "game-is-worth": N_(
        "With these rules, a perfect player who never changes the bet has an average result of {counters:signed} "
        "for every 100 counters bet."
    ),
    "switch-is-worth": N_("Your change moved that number by about {counters:signed}."),
    "dealer-has-the-edge": N_("The dealer has the edge."),
    "player-has-the-edge": N_("The player has the edge."),
    "switch-bluff": N_("Bluffs"),
    "switch-swap": N_("Swap a 4"),
    "switch-sit_out": N_("Sit out on 5"),
    "switch-split": N_("Splits"),
    "switch-double_seven": N_("Double seven"),
    "switch-traditional_matta": N_("Traditional matta"),
    "switch-dealer_collects_more": N_("Dealer’s amblé wins double"),
    "switch-ace_as_figure": N_("Ace as face card"),
    "switch-amble_outranks": N_("Amblé wins ties"),
    "try-edge": N_("Choose a dealer to see how a perfect player does in the long run, with the Casa Ferri rules."),
    "choosing-bets": N_(
        "Betting {least} on poor cards and {most} on good ones does better. It averages {counters:signed} "
        "counters in a single hand."
    ),
    "my-seven": N_("My 7"),
    "my-long": N_("My 3-card 7½"),
    "dealers-double-seven": N_("Dealer’s double 7"),
}
