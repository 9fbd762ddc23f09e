"""Euchre's house rules."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "house-target": N_("Points to win the game"),
    "house-stick-the-dealer": N_("Stick the dealer (the dealer can’t pass in round two)"),
    "house-defend-alone": N_("Defend alone (euchre a loner by yourself for 4 points)"),
    "house-canadian-loner": N_("Canadian loner (the dealer’s partner must go alone to order it up)"),
    "house-lead-left-of-loner": N_("The player on the loner’s left leads first"),
    "house-farmers-hand": N_("Farmer’s hand (with only nines and tens, you may exchange three cards)"),
    "house-lone-march-points": N_("Points for taking all five tricks alone"),
    "house-lone-euchre-points": N_("Points for euchring a loner"),
    "ask-exchange": N_(
        "You have a farmer’s hand, with only nines and tens. Which three cards do you want to exchange with the kitty?"
    ),
    "ask-defend": N_("{who} is going alone in {suit}. Do you want to defend alone?"),
    "hint-exchange": N_("Keep the two cards that are most likely to become trump."),
    "hint-defend": N_("Can you take three tricks without your partner? If not, can you be sure of at least one?"),
    "hint-house-points": N_(
        "Count the makers’ tricks, and check whether anyone went alone. Then see how this table’s house rules "
        "score that."
    ),
    "defends-alone": N_("{who} defends alone."),
    "defends-alone/you": N_("You defend alone."),
    "farmer-exchanged": N_("{who} had a farmer’s hand, with only nines and tens, and exchanged three cards."),
    "farmer-exchanged/you": N_("You exchanged three cards with the kitty."),
    "scores-lone-defence": N_("Defending alone and euchring the maker is worth {points} points."),
    "scores-house-euchre": Nn_(
        "At this table, euchring a loner is worth {count} point.",
        "At this table, euchring a loner is worth {count} points.",
    ),
    "scores-house-march": Nn_(
        "At this table, taking all five tricks alone is worth {count} point.",
        "At this table, taking all five tricks alone is worth {count} points.",
    ),
    "no-loner-to-defend": N_(
        "You can only defend alone right after the maker goes alone, and only if your table uses that house rule."
    ),
    "defend-or-pass": N_("The maker is going alone, so a defender must now choose whether to defend alone or pass."),
    "exchange-or-pass": N_(
        "Before anyone calls, the player with a farmer’s hand must choose whether to exchange three cards or pass."
    ),
    "no-exchange-now": N_(
        "You can only exchange cards before anyone calls. You need a farmer’s hand, and your table must use that "
        "house rule."
    ),
    "exchange-is-unseen": N_(
        "We can’t tell which cards the exchange brought from the kitty. Enter the hand as it was after the "
        "exchange, and say who exchanged."
    ),
    "not-a-farmers-hand": N_(
        "A farmer’s hand has only nines and tens. The player must keep two of them and exchange the other three."
    ),
    "why-lead": N_("Why did you lead the {card}?"),
    "why-follow": N_("Why did you play the {card}?"),
}
