"""Sentences for the exercises on trees and drawing without replacement."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "ask-second-after-fit": N_(
        "You draw {sort} and keep it. What is the probability that your second card is also {sort}?"
    ),
    "ask-second-after-other": N_(
        "Your first card is not {sort}, and you keep it. What is the probability that your second card is {sort}?"
    ),
    "hint-second-branch": N_(
        "Imagine the deck without the first card. How many cards are left? How many of those fit the question?"
    ),
    "first-card-gone": Nn_(
        "After the first draw there are {of} cards left, and only {count} of them is {sort}.",
        "After the first draw there are {of} cards left, and {count} of them are {sort:label}.",
    ),
    "slip-put-back": N_(
        "That would be right if you put the first card back. You keep it, so the deck has one card fewer for the "
        "second draw."
    ),
    "slip-one-fewer": N_("Check the denominator for the second draw. The deck has one card fewer by then."),
    "slip-first-fits": N_(
        "Check the numerator for the second draw. The first card was {sort}, so there is one fewer of those left."
    ),
    "slip-first-other": N_(
        "Check the numerator. The first card was not {sort}, so the number of {sort:label} in the deck hasn’t changed."
    ),
    "slip-whole-path": N_(
        "You found the probability of both draws together. The first card is already drawn, so you need only the "
        "second branch."
    ),
    "ask-both-cards": N_("You draw two cards. What is the probability that both are {sort:label}?"),
    "hint-both-cards": N_("Follow the top path, and multiply the probabilities on its two branches."),
    "along-the-path": N_(
        "Follow the top path. The probability is {first} for the first card and {second} for the second. Multiply "
        "them to get {figure}."
    ),
    "slip-added": N_("You added the probabilities. When one thing has to happen and then another, multiply them."),
    "slip-one-branch": N_("That is the probability for just one of the cards. Multiply the two branches of the path."),
    "ask-just-one": N_("You draw two cards. What is the probability that exactly one of them is {sort}?"),
    "hint-just-one": N_(
        "The card you want could come first or second, so there are two paths. Multiply along each path. Then add "
        "the two results."
    ),
    "two-paths": N_(
        "The card you want can come first or second. Multiply along each of the two middle paths, then add: "
        "{first} + {second} = {figure}."
    ),
    "slip-one-path": N_("You counted only one path. The card you want could come first or second, so add both paths."),
    "slip-both-too": N_(
        "You included the top path, where both cards fit. The question asks for exactly one, so leave that path out."
    ),
    "slip-multiplied-paths": N_(
        "You multiplied the two paths together. When either one path or the other will do, add them."
    ),
    "ask-at-least-one": N_("You draw two cards. What is the probability that at least one of them is {sort}?"),
    "hint-at-least-one": N_(
        "The bottom path is the only one where neither card fits. Find its probability, and subtract that from 1."
    ),
    "all-but-one-path": N_(
        "First find the probability that neither card fits, which is {first} × {second} = {neither}. Then "
        "subtract that from 1 to get {figure}."
    ),
    "slip-doubled": N_(
        "You doubled the probability for one card. That counts the top path twice, because both cards fit there."
    ),
    "slip-not-both": N_("That is the probability of exactly one. “At least one” also includes getting two."),
    "ask-by-a-tree": N_(
        "You are the dealer, and you beat only one player. A card worth ½ would still leave you behind the other "
        "player, but you could draw again. Draw or stand?"
    ),
    "hint-by-a-tree": N_(
        "Sketch a tree diagram. Some cards beat both players at once. You also beat both if you draw a card worth "
        "½ and then a safe card."
    ),
    "two-ways-to-win": N_(
        "The probability of beating both at once is {at_once}. You can also draw a card worth ½ ({half}) and then "
        "a safe card ({then}). Add the two paths: {at_once} + {half} × {then} = {figure}."
    ),
    "tree-draw": N_("That is more than half, and standing only breaks even, so draw."),
    "tree-stand": N_("That is less than half, so stand and break even."),
}
