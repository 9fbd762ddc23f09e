"""Why one bid is better than another."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # What is wrong with a bid
    "alone-too-thin": N_("Alone in {suit} you need three tricks from your own cards, and they take about {tricks:.1}."),
    "alone-with-losers": Nn_(
        "Alone in {suit}, you have nobody to cover for {cards}, which often loses its trick.",
        "Alone in {suit}, you have nobody to cover for {cards}, which often lose their tricks.",
    ),
    "alone-falls-short": N_(
        "Going alone in {suit} pays extra only for all five tricks, and you take them {chance:sampled} of the time."
    ),
    "lone-euchre-costs": N_(
        "Alone in {suit} you are euchred {chance:sampled} of the time, and at this table that costs {count} points."
    ),
    "alone-loses-upcard": N_("If you go alone, your partner sits out and {upcard} is never picked up."),
    "march-is-only-two": N_("With your partner in play, all five tricks in {suit} score only 2 points."),
    "partner-gets-in-the-way": N_(
        "With your partner in play, you can miss all five tricks in {suit} where you would take them alone."
    ),
    "call-too-thin": Nn_(
        "In {suit} your only trump is {cards}: you take about {tricks:.1} tricks, and your partner must find the rest.",
        "In {suit} your trumps are {cards}: you take about {tricks:.1} tricks, and your partner must find the rest.",
    ),
    "call-without-trumps": N_(
        "In {suit} you hold no trump: you take about {tricks:.1} tricks, and your partner must find the rest."
    ),
    "pickup-too-thin": Nn_(
        "{upcard} would be your only trump: you take about {tricks:.1} tricks, and your partner must find the rest.",
        "With {upcard} you have {count} trumps, but take about {tricks:.1} tricks, and your partner must find the "
        "rest.",
    ),
    "call-takes-fewer": N_("{suit} is not your best suit: with it as trump your cards take about {tricks:.1} tricks."),
    "call-in-shorter-suit": N_(
        "Making {suit} trump now gives up the chance of {other}, in which you would hold more trumps: {count}."
    ),
    "partner-helps-less": N_("Your partner is likely to be less help in {suit}: about {tricks:.1} tricks."),
    "call-is-euchred": N_(
        "Calling {suit} is euchred {chance:sampled} of the time, which gives the other side 2 points."
    ),
    "call-makes-one": N_(
        "Calling {suit} makes just 1 point {chance:sampled} of the time, and this hand can do better."
    ),
    "feeds-the-dealer": N_("Ordering up hands {upcard} to {who}, the dealer, and it can win a trick against you."),
    "pass-lets-them-call": N_("A pass leaves the choice of trump to the other side {chance:sampled} of the time."),
    "pass-lets-them-go-alone": N_(
        "After a pass an opponent goes alone {chance:sampled} of the time, and can score 4 points."
    ),
    "pass-waits-for-a-euchre": N_(
        "A pass waits for the other side to call and be euchred, which happens only {chance:sampled} of the time."
    ),
    "pass-leaves-partner-guessing": N_(
        "After a pass your partner, who cannot see your cards, may name a suit that does less well than {suit}."
    ),
    "pass-leaves-partner-to-call": N_("After a pass your partner may call {suit}, and then you cannot go alone."),
    "pass-misses-a-loner": N_("A pass can score too, but it gives up the chance of all five tricks alone in {suit}."),
    "pass-bars-the-suit": N_("If everyone passes you cannot name {suit} any more, and must make do with another suit."),
    "pass-voids-the-deal": N_(
        "After a pass the deal is thrown in {chance:sampled} of the time, and your cards with it."
    ),
    "bid-scores-less": N_("{move} does less well on the whole."),
    # What is right with one
    "alone-marches": Nn_(
        "Alone in {suit} you take all five tricks {chance:sampled} of the time, for {count} point.",
        "Alone in {suit} you take all five tricks {chance:sampled} of the time, for {count} points.",
    ),
    "too-weak-to-call": N_(
        "With {suit} as trump your hand takes only about {tricks:.1} of the three tricks that a call needs."
    ),
    "partner-saves-euchre": N_(
        "Keep your partner in: that cuts the risk of a euchre from {alone:sampled} to {chance:sampled}."
    ),
    "partner-completes-march": N_(
        "Keep your partner in: that raises the chance of all five tricks from {alone:sampled} to {chance:sampled}."
    ),
    "call-shuts-them-out": N_("Calling {suit} stops the other side from making the call that suits them."),
    "call-on-trumps": Nn_(
        "Your hand takes about {tricks:.1} tricks in {suit}, where you hold a bower: {cards}.",
        "Your hand takes about {tricks:.1} tricks in {suit}, where you hold {count} trumps: {cards}.",
    ),
    "call-with-upcard": Nn_(
        "Picking up {upcard} gives you a bower, and your hand then takes about {tricks:.1} tricks.",
        "Picking up {upcard} gives you {count} trumps, and your hand then takes about {tricks:.1} tricks.",
    ),
    "call-on-aces": Nn_(
        "Your side ace, {cards}, backs up your trumps: in {suit} the hand takes about {tricks:.1} tricks.",
        "Your side aces, {cards}, back up your trumps: in {suit} the hand takes about {tricks:.1} tricks.",
    ),
    "upcard-helps-partner": N_(
        "Ordering up puts {upcard} in your partner’s hand, which then adds about {tricks:.1} tricks to yours."
    ),
    "call-next": N_(
        "The other side turned down {upcard}, so try “next”: in {suit} your partner adds about {tricks:.1} tricks."
    ),
    "call-on-partner": N_("In {suit} you can count on your partner for about {tricks:.1} tricks."),
    "wait-for-next": N_("If the upcard is turned down, you may get to call “next”, {suit}, with {cards}."),
    "wait-for-round-two": N_("If the upcard is turned down, you may get to call {suit}, with {cards}."),
    "pass-to-euchre": N_(
        "After a pass the other side calls and is euchred {chance:sampled} of the time: 2 points for you."
    ),
    "pass-to-partner": N_(
        "After a pass your partner, who may hold better cards for it, names trump {chance:sampled} of the time."
    ),
    "pass-for-partners-loner": N_("A pass leaves your partner free to go alone, for 4 points."),
    "pass-costs-less": N_("After a pass the other side may score just 1 point, where a euchre would give them 2."),
    "pass-throws-it-in": N_("After a pass the deal is thrown in {chance:sampled} of the time, at no cost."),
    "bid-scores-more": N_("{move} does better on the whole."),
}
