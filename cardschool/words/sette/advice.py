"""The advisor's reasons, and a made-up round that shows one.

A fault starts with what the learner can see and then says what happens. With the few words that name the better move,
it should come to at most 30 words in each language.
"""

from cards.sette.advisor.ideas import Often, Way
from cardschool.words.language import N_, Nn_, _, pgettext
from cardschool.words.names import name

PHRASES: dict[str, str | tuple[str, str]] = {
    "cards-in": Nn_("{count} of the {of} unseen cards", "{count} of the {of} unseen cards"),
    "move-does-better": N_("With the cards that are left, {move} does better on average than {other}."),
    "move-does-worse": N_("With the cards that are left, another move does better on average than {move}."),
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
    "sette-exception": N_("This is an exception to the rule. {why}"),
    "right-to-draw": N_("You are right to draw. {why}"),
    "so-draw": N_("{why} Drawing is the right move."),
    "so-stand": N_("{why} Standing is the right move."),
    "so-draw-this-way": N_("{why} So it is better to draw {way}."),
    "so-better": N_("{why} So {move} is better than {other}."),
    "way-is-worse": N_("Here, drawing {way} costs you even more than drawing {other}."),
    # What to do instead
    "instead-stand": N_("Stand instead."),
    "instead-hit": N_("Draw a card instead."),
    "instead-draw-this-way": N_("Draw {way} instead."),
    "instead-bluff": N_("Stand and bluff instead."),
    "instead-bust": N_("Declare the bust instead."),
    "instead-ace-figure": N_("Play your ace as a face card."),
    "instead-ace-for-amble": N_("Play the ace as a face card, so that a 7 makes amblé."),
    "instead-split": N_("Split your two face cards."),
    "instead-split-for-ambles": N_("Split them to get two chances at amblé."),
    "instead-swap": N_("Swap your 4 instead."),
    "instead-swap-safely": N_("Swapping your 4 has no such risk."),
    "instead-bet": N_("Keep it and bet {best}."),
    "bet-instead-of-bet": N_("Bet {best} instead of {number}."),
    "swap-instead-of-bet": N_("Swap it instead of betting {number}."),
    "sit-out-instead-of-bet": N_("Sit out instead of betting {number}."),
    # A card or a stand
    "draw-busts": N_("You have {total}, and {cards} would bust you. That is {odds}."),
    "draw-must-bust": N_("You have {total}, and every card that is left would bust you."),
    "draw-seldom-helps": Nn_(
        "You have {total}, and {odds} would bust you. Only {count} card would get you to 7 or 7½.",
        "You have {total}, and {odds} would bust you. Only {count} cards would get you to 7 or 7½.",
    ),
    "draw-risks-a-winner": N_("Your {total} already wins {often}, and another card could bust you."),
    "draw-takes-the-risk": N_(
        "You have {total}, and a draw could bust you. If you don’t draw, the dealer busts {often}."
    ),
    "stand-needs-a-bust": N_(
        "You have only {total}, and the dealer won’t stop below {goal}. If you stand, you win only when the "
        "dealer busts."
    ),
    "stand-gets-matched": N_(
        "You have {total}, and the dealer will keep drawing to match or beat it. Standing wins only when the "
        "dealer busts."
    ),
    "stand-is-too-low": N_("You have only {total}. If you stand, the dealer will match or beat that {often}."),
    "stand-wastes-a-card": N_(
        "You have {total}, and no card can bust you. Standing passes up a free chance to improve."
    ),
    "stand-passes-up": N_("You have {total}, and {odds} would raise your total without busting you."),
    "stand-misses-amble": N_("You have the matta, so any card gives you an amblé, which pays double."),
    "stand-may-miss-amble": N_("You have the matta, so one more card can’t bust you. It could even make an amblé."),
    # Face up or face down
    "draw-tells": N_(
        "Say you draw {way} and get {card}. You show {shown}, but you would win more often showing {other}."
    ),
    "bust-is-read": N_(
        "Say you draw {way} and bust on {card}. You show {shown}, but a bluff works better showing {other}."
    ),
    "bust-would-show": N_("If you draw {card} {way}, everyone sees that you are bust, so you can’t bluff."),
    "covered-turns-up": N_(
        "You have {card} face down. If you draw face down, you must turn it over for the dealer to see."
    ),
    "open-is-read": N_("You have {total}, and a face-up card shows the dealer how much you have added."),
    # The bluff
    "declaring-gives-up": N_(
        "You are bust, but the dealer also busts more than one time in four. That makes a bluff worthwhile."
    ),
    "declaring-wastes-a-show": N_(
        "You are showing {shown}. Against that, the dealer busts more than one time in four, which makes a bluff "
        "worthwhile."
    ),
    "bluff-pays": N_("{why} If it works, you win double your bet."),
    "bluff-is-too-dear": N_(
        "You are bust, so you need the dealer to bust too. That happens less than one time in four, too seldom "
        "for a bluff."
    ),
    "bluff-is-read": N_(
        "You are showing {shown}. Against that, the dealer busts less than one time in four, which is too seldom "
        "for a bluff."
    ),
    "bluff-cannot-win": N_(
        "You are showing {shown}, and against that the dealer won’t risk a bust. A bluff wins only if the dealer busts."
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
    "card-stands-badly": N_(
        "You have {card}. Your best play is to stand, and even that loses more often than it wins."
    ),
    "card-pays-doubles": N_(
        "You have {card}. Its wins don’t make up for the extra you pay when the dealer makes amblé."
    ),
    "card-is-sure-of-amble": N_("You have {card}, so any card you draw makes an amblé, which pays double."),
    "card-is-near-amble": N_("You have {card}. Drawing {cards} would make an amblé, which pays double."),
    "first-draw-is-safe": N_("You have {card}, so your next card can’t bust you."),
    "card-is-close": N_("You have {card}, and {odds} would get you to {goal} or better."),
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
    "dealer-is-beating-all": N_("Your {total} already beats everyone who is still in."),
    "dealer-is-ahead-one": N_("Ties go to you, so your {total} probably already beats the only pile that is still in."),
    "dealer-is-ahead-all": N_("Ties go to you, so each pile that is still in will probably lose to your {total}."),
    "dealer-is-ahead-many": N_(
        "You have {total}, and most of the counters are on piles that you probably beat already."
    ),
    "draw-pays-a-sure-bluff": N_(
        "A player who bet {bet} shows {shown} and is almost surely bluffing. A bluff wins only if you bust."
    ),
    "draw-pays-a-bluff": N_(
        "A player who bet {bet} shows {shown} and may well be bluffing. A bluff wins only if you bust."
    ),
    "dealer-risks-every-bet": N_(
        "Your {total} may already win some bets. If you draw and bust, you pay everyone who is still in."
    ),
    "dealer-is-beaten": N_(
        "You have {total}, and everyone who is still in has more. A bust would cost you no more than standing."
    ),
    "dealer-pays-amble": N_(
        "You have {total}, but a player who bet {bet} has an amblé. If you stand, you pay that player at least double."
    ),
    "dealer-is-outshown": N_(
        "You have {total}, but a player who bet {bet} shows {shown} plus a face-down card. Standing would "
        "probably lose that bet."
    ),
    "dealer-is-behind-one": N_("You have {total}, and the player who stood probably has more."),
    "dealer-is-behind-all": N_("You have {total}, and each player who is still in probably has more."),
    "dealer-is-behind-many": N_("You have {total}, and most of the counters are on piles that probably beat you."),
    "dealer-trails-a-pile": N_(
        "You have {total}, and a player who bet {bet} probably has more. If you stand, expect to lose that bet."
    ),
    "dealer-misses-amble": N_(
        "You have the matta, so any card gives you an amblé. That collects double from every ordinary pile."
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
        "Going by the face-up cards and the bet, your {total} beats this pile {share:percent} of the time."
    ),
    "dealer-holds-many": N_(
        "Going by the face-up cards and the bets, your {total} wins {share:percent} of the counters in play, on "
        "average."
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
