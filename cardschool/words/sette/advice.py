"""The advisor's reasons, and a made-up round that shows one.

A fault starts with what the learner can see and then says what happens. With the few words that name the better move,
it should come to at most 30 words in each language.
"""

from cards.sette.advisor.why.ideas import Often, Way
from cardschool.words.language import N_, Nn_, _, pgettext
from cardschool.words.names import name

PHRASES: dict[str, str | tuple[str, str]] = {
    "cards-in": Nn_("{count} of the {of} unseen cards", "{count} of the {of} unseen cards"),
    "move-does-better": N_("With the cards that are left, {move} does better on average than {other}."),
    "move-does-worse": N_("With the cards that are left, {move} costs you in the long run."),
    # Equal and forced moves
    "as-good": N_("Here {other} is about as good as {move}."),
    "all-but-as-good": N_("There is almost no difference between {move} and {other}."),
    "either-way-is-as-good": N_("Here it hardly matters whether you draw face up or face down."),
    "slightly-worse": N_("It is a close call, but {other} is a little better."),
    "sette-only-move": N_("This is your only move."),
    "piles-are-alike": N_("Each new pile has one face card, so it doesn’t matter which you play first."),
    "declaring-costs-one": N_("You are bust with {total}, so you lose your bet."),
    "amble-odds": N_("If you win, you collect {count} times your bet. You can expect to win {often}."),
    "stand-wins": N_("You have {total}. If you stand, you win {often}."),
    # What goes around a reason
    "right-to-draw": N_("You are right to draw, but not this way. {why}"),
    "right-to-draw-high": N_("Drawing on {total} is right this time. {why}"),
    "so-draw": N_("{why} Drawing is the right move."),
    "so-stand": N_("{why} Standing is the right move."),
    "so-draw-this-way": N_("{why} So it is better to draw {way}."),
    "so-better": N_("{why} So {move} is better than {other}."),
    "way-is-worse": N_("Here, drawing {way} costs you even more than drawing {other}."),
    # Exceptions. Each names the rule, and some say their reason in their own words.
    "usually-draw": N_("You would usually draw on {total}, but not here. {why}"),
    "usually-stand": N_("You would usually stand on {total}, but not here. {why}"),
    "usually-this-way": N_("You would usually draw {way}, but not here. {why}"),
    "usually-chase": N_("You would usually draw if a player seems to have more, but not here. {why}"),
    "usually-swap": N_("You would usually swap a 4, but not here. {why}"),
    "usually-sit-out": N_("You would usually sit out on a 5, but not here. {why}"),
    "usually-bet-most": N_("You would usually bet high on this card, but not here. {why}"),
    "usually-bet-least": N_("You would usually bet low on this card, but not here. {why}"),
    "usually-split": N_("You would usually split, but not here. {why}"),
    "usually-ace-figure": N_("You would usually play an ace as a face card, but not here. {why}"),
    "usually-bluff": N_("You would usually hide this bust, but not here. {why}"),
    "usually-declare": N_(
        "You are bust, and would usually say so. But here the dealer is likely enough to bust too, and then you "
        "win double."
    ),
    "usually-bluff-but-seldom": N_(
        "You would usually hide this bust. But a bluff needs the dealer to bust too, and this time that is too "
        "unlikely."
    ),
    "usually-draw-but-ace": N_("You would usually just draw. But your ace counts 1, so a 7 would bust you."),
    "usually-draw-but-figures": N_("You would usually draw on 1, but adding a third card can never make an amblé."),
    "usually-stand-but-matta": N_(
        "By itself the matta counts as 7, which looks good enough. But any card you add makes an amblé, which "
        "pays double."
    ),
    # What to do instead
    "instead-stand": N_("Stand instead."),
    "instead-hit": N_("Draw a card instead."),
    "instead-draw-this-way": N_("Draw {way} instead."),
    "instead-hide-new-card": N_("Draw face down, so the dealer can’t see your new card."),
    "instead-keep-a-bluff": N_("Draw face down, so you can bluff if you bust."),
    "instead-keep-hidden": N_("Draw face up, so you don’t have to show your hidden card."),
    "instead-bluff": N_("Stand and bluff instead."),
    "instead-bust": N_("Declare the bust instead."),
    "instead-ace-figure": N_("Play the ace as a face card, so your draw can’t bust you."),
    "instead-ace-for-amble": N_("Play the ace as a face card, so that drawing a 7 makes amblé."),
    "instead-split": N_("Split your two face cards."),
    "instead-split-for-ambles": N_("Split your face cards to get two chances at amblé."),
    "instead-swap": N_("Swap your 4 instead."),
    "instead-swap-safely": N_("Swapping your 4 has no such risk."),
    "instead-swap-not-draw": N_("Swap your 4 and start again with a new card."),
    "instead-bet": N_("Keep it and bet {best}."),
    "bet-instead-of-bet": N_("Bet {best} instead of {number}."),
    "swap-instead-of-bet": N_("Swap it instead of betting {number}."),
    "sit-out-instead-of-bet": N_("Sit out instead of betting {number}."),
    # A card or a stand
    "draw-busts": N_("You have {total}, and {cards} would bust you. That is {odds}."),
    "draw-mostly-busts": N_("You have {total}, and {odds} would bust you."),
    "draw-must-bust": N_("You have {total}, and every card that is left would bust you."),
    "draw-seldom-helps": Nn_(
        "You have {total}, and {odds} would bust you. Only {count} card would get you to 7 or 7½.",
        "You have {total}, and {odds} would bust you. Only {count} cards would get you to 7 or 7½.",
    ),
    "draw-risks-a-winner": N_("Your {total} already wins {often}, and another card could bust you."),
    "draw-is-too-risky": N_("This time a draw risks more than it gains. You would bust with {odds}."),
    "draw-risks-the-matta": N_(
        "At this table the matta can’t make every total, so you have {total}. That already wins {often}."
    ),
    "stand-needs-a-bust": N_(
        "You have only {total}, and the dealer won’t stop that low. Standing wins only if the dealer busts."
    ),
    "stand-gets-matched": N_(
        "You have {total}. The dealer won’t stop any lower, and you lose a tie. Standing wins only if the dealer busts."
    ),
    "stand-gets-passed": N_(
        "This dealer will keep drawing to beat your {total}. Standing wins only if the dealer busts."
    ),
    "stand-is-too-low": N_("The dealer will match or beat your {total} {often}, and the dealer wins ties."),
    "stand-wastes-a-card": N_(
        "You have {total}, and no card can bust you. Standing passes up a free chance to improve."
    ),
    "stand-passes-up": N_("You have {total}, and {odds} would raise your total without busting you."),
    "stand-misses-likely-amble": N_("One more card makes an amblé {often}, and that pays double."),
    "stand-fears-a-bust": N_("If you draw and bust, you still have a fair chance to win by bluffing."),
    "ace-is-too-low": N_("Your ace is only 1 point, which is too low to stand on."),
    "stand-misses-amble": N_("You have the matta, so any card gives you an amblé, which pays double."),
    "stand-may-miss-amble": N_("You have the matta, so one more card can’t bust you. It could even make an amblé."),
    # Face up or face down
    "draw-tells": N_("If you draw {card} {way}, the dealer sees {shown} and is more likely to beat you."),
    "bust-is-read": N_("If you draw {way} and bust, your bluff could be less likely to work."),
    "draw-uncovers": N_(
        "If you draw face down, you must turn up your hidden card. That can help the dealer decide when to stop."
    ),
    "bust-uncovers": N_(
        "If you draw face down, you must turn up your hidden card. That makes it harder to bluff if you bust."
    ),
    "bust-would-show": N_("A face-up card could show the dealer that you are bust, and then you can’t bluff."),
    "covered-turns-up": N_(
        "You have {card} face down. If you draw face down, you must turn it over for the dealer to see."
    ),
    "open-is-read": N_("If you draw face up, the dealer sees your new card and learns more about your total."),
    # The bluff
    "declaring-gives-up": N_(
        "You are bust, but a bluff wins if the dealer busts too. That happens often enough to be worth the risk."
    ),
    "declaring-wastes-a-show": N_(
        "You are bust, but your face-up cards show {shown}. The dealer could bust trying to beat you, so a bluff is "
        "worth trying."
    ),
    "bluff-pays": N_("{why} If it works, you win double your bet."),
    "bluff-is-too-dear": N_(
        "You are bust, so a bluff wins only if the dealer busts too. Here that is too unlikely to be worth the risk."
    ),
    "bluff-is-read": N_(
        "You are bust, and a bluff needs the dealer to bust too. This dealer sees your face-up {shown}, and rarely "
        "risks a bust."
    ),
    "bluff-cannot-win": N_(
        "You are bust, and a bluff needs the dealer to bust too. This dealer sees your face-up {shown}, and won’t "
        "risk a bust."
    ),
    "bluff-risks-four-bets": N_(
        "You are bust, and the dealer could make a double seven. A bluff would then cost you four times your bet."
    ),
    "declaring-saves-a-bet": N_("{why} Declaring loses your bet, but a failed bluff loses at least double."),
    "bluff-breaks-even": N_("You are bust with {total}, so you can win only if you bluff and the dealer busts too."),
    # The ace as a face card, and the split
    "ace-makes-amble": N_("Played as a face card, your ace can’t bust, and {cards} makes an amblé."),
    "seven-busts-the-ace": N_("Your ace counts 1, so a 7 would bust you."),
    "ace-must-stand": N_("As a face card, your ace gets only one draw, and {odds} would leave you below {goal}."),
    "ace-loses-a-half": N_("As a face card, your ace counts only ½. You end up lower if you draw {cards}."),
    "split-makes-ambles": N_("You have two face cards. If you split them, each one makes an amblé with {cards}."),
    "two-figures-make-no-amble": N_("You have two face cards, and a third card can never make an amblé."),
    "split-doubles-the-risk": N_(
        "Splitting your face cards risks a second bet, and only {odds} would give you an amblé."
    ),
    "split-has-no-amble": N_("Splitting your face cards risks a second bet, and neither of them can make an amblé."),
    # Before the bet
    "card-stands-well": N_("You have {card}, and standing on it wins {often}."),
    "card-stands-badly": N_("You have {card}. Whether you draw or stand, you will lose more than you win."),
    "card-pays-doubles": N_(
        "You have {card}. Its wins don’t make up for the extra you pay when the dealer makes amblé."
    ),
    "card-is-sure-of-amble": N_("You have {card}, so any card you draw makes an amblé, which pays double."),
    "card-is-near-amble": N_("You have {card}. Drawing {cards} would make an amblé, which pays double."),
    "seven-is-near-amble": N_("You have {card}, and {odds} would turn it into an amblé, which pays double."),
    "first-draw-is-safe": N_("You have {card}, so your next card can’t bust you."),
    "card-is-close": N_("You have {card}. If you draw, {odds} would get you to {goal} or better."),
    "card-is-awkward": N_("{card} is too low to stand on, yet {odds} would bust it."),
    "card-is-far": N_("You have {card}, and only {odds} would get you to {goal} or better."),
    "card-gains": N_("You have {card}. With the cards that are left, it wins more than it loses."),
    "card-loses": N_("You have {card}. With the cards that are left, it loses more than it wins."),
    "good-start": N_("{why} That is a good start."),
    "poor-start": N_("{why} That is a poor start."),
    "bet-high": N_("{why} That is a good start, so bet high."),
    "bet-low": N_("{why} That is a poor start, so bet low."),
    "sitting-out-is-free": N_("{why} Sitting out costs you nothing."),
    "swap-is-free": N_("{why} Swapping it for a new card costs you nothing."),
    "swap-may-improve": N_("If you swap, {odds} would be worth a high bet."),
    # The dealer
    "dealer-is-beating-all": N_(
        "Your {total} already wins against everyone who is still in, whatever their face-down cards are."
    ),
    "dealer-is-ahead-one": N_(
        "The player’s hidden card is probably not enough to beat your {total}, and you win ties."
    ),
    "dealer-is-ahead-all": N_("Ties go to you, so each player who is still in will probably lose to your {total}."),
    "dealer-is-ahead-many": N_(
        "If you stand on {total}, you will probably collect more from the players than you pay them."
    ),
    "draw-pays-a-sure-bluff": N_(
        "A player who bet {bet} shows {shown} and is almost surely bluffing. A bluff wins only if you bust."
    ),
    "draw-pays-a-bluff": N_(
        "A player who bet {bet} shows {shown} and may well be bluffing. A bluff wins only if you bust."
    ),
    "dealer-risks-every-bet": N_(
        "Your {total} may already be enough to beat someone. If you draw and bust, you pay everyone who is still in."
    ),
    "dealer-is-beaten": N_(
        "You have {total}, and everyone who is still in has more. If you stand, you are sure to lose."
    ),
    "dealer-pays-amble": N_(
        "If you stand on {total}, you pay double to a player with an amblé. Reaching 7½ would win that bet, "
        "because ties go to you."
    ),
    "dealer-is-outshown": N_(
        "You have {total}, and a player already shows {shown}, plus a face-down card. If you stand, that player "
        "probably beats you."
    ),
    "dealer-is-behind-one": N_("You have {total}, and the player who stood probably has more."),
    "dealer-is-behind-all": N_("You have {total}, and each player who is still in probably has more."),
    "dealer-is-behind-many": N_(
        "If you stand on {total}, you will probably pay the players more than you collect from them."
    ),
    "dealer-trails-a-pile": N_(
        "At least one player probably has more than your {total}. Here a draw gains more than it risks."
    ),
    "dealer-misses-amble": N_(
        "You have the matta, so any card gives you an amblé. That collects double from the players who stood."
    ),
    "dealer-swaps-safely": N_(
        "You have a 4, and drawing to it could bust you. A swap is free, and a new first card can’t bust you."
    ),
    "swap-starts-again": N_("You already have 4 points, and a swap throws them away."),
    "swap-wastes-a-start": N_("You have a 4, and {odds} would raise your total without busting you."),
    # The numbers. Italian gives each percentage after a label, since its article would depend on the number.
    "first-card-gains": N_("If you play it well, {card} wins {share:percent} of your bet on average."),
    "first-card-loses": N_("Even if you play it well, {card} loses {share:percent} of your bet on average."),
    "bluff-odds": N_(
        "A bluff wins double if the dealer busts, and otherwise loses at least double. The dealer busts "
        "{chance:percent} of the time."
    ),
    "stand-odds": N_("Standing on {total} wins {chance:percent} of the time."),
    "bust-count": N_("You have {total}, and {odds} would bust you."),
    "cannot-bust": N_("You have {total}, and none of the cards that are left can bust you."),
    "amble-count": N_("You would make an amblé with {odds}."),
    "bust-leaves-a-bluff": N_("If {cards} busts you, a bluff is still worth trying."),
    "dealer-will-draw": N_("If you stand now, this dealer will look at the table and draw to at least {goal}."),
    "dealer-will-stand": N_("If you stand now, this dealer will look at the table and stand on as little as {goal}."),
    "dealer-holds-one": N_(
        "Going by the face-up cards and the bet, your {total} beats this player {share:percent} of the time."
    ),
    "dealer-holds-many": N_(
        "Going by the face-up cards and the bets, your {total} wins {share:percent} of what has been bet, on average."
    ),
    "pile-showing": N_("The player who bet {bet} and shows {shown}"),
    "pile-of-one-card": N_("The player who bet {bet} and stood on one card"),
    "pile-is-at-least": N_("{pile} probably has at least {total}. The chance is {chance:percent}."),
    "pile-is-at-most": N_("{pile} probably has no more than {total}. The chance is {chance:percent}."),
    "pile-may-bluff": N_("{pile} may be bluffing. The chance is {chance:percent}."),
    # A round that shows it
    "next-cards-are": N_("The deck starts with {cards}."),
    "example-draws": N_("{who} draws {card} and now has {total}."),
    "example-draws/you": N_("You draw {card} and now have {total}."),
    "example-swaps": N_("{who} swaps the 4 for {card}."),
    "example-swaps/you": N_("You swap the 4 for {card}."),
    "example-stands": N_("{who} stands on {total}."),
    "example-stands/you": N_("You stand on {total}."),
    "example-bluffs": N_("{who} is bust with {total}, but stands as a bluff."),
    "example-bluffs/you": N_("You are bust with {total}, but you stand as a bluff."),
    "example-others-bet": N_("The other players bet."),
    "example-others-play": N_("The other players take their turns."),
    "did-bet/you": N_("You bet {number}."),
    "did-sit-out/you": N_("You sit out."),
    "did-bust/you": N_("You declare the bust."),
    "did-amble/you": N_("You declare amblé!"),
    "did-ace-figure/you": N_("You play the ace as a face card."),
    "did-split/you": N_("You split."),
    "did-pile/you": N_("You play pile {number}."),
}
_HOW_OFTEN = {
    "0": N_("less than one time in ten"),
    "1/10": N_("about one time in ten"),
    "1/6": N_("about one time in six"),
    "1/5": N_("about one time in five"),
    "1/4": N_("about one time in four"),
    "1/3": N_("about one time in three"),
    "2/5": N_("about two times in five"),
    "1/2": N_("about half the time"),
    "3/5": N_("about three times in five"),
    "2/3": N_("about two times in three"),
    "3/4": N_("about three times in four"),
    "4/5": N_("about four times in five"),
    "9/10": N_("about nine times in ten"),
    "1": N_("more than nine times in ten"),
}


@name.register
def _often(often: Often) -> str:
    return _(_HOW_OFTEN[str(often.fraction)])


@name.register
def _way(way: Way) -> str:
    return pgettext("way to draw", "face up") if way is Way.FACE_UP else pgettext("way to draw", "face down")
