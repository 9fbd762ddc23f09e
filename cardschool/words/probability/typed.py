"""What is said about a typed answer: how it was read, or why it must be typed again."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "figure-read-as": N_("Read as {reading}."),
    "figure-ambiguous": N_("That could mean {first} or {second}. Type the one you mean, or its result."),
    "figure-too-many-readings": N_("That could be read in too many ways. Work it out, and type the result."),
    "figure-not-equal": N_("You typed both {first} and {second}, but they are not equal. Type just the one you mean."),
    "figure-first": N_("Type your answer first."),
    "figure-no-number": N_("There is no number in that answer. Type one, such as 1/4, 0.25, or 25%."),
    "figure-unknown-word": N_(
        "“{text}” can’t be read here. Type a number or a calculation, such as 1/4, 25%, or 1 − 3/4."
    ),
    "figure-bad-number": N_("“{text}” doesn’t look like a number. Check its points and commas."),
    "figure-out-of-place": N_("The “{text}” is out of place. Check what comes before and after it."),
    "figure-no-operator": N_("Two numbers have no sign between them. Add one, such as +, ×, or /."),
    "figure-unfinished": N_("Your answer looks unfinished. A number is missing."),
    "figure-unmatched": N_("Check your parentheses. Each one that opens must also close."),
    "figure-divides-by-zero": N_("That divides by zero. Check your denominator."),
    "figure-too-long": N_("That answer is too long. Use {limit} characters or fewer."),
    "figure-too-deep": N_("That has too many parentheses inside each other. Use {limit} or fewer."),
    "figure-bad-exponent": N_("An exponent must be a whole number from −{limit} to {limit}."),
    "figure-bad-count": N_("A factorial or C(n, k) needs whole numbers from 0 to {limit}."),
    "figure-too-large": N_("That number has too many digits to check. Type a simpler one."),
    "figure-too-rough": N_(
        "You rounded too much, so that answer can’t be checked. Give more decimal places, or type the fraction."
    ),
    "figure-cut-short": N_("You are very close. Check how you rounded the last digit, or type the fraction."),
    "figure-too-low": N_("Your answer is too low."),
    "figure-too-high": N_("Your answer is too high."),
    "chance-out-of-range": N_("A probability is always between 0 and 1. If you mean a percentage, add the % sign."),
}
