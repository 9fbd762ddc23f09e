"""Euchre's house rules."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "house-target": N_("Points to win the game"),
    "house-stick-the-dealer": N_("The dealer is stuck"),
    "house-defend-alone": N_("A defender may go alone against a loner, for 4 points"),
    "house-canadian-loner": N_("The dealer’s partner may order up only alone"),
    "house-lead-left-of-loner": N_("The player on a loner’s left leads first"),
    "house-farmers-hand": N_("A hand of only nines and tens may exchange three cards"),
    "house-lone-march-points": N_("Points for all five tricks alone"),
    "house-lone-euchre-points": N_("Points for euchring a loner"),
    "ask-exchange": N_("You hold only nines and tens. Which three will you exchange for the kitty’s?"),
    "ask-defend": N_("{who} goes alone in {suit}. Will you defend alone?"),
    "hint-exchange": N_("Which two cards are the likeliest to become trumps?"),
    "hint-defend": N_("Can you take three tricks with no help? If not, can you at least be sure of one?"),
    "hint-house-points": N_(
        "Did the makers take three tricks, or all five? Then see who played alone, and what this table pays for it."
    ),
    "defends-alone": N_("{who} defends alone."),
    "defends-alone/you": N_("You defend alone."),
    "farmer-exchanged": N_("{who} held only nines and tens, and exchanged three cards."),
    "farmer-exchanged/you": N_("You exchanged three cards for the kitty’s."),
    "scores-lone-defence": N_("A lone defender who euchres the maker scores {points} points."),
    "scores-house-euchre": Nn_(
        "At this table, euchring a loner is worth {count} point.",
        "At this table, euchring a loner is worth {count} points.",
    ),
    "scores-house-march": Nn_(
        "At this table, all five tricks alone are worth {count} point.",
        "At this table, all five tricks alone are worth {count} points.",
    ),
    "no-loner-to-defend": N_("A defender may go alone only in answer to a lone maker, at a table that allows it."),
    "defend-or-pass": N_("The maker is alone, so a defender must now defend alone, or pass."),
    "exchange-or-pass": N_("Before the calling, a farmer’s hand must exchange three cards, or pass."),
    "no-exchange-now": N_("Only a farmer’s hand may exchange cards, before the calling, at a table that allows it."),
    "exchange-is-unseen": N_("An exchange brings unseen cards. Give the new hand, and name the farmer."),
    "not-a-farmers-hand": N_("A farmer is dealt only nines and tens, keeps two, and gives up three."),
    "why-lead": N_("Why did you lead {card}?"),
    "why-follow": N_("Why did you play {card}?"),
}
