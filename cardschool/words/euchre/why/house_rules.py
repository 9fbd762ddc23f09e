"""Why one move is better than another, where a house rule brings the choice."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "alone-meets-lone-defender": N_(
        "If you go alone in {suit}, an opponent defends alone and euchres you {chance}. That gives them 4 points."
    ),
    "defence-lets-them-march": N_(
        "If you defend alone, your partner sits out. That makes it easier for the caller to take all five tricks."
    ),
    "defence-misses-the-euchre": N_(
        "If you defend alone, you need three tricks without your partner’s help. That makes a euchre less likely."
    ),
    "shared-euchre-pays-less": Nn_(
        "With your partner playing, a euchre scores only {count} point. On your own, it scores 4.",
        "With your partner playing, a euchre scores only {count} points. On your own, it scores 4.",
    ),
    "defence-euchres-alone": N_("Defending alone, you would take three tricks {chance}. That scores 4 points."),
    "defence-needs-partner": N_("If you pass, your partner stays in and takes a trick {chance}."),
    "no-need-to-defend-alone": Nn_(
        "You need only one more point, so you have nothing to gain by defending alone.",
        "You need only {count} more points, and any euchre scores that many. You have nothing to gain by "
        "defending alone.",
    ),
    "farmer-keeps-nothing": N_(
        "You have nothing but nines and tens. Three new cards would give you a better chance of winning tricks."
    ),
    "farmer-gives-up-trump": N_("Your {card} will be trump if the dealer picks up the upcard, so keep it."),
    "farmer-gives-up-winner": N_("Your {card} could still win a trick, so keep it out of the exchange."),
    "farmer-keeps-trump": N_("This keeps your {card}, which is the same suit as the upcard, {upcard}."),
    "farmer-draws-better": N_("Three new cards should win more tricks than your nines and tens."),
    "exchange-odds": N_("After this exchange, your team scores {scoring:sampled} of the time."),
}
