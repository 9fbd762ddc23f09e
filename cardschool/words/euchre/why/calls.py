"""Why one bid is better than another. `{holding}` is a whole clause, and `{chance}` is a rough one in words."""

from cards.euchre.advisor.why.plain_facts import Holding, Roughly
from cards.euchre.engine.bowers import right_bower
from cardschool.words.language import N_, Nn_, _, pgettext
from cardschool.words.names import name

PHRASES: dict[str, str | tuple[str, str]] = {
    # Why to call
    "too-good-to-pass": N_("{holding}. That is too good to pass up."),
    "enough-to-call": N_("{holding}. That is usually enough to take three tricks."),
    "enough-with-partner": N_("{holding}. With your partner’s help, that is usually enough for three tricks."),
    "bower-helps-partner": N_(
        "Your partner is the dealer and would pick up {upcard}, the right bower. That is a sure trick for your team."
    ),
    "upcard-helps-partner": N_("{holding}. Your partner gets {upcard}, so together you usually take three tricks."),
    "call-next": N_(
        "The dealer turned down {turned}, and so probably has neither bower. If you call {suit}, the same two jacks "
        "are the bowers."
    ),
    "call-shuts-them-out": N_("{holding}. Calling is risky, but if you pass, they will probably call and score."),
    "longest-when-stuck": N_("You have to call something. {holding}, and no other suit gives you more trump."),
    "call-has-a-chance": N_("{holding}. Your team would take at least three tricks {chance}."),
    "pass-lets-them-call": N_("{holding}. If you pass, they may call a suit that they like and score."),
    "pass-lets-them-go-alone": N_(
        "If you pass, an opponent may go alone and score 4 points. Calling first takes that chance away."
    ),
    "pass-leaves-partner-guessing": N_("{holding}. If you pass, your partner may call a worse suit."),
    "pass-misses-a-loner": N_("{holding}. Passing gives up your chance to take all five tricks alone."),
    "pass-bars-the-suit": N_("{holding}. If you pass, you may end up calling a worse suit later."),
    "pass-voids-the-deal": N_("{holding}. If everyone passes, nobody plays and those cards are wasted."),
    # Why not to call
    "call-too-thin": N_("{holding}, so you would get euchred {chance}."),
    "bower-is-not-enough": N_("{holding}. You would get euchred {chance}."),
    "call-risks-two": N_("{holding}. Calling risks getting euchred, which gives them 2 points."),
    "call-is-euchred": N_("{holding}, but you would still get euchred {chance}."),
    "feeds-a-bower": N_(
        "Ordering it up hands the dealer {upcard}, the right bower. Against that card, you would get euchred {chance}."
    ),
    "feeds-a-bower-without-trump": N_(
        "You have no {suit}, and you would be handing the dealer {upcard}, the right bower. You would get euchred "
        "{chance}."
    ),
    "feeds-a-sure-trick": N_(
        "Ordering it up hands the dealer {upcard}, the right bower. That is a sure trick for the other team."
    ),
    "feeds-a-trump": N_(
        "Ordering it up hands the dealer {upcard}. That extra trump could get you euchred, which gives them 2 points."
    ),
    "feeds-the-dealer": N_(
        "The dealer would pick up {upcard}, which gives the other team an extra trump. You would get euchred {chance}."
    ),
    "call-in-shorter-suit": N_(
        "You would have more trump in {other} than in {suit}. If everyone passes, you can call {other} in the "
        "second round."
    ),
    "call-gives-up-round-two": N_("{holding}. Wait, and you may get to call that suit in round two."),
    "call-spoils-a-euchre": N_("Let the other team call trump. With your cards, you could euchre them for 2 points."),
    "call-cuts-off-partner": N_(
        "If you pass, your partner may still get to call, and may have better cards for it than you do."
    ),
    "call-blocks-partners-loner": N_(
        "Your partner may have the cards to go alone for 4 points. If you make {suit} trump first, that chance is gone."
    ),
    # Why another suit is better
    "another-suit-is-longer": N_("{holding}. You would have more trump in {other}."),
    "another-suit-has-both": N_("You have only one bower in {suit}, but you would have both in {other}."),
    "another-suit-has-a-bower": N_("You have no bower in {suit}, but you would have one in {other}."),
    "another-suit-has-the-right": N_(
        "In {suit}, your {card} is only the left bower. In {other}, it would be the right bower, which nothing "
        "can beat."
    ),
    "partner-turned-it-down": N_(
        "Your partner turned down {turned}, and so probably has no jack of that color. That means no bower to "
        "help you in {suit}."
    ),
    "call-takes-fewer": N_("Your cards would win more tricks with {other} as trump than with {suit}."),
    "partner-helps-less": N_(
        "Judging by who has passed, your partner can probably help you more in {other} than in {suit}."
    ),
    # Why to go alone
    "strong-enough-alone": N_("{holding}. That is strong enough to try for {count} points without your partner."),
    "partner-adds-little": N_(
        "Your partner would add little here. Playing alone is hardly any riskier, and all five tricks would score "
        "{count} points."
    ),
    "march-is-only-two": N_(
        "With your partner playing, taking all five tricks scores only 2 points. On your own, it scores {count}."
    ),
    "partner-gets-in-the-way": N_(
        "You might take all five tricks by yourself in {suit}. With your partner playing, you could lose one of them."
    ),
    "alone-marches": N_("Alone in {suit}, you would take all five tricks {chance}. That scores {count} points."),
    # Why not to go alone
    "alone-too-thin": N_("{holding}. Alone, you would get euchred {chance}."),
    "alone-not-enough": N_("{holding}. On your own, you would get euchred {chance}."),
    "alone-with-losers": Nn_(
        "Going alone pays extra only if you take all five tricks, and your {cards} will often lose.",
        "Going alone pays extra only if you take all five tricks, and your {cards} will often lose.",
    ),
    "alone-falls-short": N_(
        "Going alone pays extra only if you take all five tricks. With these cards, you would manage that {chance}."
    ),
    "bower-stops-the-loner": N_(
        "The dealer would pick up {upcard}, the right bower. Nothing beats that card, so you can’t take all five "
        "tricks alone."
    ),
    "alone-loses-bower": N_(
        "If you go alone, your partner sits out and never gets to play {upcard}. That wastes the right bower."
    ),
    "alone-loses-upcard": N_(
        "If you go alone, your partner sits out and never gets to play {upcard}. That wastes a trump."
    ),
    "lone-euchre-costs": N_(
        "Alone in {suit}, you would get euchred {chance}. Under this table’s house rule, that gives them {count} "
        "points."
    ),
    "partner-saves-euchre": N_("With your partner playing, you are less likely to get euchred."),
    "partner-completes-march": N_("With your partner playing, you are more likely to take all five tricks."),
    # What a pass keeps open
    "wait-for-next": N_(
        "If everyone passes, you may get to call {suit} with {cards}. The other suit of the upcard’s color is "
        "known as “next”."
    ),
    "wait-for-round-two": N_("If everyone passes, you may get to call {suit} with {cards}."),
    "pass-to-euchre": N_("If you pass, the other team may call and get euchred. That would earn you 2 points."),
    "pass-to-partner": N_("If you pass, your partner may have the cards to call."),
    "pass-for-partners-loner": N_("If you pass, your partner can still go alone and score 4 points."),
    "pass-costs-less": N_("If you pass, they may score only 1 point. Getting euchred gives them 2."),
    "pass-throws-it-in": N_("If everyone passes, the cards are dealt again and you lose nothing."),
    # When nothing plainer can be said
    "bid-scores-less": N_("No one card decides this, but {move} does worse in the long run."),
    "bid-scores-more": N_("No one card decides this, but {move} does better in the long run."),
}
ROUGH_CHANCES = {
    0: N_("very rarely"),
    1 / 20: N_("about one time in twenty"),
    1 / 10: N_("about one time in ten"),
    1 / 7: N_("about one time in seven"),
    1 / 5: N_("about one time in five"),
    1 / 4: N_("about one time in four"),
    1 / 3: N_("about one time in three"),
    2 / 5: N_("about two times in five"),
    1 / 2: N_("about half the time"),
    3 / 5: N_("about three times in five"),
    2 / 3: N_("about two times in three"),
    3 / 4: N_("about three times in four"),
    4 / 5: N_("about four times in five"),
    9 / 10: N_("about nine times in ten"),
    1: N_("almost every time"),
}


@name.register
def _rough_chance(chance: Roughly) -> str:
    return _(ROUGH_CHANCES[min(ROUGH_CHANCES, key=lambda each: abs(each - chance))])


@name.register
def _holding(holding: Holding) -> str:
    """Return a clause such as "In clubs, you would have three trump, including the right bower"."""
    if not holding.trumps:
        return _("You have no {suit} at all").format(suit=name(holding.suit))
    cards = _what_is_lacking(holding) if holding.as_weakness else _with_aces(holding)
    if not holding.with_upcard:
        return _("In {suit}, you would have {cards}").format(suit=name(holding.suit), cards=cards)
    if holding.as_weakness and len(holding.trumps) < 3 and len(holding.bowers) < 2:
        return _("Even with the upcard, you would have {cards}").format(cards=cards)
    return _("With the upcard, you would have {cards}").format(cards=cards)


def _what_is_lacking(holding: Holding) -> str:
    count = len(holding.trumps)
    has_the_right = right_bower(holding.suit) in holding.bowers
    if not holding.bowers and count < 3:
        return _("only one trump") if count == 1 else _("only two trump and no bower")
    if count == 1:
        return _("only one trump, the right bower") if has_the_right else _("only one trump, the left bower")
    if len(holding.bowers) == 2:
        return _("both bowers but no other trump")
    if count == 2:
        return (
            _("only the right bower and one other trump")
            if has_the_right
            else _("only the left bower and one other trump")
        )
    return _("{number} trump but no bower").format(number=_number(count))


def _with_aces(holding: Holding) -> str:
    if not holding.aces:
        return _trump(holding)
    if len(holding.aces) == 1:
        return _("{trump}, plus an off-suit ace").format(trump=_trump(holding))
    return _("{trump}, plus {number} off-suit aces").format(trump=_trump(holding), number=_number(len(holding.aces)))


def _trump(holding: Holding) -> str:
    count, bowers = len(holding.trumps), holding.bowers
    has_the_right = right_bower(holding.suit) in bowers
    if not bowers:
        form = _("one trump") if count == 1 else _("{number} trump")
    elif len(bowers) == 2:
        form = _("both bowers") if count == 2 else _("{number} trump, including both bowers")
    elif count == 1:
        form = _("the right bower as your only trump") if has_the_right else _("the left bower as your only trump")
    elif has_the_right:
        form = _("{number} trump, including the right bower")
    else:
        form = _("{number} trump, including the left bower")
    return form.format(number=_number(count))


def _number(count: int) -> str:
    """Return a number of cards, from one to five, as a word."""
    words = (
        pgettext("how many", "one"),
        pgettext("how many", "two"),
        pgettext("how many", "three"),
        pgettext("how many", "four"),
        pgettext("how many", "five"),
    )
    return words[count - 1]
