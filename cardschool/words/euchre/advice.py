"""The rules of thumb, and what the advisor makes of them."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "exception": N_(
        "This is an exception to the rule of thumb “{rule}”: {move} would keep to it, and costs {loss} points."
    ),
    "slight-exception": N_(
        "The rule of thumb “{rule}” points to {move}, which may cost {loss} points: too close to tell."
    ),
    "rule-fails": N_("This follows the rule of thumb “{rule}”, which fails here."),
    "maxim-1": N_("Call with three trumps and a bower, but not with a single trump"),
    "maxim-2": N_("A side ace is nearly a trick"),
    "maxim-3": N_("A void is worth a ruff"),
    "maxim-4": N_("Mind who gets the upcard"),
    "maxim-5": N_("In round two, look at next first"),
    "maxim-6": N_("Makers lead their best trump early"),
    "maxim-7": N_("Defenders save their trumps"),
    "maxim-8": N_("Play low when your partner is winning"),
    "maxim-9": N_("Cash a side ace early"),
    "maxim-10": N_("Alone, lead trumps from the top, then aces"),
    "maxim-11": N_("Against a loner, hold your best cards until they can win"),
    "maxim-12": N_("When stuck, name your longest suit"),
    "maxim-13": N_("When stuck, look where the jacks are"),
    "worth-moved": N_("The worth of {move} went from {old} to {new}."),
    "audit": N_(
        "The advisor agrees in {agreement:percent} of {count} positions, and faults the rule’s move in "
        "{faulted:percent}. Keeping to it costs {cost} points on average."
    ),
}
