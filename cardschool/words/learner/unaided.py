"""Sentences for the table with no help, and its test."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "practise-unaided": N_("Practice here"),
    "take-the-test": N_("Take the test"),
    "stop-unaided": N_("Stop"),
    "slips-so-far": N_("Mistakes so far: {count}."),
    "test-is-failed": N_(
        "You have made {count} mistakes, and the test allows only {slips}. Practice a little, and take it again "
        "whenever you like."
    ),
    "test-is-passed": N_("You passed, and you have finished the course! Your certificate is below."),
    "certificate-waits": N_("When you pass the test, your certificate will appear here."),
}
