"""The table with no help, and its test."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "practise-unaided": N_("Practise here"),
    "take-the-test": N_("Take the test"),
    "stop-unaided": N_("Stop"),
    "slips-so-far": N_("Slips so far: {count}."),
    "test-is-failed": N_(
        "That makes {count} slips, and the test allows {slips}. Practise a little, and take it again when you like."
    ),
    "test-is-passed": N_("You have passed, and so finished the course. Your certificate is below."),
    "certificate-waits": N_("Pass the test, and your certificate will be here."),
}
