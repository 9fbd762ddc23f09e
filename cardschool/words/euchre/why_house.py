"""Why one move is better than another, where a house rule brings the choice."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "alone-meets-lone-defender": N_(
        "Alone in {suit}, a lone defender euchres you {chance:sampled} of the time, and that costs 4 points."
    ),
    "defence-lets-them-march": N_(
        "Without your partner, the maker takes all five tricks {chance:sampled} of the time, against "
        "{against:sampled} if you pass."
    ),
    "defence-misses-the-euchre": N_(
        "Alone you euchre the maker only {chance:sampled} of the time, against {against:sampled} if you pass."
    ),
    "shared-euchre-pays-less": Nn_(
        "With your partner in play, a euchre scores only {count} point.",
        "With your partner in play, a euchre scores only {count} points.",
    ),
    "defence-euchres-alone": N_("Defending alone, you take three tricks {chance:sampled} of the time, for 4 points."),
    "defence-needs-partner": N_("If you pass, your partner takes a trick {chance:sampled} of the time."),
    "no-need-to-defend-alone": Nn_(
        "You need only one point, so defending alone has nothing to gain.",
        "You need only {count} points, which any euchre scores, so defending alone has nothing to gain.",
    ),
    "farmer-keeps-nothing": N_("Your nines and tens take only about {tricks:.1} tricks."),
    "farmer-gives-up-trump": N_("{move} gives up {card}, which is a trump if the upcard is ordered up."),
    "farmer-gives-up-winner": N_("{move} gives up {card}, which can win a trick."),
    "farmer-keeps-trump": N_("Keep {card}: it is of the same suit as the upcard, {upcard}."),
    "farmer-draws-better": N_("With three new cards your hand takes about {tricks:.1} tricks."),
    "exchange-odds": N_("After this exchange your side scores {scoring:sampled} of the time."),
}
