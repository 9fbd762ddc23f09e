"""The advisor's reasons."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "first-card-gains": N_("Played well, {card} wins {share:percent} of the bet on average."),
    "first-card-loses": N_("Even played well, {card} loses {share:percent} of the bet on average."),
    "bet-high": N_("So the more you bet, the better."),
    "bet-low": N_("So the less you bet, the better."),
    "sitting-out-is-free": N_("Sitting out costs nothing."),
    "swap-gets-a-new-card": N_("A swap gives up the 4 for a new first card, at no cost."),
    "piles-are-alike": N_("Each new pile is one figure, so the order makes no difference."),
    "declaring-costs-one": N_("Declaring {total} loses one bet for certain."),
    "amble-odds": N_("It wins {count} bets unless the dealer matches it, and so wins {chance:percent} of the time."),
    "bluff-odds": N_(
        "A bluff wins two bets if the dealer busts, which is {chance:percent} of the time, and otherwise loses at "
        "least two."
    ),
    "dealer-needs": N_(
        "The dealer needs {total} or more, and gets there {reaches:percent} of the time. They bust {busts:percent} "
        "of the time."
    ),
    "split-odds": N_(
        "Splitting doubles the stake. Each pile then makes an amblé with a 7 or the matta, {chance:percent} of the "
        "time."
    ),
    "ace-figure-odds": N_(
        "As a figure, the ace makes an amblé with a 7 or the matta, {chance:percent} of the time. With any other "
        "card you must stand."
    ),
    "bust-odds": N_("At {total}, one more card busts the pile {chance:percent} of the time."),
    "cannot-bust": N_("At {total}, no card that is left can bust the pile."),
    "figures-help": N_("Of the plain cards, only a figure keeps it under the limit."),
    "low-cards-help": N_("Figures help, and so does any number up to {highest}."),
    "amble-chance": N_("It makes an amblé {chance:percent} of the time."),
    "dealer-holds-one": N_(
        "Going by the open cards and the bet, {total} beats this pile about {chance:percent} of the time."
    ),
    "dealer-holds-many": N_(
        "Going by the open cards and the bets, {total} beats about {share:percent} of the counters in play."
    ),
    "aces-help": N_("Figures and aces help."),
}
