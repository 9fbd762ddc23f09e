"""What the rules say about a pile, a move or a result."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Counting
    "card-is-its-number": N_("{card} counts {total}."),
    "figure-is-a-half": N_("{card} is a figure, and every figure counts ½."),
    "matta-is-wild": N_("The Re of coins is the matta: it counts whatever helps most, from ½ to 7."),
    "not-the-matta": N_("{card} is an ordinary card. The matta is the Re of coins."),
    "matta-counts": N_("Here the matta counts {total}."),
    "matta-is-no-figure": N_("The matta looks like a figure, but counts whatever helps the pile most."),
    "matta-is-not-always-seven": N_("The matta is 7 only when that helps. It changes after every card."),
    "matta-too-high": N_("The matta is never more than 7."),
    "matta-would-bust": N_("As {matta}, the matta would make {total}, which is bust."),
    "matta-can-do-better": N_("As {matta}, the matta makes only {total}. It can do better."),
    "ace-counts-a-half": N_("Played as a figure, the ace counts ½."),
    "sum-is": N_("{parts:sum} = {total}."),
    "add-again": N_("Add {cards} again, one at a time."),
    "is-ordinary": N_("This is an ordinary pile."),
    "is-amble": N_("Exactly two cards that make 7½ are an amblé."),
    "is-double-seven": N_("Two sevens, as a pile’s only cards, are a double seven. They count 7½."),
    "is-bust": N_("That is over 7½, and so bust."),
    "amble-needs-two-cards": Nn_(
        "An amblé is 7½ in exactly two cards. This is {total} in {count} card.",
        "An amblé is 7½ in exactly two cards. This is {total} in {count} cards.",
    ),
    "double-seven-needs-sevens": N_(
        "A double seven is two real sevens and nothing else. The matta does not count as one."
    ),
    "card-is-safe": N_("{card} makes {total}."),
    "card-busts": N_("{card} would make {total}, which is bust."),
    # A round
    "highest-in-the-draw": N_("{card} is the highest: in the draw it counts {rank}."),
    "lower-in-the-draw": N_("In the draw {card} counts {rank}, and {best} counts {top}."),
    "draw-is-tied": N_("{cards} tie for the highest, and suits do not count. Those who tie draw again."),
    "draw-is-not-tied": N_("Only a tie for the highest card is drawn again, and {card} is alone at the top."),
    "anticlockwise": N_("Everything goes anticlockwise, starting at the dealer’s right hand."),
    "play-starts-beside-the-dealer": N_("The first player sits next to the dealer."),
    "dealer-plays-last": N_("The dealer plays last of all."),
    "that-is-the-left": N_("That is the dealer’s left. This game goes the other way round."),
    "matta-was-dealt": N_("The matta was dealt in this round, so all forty cards are shuffled."),
    "matta-was-not-dealt": N_(
        "The matta has not come out, so the next round is dealt from the {count} cards that are left."
    ),
    "stays-covered": N_("A card drawn face up changes nothing else, so {card} stays covered."),
    "is-face-up": N_("{card} is face up already."),
    "covered-draw-shows": N_("A pile has one covered card at most, so a covered draw turns {card} face up."),
    # What may be done
    "may-bet": N_("You may bet on any first card."),
    "may-sit-out": N_("With a 5 you may sit the round out, at no cost."),
    "may-swap": N_("With a 4 you may swap it for a new covered card."),
    "may-hit": N_("Under 7½, you may take a card face up."),
    "may-hit-covered": N_("You may take a covered card."),
    "may-stand": N_("You may stand."),
    "may-bluff": N_("Your face-up cards alone are under 7½, so you may stand as a bluff."),
    "may-bust": N_("Your pile is over 7½, so you may declare it."),
    "may-amble": N_("Two cards that make 7½ are an amblé, and must be declared."),
    "may-ace-figure": N_("As your first move on a lone ace, you may play it as a figure."),
    "may-split": N_("Two figures, neither of them the matta, may be split."),
    "round-is-over": N_("The round is over."),
    "round-is-not-over": N_("The round is not over yet."),
    "not-at-this-table": N_("The rules at this table do not allow {move}."),
    "bet-out-of-range": N_("Bets at this table run from {least} to {most}."),
    "bet-comes-first": N_("No card is drawn until the bets are made."),
    "bet-is-made": N_("The bet is made, so it is too late for {move}."),
    "needs-a-five": N_("Only a first card of 5 may sit out, and you hold {cards}."),
    "needs-a-four": N_("Only a first card of 4 may be swapped, and you hold {cards}."),
    "one-swap-only": N_("At this table the card that replaces a 4 must be played."),
    "amble-must-be-declared": N_("{cards} are an amblé, which must be declared. No other move is allowed."),
    "not-an-amble": N_("An amblé is 7½ in exactly two cards, and you hold {cards}, for {total}."),
    "not-bust": N_("The pile counts {total}, which is not over 7½."),
    "new-pile-draws-covered": N_("A new pile’s first move is a covered card."),
    "ace-figure-must-stand": N_("An ace played as a figure takes one card, and then must stand."),
    "top-must-stand": N_("A pile of three or more cards that makes 7½ may only stand."),
    "needs-one-ace": N_("An ace is played as a figure only while it is the pile’s one card, and you hold {cards}."),
    "bust-draws-no-more": N_("At {total} the pile is bust, and draws no more."),
    "bust-must-be-declared": N_("At this table a bust must be declared."),
    "bust-is-plain": N_("Your face-up cards alone make {face_up}, so everyone can see the bust. You must declare it."),
    "needs-two-figures": N_("Only exactly two figures, neither of them the matta, may be split, and you hold {cards}."),
    "too-many-piles": N_("A player may have {most} piles at most."),
    "choose-a-pile": N_("Choose which pile to play first."),
    "no-such-pile": N_("There is no unfinished pile {number}."),
    "finish-this-pile": N_("A pile is played to its end, or split, before another is chosen."),
    "not-for-the-dealer": N_("The dealer may only swap a 4, draw face up or stand."),
    "no-cards-left": N_("All forty cards are on the table, so there is none to draw."),
    # Settling
    "sat-out": N_("You sat out, and neither win nor lose."),
    "declared-bust-loses": Nn_(
        "A declared bust loses its bet, {count} counter, whatever the dealer does.",
        "A declared bust loses its bet, {count} counters, whatever the dealer does.",
    ),
    "bluff-works": N_("The dealer is bust at {dealer}, so the bluff has worked."),
    "bluff-fails": N_("The dealer is not bust, so the hidden bust is found out."),
    "dealer-is-bust": N_("The dealer is bust at {dealer}."),
    "pile-is-higher": N_("{own} beats the dealer’s {dealer}."),
    "amble-outranks": N_("At this table an amblé beats a longer 7½."),
    "dealer-wins-ties": N_("Both have {own}, and ties go to the dealer, however many cards it took."),
    "dealer-is-higher": N_("The dealer’s {dealer} beats {own}."),
    "ordinary-wins": Nn_(
        "An ordinary pile wins one bet: {count} counter.", "An ordinary pile wins one bet: {count} counters."
    ),
    "amble-wins": Nn_("An amblé wins two bets: {count} counter.", "An amblé wins two bets: {count} counters."),
    "double-seven-wins": Nn_(
        "A double seven wins four bets: {count} counter.", "A double seven wins four bets: {count} counters."
    ),
    "bust-wins": Nn_("A hidden bust wins two bets: {count} counter.", "A hidden bust wins two bets: {count} counters."),
    "ordinary-loses": Nn_("The pile loses one bet: {count} counter.", "The pile loses one bet: {count} counters."),
    "bust-loses": Nn_(
        "A hidden bust loses two bets: {count} counter.", "A hidden bust loses two bets: {count} counters."
    ),
    "amble-loses": Nn_(
        "An amblé or a double seven that loses pays just one bet: {count} counter.",
        "An amblé or a double seven that loses pays just one bet: {count} counters.",
    ),
    "dealers-amble-collects": Nn_(
        "A dealer’s amblé collects two bets: {count} counter.", "A dealer’s amblé collects two bets: {count} counters."
    ),
    "dealers-double-seven-collects": Nn_(
        "A dealer’s double seven collects four bets: {count} counter.",
        "A dealer’s double seven collects four bets: {count} counters.",
    ),
    # The bank
    "amble-takes-the-bank": N_("{who} alone made an amblé, and so takes the bank, whether it won or lost."),
    "amble-takes-the-bank/you": N_("You alone made an amblé, and so take the bank, whether it won or lost."),
    "several-ambles": N_("More than one player made an amblé, so they draw for the bank."),
    "dealer-made-amble-too": N_("The dealer made an amblé too, and so keeps the bank."),
    "no-amble-no-move": N_("No player made an amblé, so the bank stays where it is."),
    "made-no-amble": N_("{who} made no amblé, and only an amblé takes the bank."),
}
