"""Drawing without replacement."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "ask-second-after-fit": N_(
        "The first card is {sort}, and stays out. What is the chance that the second is one too?"
    ),
    "ask-second-after-other": N_(
        "The first card is not {sort}, and stays out. What is the chance that the second is one?"
    ),
    "hint-second-branch": N_("Take the first card out of the pack. How many are left, and how many of those fit?"),
    "first-card-gone": Nn_(
        "With the first card gone, {of} are left, with {count} way to get {sort}.",
        "With the first card gone, {of} are left, with {count} ways to get {sort}.",
    ),
    "slip-put-back": N_(
        "That would be right if the first card went back. It stays out, so the second draw is from a different pack."
    ),
    "slip-one-fewer": N_(
        "The second card comes from a pack with one card fewer, so the bottom of its fraction changes."
    ),
    "slip-first-fits": N_("The first card was {sort}, so there is one fewer of those."),
    "slip-first-other": N_("The first card was not {sort}, so all of those are still there."),
    "slip-whole-path": N_("That is the chance of the whole path. The first card has already come."),
    "ask-both-cards": N_(
        "Two cards are turned up from the pack. What is the chance that the first is {sort} and the second is too?"
    ),
    "hint-both-cards": N_("Follow the top path, and multiply its two chances."),
    "along-the-path": N_("Multiply along the top path: {first} × {second} = {figure}."),
    "slip-added": N_("You added the chances. For one thing and then another, multiply."),
    "slip-one-branch": N_("That is only one branch. The path has two."),
    "ask-just-one": N_("Two cards are turned up from the pack. What is the chance that exactly one is {sort}?"),
    "hint-just-one": N_("It may be the first card or the second. Multiply along each of those paths, and add."),
    "two-paths": N_("It is the first card or the second, so add the two middle paths: {first} + {second} = {figure}."),
    "slip-one-path": N_("That is one path. It could be the first card, or it could be the second."),
    "slip-both-too": N_("That includes the path on which both cards fit. The question asks for exactly one."),
    "slip-multiplied-paths": N_("You multiplied the two paths. For one or the other, add."),
    "ask-at-least-one": N_("Two cards are turned up from the pack. What is the chance that at least one is {sort}?"),
    "hint-at-least-one": N_("Only the bottom path fails. Find its chance, and take that from 1."),
    "all-but-one-path": N_(
        "Only the bottom path fails: {first} × {second} = {neither}. Take that from 1, and {figure} is left."
    ),
    "slip-doubled": N_("Doubling the chance counts the top path twice, where both cards fit."),
    "slip-not-both": N_("That is the chance of exactly one. Two count as well."),
    "ask-by-a-tree": N_(
        "You are the dealer, and standing beats just one player. A card that counts ½ will not catch the other, but"
        " you may draw again. Card or stand?"
    ),
    "hint-by-a-tree": N_("Draw a tree. You can beat both with one card, or with a ½ and then a safe card."),
    "two-ways-to-win": N_(
        "Drawing until you beat both or go bust, you win {at_once} + {half} × {then} = {figure} of the time."
    ),
    "tree-draw": N_("That is more than half, and standing wins nothing. So take a card."),
    "tree-stand": N_("That is less than half, and standing loses nothing. So stand."),
}
