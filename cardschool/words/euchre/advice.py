"""Sentences for Euchre's rules of thumb, and the advisor's exceptions to them."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "exception-to-rule": N_("The usual advice is “{rule}”. This hand is an exception."),
    "exception-costs": N_(
        "Following that rule of thumb here means {move}, which loses {loss} points a hand on average."
    ),
    "exception-costs-by-score": N_(
        "Following that rule of thumb here means {move}. Your chance of winning the game would drop from "
        "{best:percent.1} to {own:percent.1}."
    ),
    "slight-exception": N_("The rule of thumb “{rule}” suggests {move}, which is also a good move here."),
    "rule-fails": N_("You followed a good rule of thumb, “{rule}”. This hand is an exception."),
    "maxim-1": N_("Call with three trump including a bower, and pass with fewer than two trump"),
    "maxim-1-call": N_("With three trump including a bower, call it"),
    "maxim-1-pass": N_("With fewer than two trump, pass"),
    "maxim-2": N_("Count an off ace as almost a trick"),
    "maxim-3": N_("It pays to be out of a suit, because you can trump it"),
    "maxim-4": N_("With borderline cards, order it up only if your team gets the upcard"),
    "maxim-5": N_("In round two, look first at the other suit of the upcard’s color"),
    "maxim-6": N_("If your team called, lead your best trump early"),
    "maxim-7": N_("If the other team called, don’t lead trump"),
    "maxim-8": N_("Play low when your partner is winning the trick"),
    "maxim-9": N_("Lead an off ace early"),
    "maxim-10": N_("When you go alone, lead your trump from the highest down, and then your aces"),
    "maxim-11": N_("Against a loner, keep your best trump and your aces until they can win"),
    "maxim-12": N_("If you have to call, pick the suit that gives you the most trump"),
    "maxim-13": N_("If you have to call, pick a suit whose bowers you hold or saw turned down"),
    "worth-moved": N_("The average result for {move} changed from {old} to {new}."),
    "audit": N_(
        "We tested this rule in {count} positions. It chose the best move {agreement:percent} of the time, and a "
        "mistake {faulted:percent} of the time. Any other choice was nearly as good as the best. On average, you "
        "lose {cost} points each time you follow it."
    ),
}
