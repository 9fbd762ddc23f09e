"""Sentences for the conventions of playing with a partner, and what each one is worth."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "convention-lead-one-of-two-aces": N_("Against a loner, lead an off ace if you have two"),
    "convention-save-an-only-ace": N_("Against a loner, save your off ace if you have only one"),
    "convention-lead-the-other-color": N_("Against a loner, with no off ace, lead the other color and not next"),
    "convention-keep-the-longer-suit": N_("Against a loner, keep the boss in the suit that has more cards still out"),
    "convention-keep-what-partner-threw": N_("Against a loner, keep the boss in the suit that your partner threw off"),
    "convention-lead-a-bower-to-partner": N_("When your partner calls, lead a bower if you have one"),
    "convention-lead-low-trump-to-partner": N_("When your partner calls, lead trump even without a bower"),
    "convention-spare-partners-ace": N_("Don’t trump your partner’s ace"),
    "convention-leave-partner-the-jack": N_("Don’t order a jack up to your partner, who might go alone"),
    "convention-leave-partner-any-upcard": N_("Don’t order your partner up, even when the upcard is not a jack"),
    "convention-lead-what-partner-threw": N_("Lead the suit that your partner threw off"),
    "convention-color-signal": N_("To ask for your ace’s suit, throw off the other suit of the same color"),
    "verdict-gains": N_("This works."),
    "verdict-loses": N_("This backfires."),
    "verdict-nothing": N_("This gains nothing."),
    "convention-gains": N_("“{rule}.” That gains about one point for every {count} times that you do it."),
    "convention-loses": N_(
        "Some players say “{rule}.” That loses about one point for every {count} times that you do it."
    ),
    "convention-nothing": N_("Some players say “{rule}.” We could not measure any gain from that."),
    "convention-may-lose": N_("If anything, it loses a little."),
    "convention-measured": N_(
        "We tried it in {number} positions, against computer players. The average gain was {gain:signed} points, "
        "give or take {error}."
    ),
    "signal-measured": N_(
        "A computer team that used it played {number} hands against one that did not. The average gain was "
        "{gain:signed.3} points a hand, give or take {error:.3}."
    ),
    "hint-convention-gains": N_("Remember this advice: “{rule}”."),
    "hint-convention-loses": N_("Some players say “{rule}”. That advice is wrong here."),
    "no-such-convention": N_("There is no convention called “{text}”. Choose one of these: {names:or}."),
    "convention-has-no-exercise": N_("The convention “{text}” makes no clear difference, so it has no exercise."),
}
