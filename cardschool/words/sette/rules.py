"""What the rules say about a pile, a move or a result."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Counting
    "card-is-its-number": N_("{card} is worth {total}."),
    "figure-is-a-half": N_("{card} is a face card, so it is worth ½."),
    "matta-is-wild": N_(
        "The King of coins is the wild card, called the “matta”. It is worth whatever helps you most, from ½ to 7."
    ),
    "traditional-matta-is-wild": N_(
        "The King of coins is the wild card, called the “matta”. At this table it can be ½ or a whole number up to 7."
    ),
    "not-the-matta": N_("That is {card}. The matta is the King of coins."),
    "matta-counts": N_("Here the matta is worth {total}."),
    "matta-is-no-figure": N_(
        "The King of coins looks like any other face card, but it is the matta. It can be worth more than ½."
    ),
    "matta-is-not-always-seven": N_("The matta is not always worth 7. Its value changes to fit your other cards."),
    "matta-too-high": N_("The matta can never be worth more than 7."),
    "matta-would-bust": N_("If the matta were worth {matta}, you would have {total} and bust."),
    "matta-can-do-better": N_(
        "If the matta were worth {matta}, you would have only {total}. You can get closer to 7½."
    ),
    "ace-counts-a-half": N_("You played the ace as a face card, so it is worth ½."),
    "sum-is": N_("{parts:sum} = {total}."),
    "add-again": N_("Add up the cards again, one at a time. You have {cards}."),
    "is-ordinary": N_("These cards make an ordinary pile."),
    "is-amble": N_("You have 7½ with just two cards. That is called an “amblé”."),
    "is-double-seven": N_("Two sevens on their own count 7½. That is called a “double seven”."),
    "is-bust": N_("That is over 7½, so you bust."),
    "amble-needs-two-cards": Nn_(
        "An amblé needs 7½ in exactly two cards. You have {total} in {count} card.",
        "An amblé needs 7½ in exactly two cards. You have {total} in {count} cards.",
    ),
    "double-seven-needs-sevens": N_(
        "A double seven needs two real sevens and no other card. The matta can’t be one of them."
    ),
    "card-is-safe": N_("{card} is safe, and gives you {total}."),
    "card-busts": N_("{card} would give you {total}, so you would bust."),
    # A round
    "highest-in-the-draw": N_("{card} is the highest card. When you pick the dealer, it counts {rank}."),
    "lower-in-the-draw": N_("When you pick the dealer, {best} counts {top}. That beats {card}, which counts {rank}."),
    "draw-is-tied": N_("{cards} tie for the highest card, because suits don’t matter. Those players draw again."),
    "draw-is-not-tied": N_(
        "You draw again only if there is a tie for the highest card. Here {card} beats all the others."
    ),
    "anticlockwise": N_("The player on the dealer’s right goes first, and play continues counterclockwise."),
    "play-starts-beside-the-dealer": N_("The player who goes first sits next to the dealer."),
    "dealer-plays-last": N_("That is the dealer, who always plays last."),
    "that-is-the-left": N_("That player is on the dealer’s left. In this game, play starts on the dealer’s right."),
    "matta-was-dealt": N_("The matta came out in this hand, so the dealer shuffles all 40 cards."),
    "matta-was-not-dealt": N_(
        "The matta has not come out, so there is no shuffle. The next hand is dealt from the {count} cards that "
        "are left."
    ),
    "stays-covered": N_("Your new card comes face up, so {card} can stay face down."),
    "is-face-up": N_("{card} is already face up, so the dealer can see it."),
    "covered-draw-shows": N_(
        "You can keep only one card face down. Your new card comes face down, so you have to turn up {card}."
    ),
    # What may be done
    "may-bet": N_("You can bet with any first card."),
    "may-sit-out": N_("You have a 5, so you can sit out this hand for free."),
    "may-swap": N_("You have a 4, so you can swap it for a new card."),
    "may-hit": N_("You have not busted, so you can draw a card face up."),
    "may-hit-covered": N_("You can draw a card face down."),
    "may-stand": N_("You can stand and keep your total."),
    "may-bluff": N_("Your face-up cards add up to less than 7½, so you can stand and bluff."),
    "may-bust": N_("You are over 7½, so you can declare the bust."),
    "may-amble": N_("Your two cards make an amblé, and you have to show it."),
    "may-ace-figure": N_("Your only card is an ace, so you can play it as a face card."),
    "may-split": N_("You have two face cards and neither is the matta, so you can split them."),
    "round-is-over": N_("This hand is over, so there are no more moves to make."),
    "round-is-not-over": N_("This hand is not over yet. Finish it first."),
    "not-at-this-table": N_("This table’s rules do not allow {move}. Choose another move."),
    "bet-out-of-range": N_("At this table you can bet from {least} to {most}. Choose a bet in that range."),
    "bet-comes-first": N_("You have to bet before you can play your cards."),
    "bet-is-made": N_("You have already bet, so it is too late for {move}."),
    "needs-a-five": N_("You can sit out only if your first card is a 5. You have {cards}."),
    "needs-a-four": N_("You can swap only a 4, and only while it is your one card. You have {cards}."),
    "one-swap-only": N_("You have already swapped once. At this table you have to play the new card."),
    "amble-must-be-declared": N_("{cards} make an amblé. You have to declare it, so no other move is allowed."),
    "not-an-amble": N_("You have {total}, with {cards}. That is not an amblé, which needs 7½ in exactly two cards."),
    "not-bust": N_("You have {total}. That is not over 7½, so you have not busted."),
    "new-pile-draws-covered": N_("This pile is new, so you have to start it with a face-down card."),
    "ace-figure-must-stand": N_("After you play an ace as a face card, you get only one card. Now you have to stand."),
    "top-must-stand": N_("You already have 7½, so you have to stand."),
    "needs-one-ace": N_("You can play an ace as a face card only when it is your one card. You have {cards}."),
    "bust-draws-no-more": N_("You have busted with {total}, so you can’t take any more cards."),
    "bust-must-be-declared": N_("This table does not allow bluffing, so you have to declare your bust."),
    "bust-is-plain": N_(
        "Your face-up cards already add up to {face_up}, so everyone can see that you busted. You have to declare it."
    ),
    "needs-two-figures": N_(
        "To split, you need exactly two face cards, and neither can be the matta. You have {cards}."
    ),
    "too-many-piles": N_("You already have {most} piles, so you can’t split again."),
    "choose-a-pile": N_("First choose which pile you want to play."),
    "no-such-pile": N_("You have no pile {number} left to play. Choose a pile that you haven’t finished."),
    "finish-this-pile": N_("Finish playing this pile before you choose another one."),
    "not-for-the-dealer": N_("The dealer is not allowed to make that move. Draw a card face up, or stand."),
    "no-cards-left": N_("All 40 cards are on the table, so there are none left to draw."),
    # Settling
    "sat-out": N_("You sat out this hand, so there is nothing to pay."),
    "declared-bust-loses": Nn_(
        "You declared a bust, so you lose your bet of {count} counter. It doesn’t matter what the dealer has.",
        "You declared a bust, so you lose your bet of {count} counters. It doesn’t matter what the dealer has.",
    ),
    "bluff-works": N_("The dealer busted with {dealer}, so your bluff worked."),
    "bluff-fails": N_("The dealer did not bust, so your bluff failed."),
    "dealer-is-bust": N_("The dealer busted with {dealer}."),
    "pile-is-higher": N_("Your {own} beats the dealer’s {dealer}."),
    "amble-outranks": N_("At this table, your amblé beats a 7½ made with more cards."),
    "dealer-wins-ties": N_("You and the dealer both have {own}, and the dealer wins ties."),
    "dealer-wins-this-tie": N_("You and the dealer both have {own}, and the dealer wins this tie."),
    "dealer-ties-amble": N_("The dealer has 7½ too. The dealer wins ties, even against an amblé."),
    "dealer-is-higher": N_("The dealer’s {dealer} beats your {own}."),
    "ordinary-wins": Nn_(
        "You win as much as you bet, which is {count} counter.",
        "You win as much as you bet, which is {count} counters.",
    ),
    "amble-wins": Nn_(
        "An amblé wins twice your bet, so you get {count} counter.",
        "An amblé wins twice your bet, so you get {count} counters.",
    ),
    "double-seven-wins": Nn_(
        "A double seven wins four times your bet, so you get {count} counter.",
        "A double seven wins four times your bet, so you get {count} counters.",
    ),
    "bust-wins": Nn_(
        "A hidden bust wins twice your bet, so you get {count} counter.",
        "A hidden bust wins twice your bet, so you get {count} counters.",
    ),
    "ordinary-loses": Nn_("You lose your bet of {count} counter.", "You lose your bet of {count} counters."),
    "bust-loses": Nn_(
        "A hidden bust loses twice your bet, so you pay {count} counter.",
        "A hidden bust loses twice your bet, so you pay {count} counters.",
    ),
    "amble-loses": Nn_(
        "You lose only your bet of {count} counter. A losing amblé or double seven never costs extra.",
        "You lose only your bet of {count} counters. A losing amblé or double seven never costs extra.",
    ),
    "dealers-amble-collects": Nn_(
        "The dealer has an amblé, so you pay twice your bet, which is {count} counter.",
        "The dealer has an amblé, so you pay twice your bet, which is {count} counters.",
    ),
    "dealers-double-seven-collects": Nn_(
        "The dealer has a double seven, so you pay four times your bet, which is {count} counter.",
        "The dealer has a double seven, so you pay four times your bet, which is {count} counters.",
    ),
    # The bank
    "amble-takes-the-bank": N_(
        "Only {who} made an amblé, so {who} takes the bank. It doesn’t matter whether the amblé won."
    ),
    "amble-takes-the-bank/you": N_(
        "Only you made an amblé, so you take the bank. It doesn’t matter whether the amblé won."
    ),
    "several-ambles": N_("More than one player made an amblé, so they draw cards for the bank."),
    "dealer-made-amble-too": N_("The dealer made an amblé too, so the dealer keeps the bank."),
    "no-amble-no-move": N_("No player made an amblé, so the dealer keeps the bank."),
    "made-no-amble/you": N_("You did not make an amblé or a double seven, so you can’t take the bank."),
    "made-no-amble": N_("{who} did not make an amblé or a double seven, and so can’t take the bank."),
}
