"""The advisor's reasons, and a made-up round that shows one."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "cards-in": Nn_("{count} card in {of}", "{count} cards in {of}"),
    "move-is-worth": N_("Played out over every card that could come, {move} averages {points:signed} counters."),
    # Equal and forced moves
    "as-good": N_("Here {other} is about as good as {move}."),
    "all-but-as-good": N_("There is next to nothing between {move} and {other}."),
    "piles-are-alike": N_("Each new pile is one figure, so the order makes no difference."),
    "declaring-costs-one": N_("Declaring {total} loses one bet for certain."),
    "amble-odds": N_("It wins {count} bets unless the dealer matches it, and so wins {chance:percent} of the time."),
    # A card or a stand
    "stand-wins": N_("Standing on {total} runs no risk of a bust, and wins {chance:percent} of the time."),
    "stand-leaves-the-risk": N_(
        "Standing on {total} leaves the risk to the dealer, who busts {chance:percent} of the time."
    ),
    "stand-needs-a-bust": N_(
        "The dealer will draw to at least {goal}, so standing on {total} wins only if they bust: {chance:percent} "
        "of the time."
    ),
    "stand-is-too-low": N_("If you stand on {total}, the dealer matches or beats it {chance:percent} of the time."),
    "stand-wins-one-bet": N_("Standing on {total} can win only one bet."),
    "draw-busts": N_("At {total}, {move} busts you with {odds}: you need {safe}."),
    "draw-must-bust": N_("At {total}, {move} is sure to bust you: no card that is left fits."),
    "draw-reaches": N_("A draw takes you from {total} to at least {goal} with {odds}: {cards}."),
    "draw-tops": N_("A draw takes you from {total} to 7½ with {odds}: {cards}."),
    "safe-draw-reaches": N_("No card can bust you now, and you reach at least {goal} with {odds}: {cards}."),
    "amble-is-near": N_("You need just {cards} for an amblé, which pays double: {odds}."),
    "amble-is-sure": N_("Any card that is left gives you an amblé, which pays double."),
    "bust-leaves-a-bluff": N_("Even a bust is not the end: after {cards} a bluff is worth trying."),
    "dealer-will-draw": N_("Going by what shows, this dealer will draw on anything below {goal} if you stand now."),
    "dealer-will-stand": N_("Going by what shows, this dealer will stand even on {goal} if you stand now."),
    # Face up or covered
    "draw-misleads": N_(
        "{move} misleads the dealer: after {card}, {shown} of your {total} shows, and you win {chance:percent} of "
        "the time."
    ),
    "draw-tells": N_(
        "{move} helps the dealer to read you: after {card}, {shown} of your {total} shows, and your chance falls to "
        "{chance:percent}."
    ),
    "bust-is-hidden": N_(
        "{move} sets up a bluff: if {card} busts you, {shown} shows, and the dealer busts {chance:percent} of the time."
    ),
    "bust-is-read": N_(
        "{move} spoils a bluff: if {card} busts you, {shown} shows, and the dealer’s chance of busting falls to "
        "{chance:percent}."
    ),
    "bust-would-show": N_("{move} can rule out a bluff: after {card}, {shown} shows, and you must declare the bust."),
    "open-keeps-hidden": N_("A face-up card keeps {card} hidden, so the dealer must guess at it."),
    "covered-turns-up": N_("A covered card turns {card} face up, for the dealer to see."),
    "covered-hides-the-new": N_("A covered card shows the dealer only {shown}, whatever you draw."),
    "open-is-read": N_("A face-up card lets the dealer see how far your pile has grown."),
    # The bluff
    "bluff-pays": N_(
        "With {shown} showing, the dealer busts {chance:percent} of the time: more than the one time in four that a "
        "bluff needs."
    ),
    "declaring-gives-up": N_("Declaring loses your bet for certain, when the dealer can see only {shown}."),
    "declaring-saves-a-bet": N_("Declaring loses one bet, and a failed bluff loses at least two."),
    "bluff-is-too-dear": N_(
        "With {shown} showing, the dealer busts {chance:percent} of the time, which is too seldom to risk a second bet."
    ),
    "bluff-breaks-even": N_(
        "The dealer busts {chance:percent} of the time, and a bluff breaks even at about one time in four."
    ),
    # The ace as a figure, and the split
    "ace-makes-amble": N_("As a figure the ace cannot bust, and it makes an amblé with {cards}: {odds}."),
    "seven-busts-the-ace": N_("While the ace counts 1, a 7 busts you: {odds}."),
    "ace-must-stand": N_("The ace as a figure gets only one card, and with {odds} you are then stuck below {goal}."),
    "ace-loses-a-half": N_("As a figure the ace counts ½ less, which leaves you lower after {cards}."),
    "may-draw-again": N_("{move} leaves you free to draw again after a low card."),
    "split-makes-ambles": N_(
        "A split gives you two chances of an amblé, since each figure needs just {cards}: {odds}."
    ),
    "two-figures-make-no-amble": N_("{move} makes a pile of three cards, which can never be an amblé."),
    "split-doubles-the-risk": N_("A split risks a second bet, and a figure makes an amblé with only {odds}."),
    "split-has-no-amble": N_("A split risks a second bet, with no chance of an amblé for either figure."),
    "keeps-one-bet": N_("{move} keeps to one bet, where a split would risk two."),
    # Before the bet
    "card-stands-well": N_("You can stand on {card}, and win {chance:percent} of the time."),
    "card-stands-badly": N_(
        "The best that you can do with {card} is to stand, and that wins only {chance:percent} of the time."
    ),
    "card-pays-doubles": N_(
        "Standing on {card} wins {chance:percent} of the time, but a dealer’s amblé collects double."
    ),
    "card-is-awkward": N_("{card} is too low to stand on, and a draw busts it with {odds}."),
    "card-is-far": N_("At {total} you cannot afford to stand, and one draw reaches at least {goal} with only {odds}."),
    "bet-too-much": N_(
        "A bet of {number} is more than {card} deserves: it loses {share:percent} of any bet on average."
    ),
    "bet-too-little": N_(
        "A bet of {number} is less than {card} deserves: it wins {share:percent} of any bet on average."
    ),
    "bet-loses": N_("A bet of {number} on {card} loses {cost} counters on average."),
    "bet-high": N_("It wins {share:percent} of the bet on average, so the more you bet, the better."),
    "bet-low": N_("It loses {share:percent} of the bet on average, so the less you bet, the better."),
    "gives-up-a-good-card": N_("{move} gives up {card}, which here wins {share:percent} of the bet on average."),
    "sitting-out-is-free": N_("Sitting out costs nothing."),
    "swap-gets-a-new-card": N_("A swap gives up the 4 for a new first card, at no cost."),
    "swap-may-improve": N_("A swap is free, and may bring {cards} to bet high on: {odds}."),
    # The dealer
    "dealer-is-ahead-one": N_("Ties go to you, so {total} already beats this pile about {share:percent} of the time."),
    "dealer-is-ahead-many": N_(
        "Ties go to you, so {total} already wins about {share:percent} of the counters in play."
    ),
    "dealer-is-behind-one": N_("Standing on {total} loses to this pile about {share:percent} of the time."),
    "dealer-is-behind-many": N_("Standing on {total} loses about {share:percent} of the counters in play."),
    "dealer-is-beating-all": N_("With {total} you already beat every pile that is still in."),
    "dealer-is-beaten": N_("Standing on {total} loses to every pile that is still in."),
    "dealer-wastes-a-card": N_("Standing on {total} passes up a card that cannot bust you."),
    "dealer-may-collect-double": N_(
        "You need just {cards} for an amblé, which collects double from ordinary piles: {odds}."
    ),
    "dealer-will-collect-double": N_(
        "Any card that is left gives you an amblé, which collects double from ordinary piles."
    ),
    "dealer-has-nothing-to-lose": N_("Drawing on is your only chance, and a bust costs no more than standing does."),
    "dealer-swaps-safely": N_("A swap is free, and no new first card can bust you."),
    "swap-starts-again": N_("A swap throws away your 4, and you start again from nothing."),
    "pile-showing": N_("The pile with {shown} showing and a bet of {bet}"),
    "pile-of-one-card": N_("The pile of one covered card with a bet of {bet}"),
    "pile-is-at-least": N_("{pile} has stood, so it probably counts at least {total} ({chance:percent})."),
    "pile-is-at-most": N_("{pile} has stood, but probably counts no more than {total} ({chance:percent})."),
    "pile-may-bluff": N_("{pile} may well be a bluff ({chance:percent}), which wins only if you bust."),
    "pile-is-bluffing": N_("{pile} is almost surely a bluff, which wins only if you bust."),
    "amble-shows": N_("An amblé with a bet of {bet} is on the table, and nothing under 7½ beats it."),
    # Figures
    "first-card-gains": N_("Played well, {card} wins {share:percent} of the bet on average."),
    "first-card-loses": N_("Even played well, {card} loses {share:percent} of the bet on average."),
    "bluff-odds": N_(
        "A bluff wins two bets if the dealer busts, which is {chance:percent} of the time, and otherwise loses at "
        "least two."
    ),
    "dealer-needs": N_(
        "The dealer needs {total} or more, and gets there {reaches:percent} of the time. They bust {busts:percent} "
        "of the time."
    ),
    "bust-count": N_("At {total}, you bust with {odds}."),
    "cannot-bust": N_("At {total}, no card that is left can bust the pile."),
    "dealer-holds-one": N_(
        "Going by the open cards and the bet, {total} beats this pile about {share:percent} of the time."
    ),
    "dealer-holds-many": N_(
        "Going by the open cards and the bets, {total} beats about {share:percent} of the counters in play."
    ),
    # A round that shows it
    "next-cards-are": N_("The deck begins with {cards}."),
    "example-draws": N_("{who} draws {card}, which makes {total}."),
    "example-draws/you": N_("You draw {card}, which makes {total}."),
    "example-swaps": N_("{who} swaps the 4 for {card}."),
    "example-swaps/you": N_("You swap the 4 for {card}."),
    "example-stands": N_("{who} stands on {total}."),
    "example-stands/you": N_("You stand on {total}."),
    "example-bluffs": N_("{who} stands on {total}, as a bluff."),
    "example-bluffs/you": N_("You stand on {total}, as a bluff."),
    "example-others-bet": N_("The other players bet."),
    "example-others-play": N_("The other players take their turns."),
    "did-bet/you": N_("You bet {number}."),
    "did-sit-out/you": N_("You sit out."),
    "did-bust/you": N_("You declare the bust."),
    "did-amble/you": N_("You declare amblé!"),
    "did-ace-figure/you": N_("You play the ace as a figure."),
    "did-split/you": N_("You split."),
    "did-pile/you": N_("You play pile {number}."),
}
