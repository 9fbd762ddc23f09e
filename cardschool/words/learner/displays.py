"""The words in the pictures and tables that deals, games and advice show in a notebook, and in a replay."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # These only format a value, so they are the same in every language.
    "shown-label": N_("{thing:label}"),
    "shown-signed": N_("{number:signed}"),
    "shown-percent": N_("{chance:percent.1}"),
    "shown-estimate": N_("{points:signed} ± {error}"),
    # Advice
    "shown-move": N_("Move"),
    "shown-grade": N_("Grade"),
    "shown-points-head": N_("Points"),
    "shown-counters-head": N_("Counters"),
    "shown-win-chance": N_("Chance to win"),
    "shown-why": N_("Why"),
    "shown-in-points": N_("{figures} points"),
    "shown-in-counters": N_("{figures} counters"),
    "shown-to-win": N_("{chance:percent.1} to win"),
    "shown-comparison": N_("{move}, compared with {other}"),
    "shown-example": N_("Here is one made-up hand that fits what you know, played out after each move."),
    "shown-your-seat": N_("You are in seat {seat}."),
    "shown-after": N_("After {move}"),
    # Either game
    "shown-seat": N_("Seat {seat}"),
    "shown-dealer": N_("Dealer"),
    "shown-turn": N_("It is seat {seat}’s turn."),
    "shown-hand-number": N_("Hand number"),
    # Euchre
    "shown-upcard": N_("Upcard"),
    "shown-discard": N_("Discard"),
    "shown-bidding": N_("Bidding"),
    "shown-hand": N_("In hand"),
    "shown-trick": N_("Trick"),
    "shown-led": N_("Led"),
    "shown-sits-out": N_("Sits out"),
    "shown-exchanged": N_("Exchanged"),
    "shown-tricks": Nn_("{count} trick", "{count} tricks"),
    "shown-tricks-taken": Nn_(
        "Seats {seat} and {partner} took {count} trick.", "Seats {seat} and {partner} took {count} tricks."
    ),
    "shown-points": Nn_(
        "Seats {seat} and {partner} score {count} point.", "Seats {seat} and {partner} score {count} points."
    ),
    "shown-maker": N_("Called by"),
    "shown-trump": N_("Trump"),
    "shown-alone": N_("{who}, alone"),
    "shown-makers-tricks": N_("Their tricks"),
    "shown-score-head": N_("Game score"),
    "shown-score": N_("Seats 0 and 2 have {ours}, and seats 1 and 3 have {theirs}."),
    "shown-target": N_("The game is to {target}."),
    "shown-winners": N_("Seats {seat} and {partner} won the game."),
    # Sette e Mezzo
    "shown-cards": N_("Cards"),
    "shown-total": N_("Total"),
    "shown-bet": N_("bet"),
    "shown-won": N_("Won"),
    "shown-pile": N_("Pile {number}"),
    "shown-hidden": N_("hidden"),
    "shown-stood": N_("Stood"),
    "shown-bust": N_("Bust"),
    "shown-bluff": N_("Bluff"),
    "shown-amble": N_("Amblé"),
    "shown-double-seven": N_("Double seven"),
    "shown-sat-out": N_("Sat out"),
    "shown-swapped": N_("{who} swapped {card}."),
    "shown-dealers-turn": N_("It is the dealer’s turn."),
    "shown-person": N_("Person {number}"),
    "shown-seating": N_("In hand {number}, person {dealer} is the dealer, and person {first} is in seat 0."),
    # Replays
    "cannot-replay": N_("A replay needs a {wanted}, a Game or the text of a {wanted}, but it was given a {given}."),
    "replay-dealt": N_("The cards have been dealt."),
    "replay-move": N_("This is move {number} of {moves}."),
    "replay-hand": N_("Hand {number} of {hands}. {text}"),
    "replay-passes": N_("{who} passes."),
    "replay-discards": N_("{who} discards {card}."),
    "replay-hides": N_("{who} discards a card."),
    "replay-plays": N_("{who} plays {card}."),
}
