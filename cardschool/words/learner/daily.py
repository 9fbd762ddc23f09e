"""Sentences for the daily challenge, the sprint and links to positions."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "one-try": N_("You get one try at the hand of the day, so play it to the end."),
    "daily-welcome": N_("{day}. {text}"),
    "daily-of": N_("These cards are from {day}. {text}"),
    "daily-deal": N_("Everyone plays the same hand today."),
    "daily-rounds": N_("Everyone plays the same {count} hands against the dealer today."),
    "daily-terms": N_(
        "You get one try, with no hints. Then the advisor plays the same cards, so that you can compare."
    ),
    "daily-start": N_("Play today’s cards"),
    "daily-todays": N_("Go to today’s cards"),
    "daily-review": N_("Review my moves"),
    "daily-scoring": N_("The advisor is playing your cards…"),
    "daily-result": N_("You scored {own:signed}. With the same cards, the advisor scored {advisors:signed}."),
    "daily-lost-points": N_("Leaving luck aside, your mistakes cost you {lost} points."),
    "daily-lost-counters": N_("Leaving luck aside, your mistakes cost you {lost} counters."),
    "daily-clean": N_("You made no mistakes."),
    "daily-lucky": N_(
        "Your moves worked out better this time. In the long run, the advisor’s moves do at least as well."
    ),
    "daily-unlucky": N_(
        "The advisor did better with these cards, but that was luck. It found no mistakes in your play."
    ),
    "daily-next": N_("New cards come at midnight."),
    "daily-to-share": N_("You can share this. It does not give away the cards or the score."),
    "daily-title": N_("Cardschool: {title}, {day}"),
    "daily-streak": Nn_("Your streak is {count} day.", "Your streak is {count} days."),
    "daily-best": Nn_("Your longest streak is {count} day.", "Your longest streak is {count} days."),
    "daily-sound": Nn_("{count} good move", "{count} good moves"),
    "daily-inaccurate": Nn_("{count} small mistake", "{count} small mistakes"),
    "daily-mistaken": Nn_("{count} mistake", "{count} mistakes"),
    "daily-blundered": Nn_("{count} big mistake", "{count} big mistakes"),
    "sprint-welcome": N_("{text} Answer as many questions as you can in three minutes."),
    "sprint-tricks": N_("Which card wins? Which cards can you play?"),
    "sprint-totals": N_("What is your total?"),
    "sprint-terms": N_(
        "Each right answer scores one point, and your misses are explained at the end. If you start the clock, it "
        "keeps running even when you leave the page."
    ),
    "sprint-start": N_("Start the clock"),
    "sprint-again": N_("Another sprint"),
    "sprint-untimed": N_("{count} with no clock"),
    "sprint-right": Nn_("{count} right", "{count} right"),
    "sprint-question": N_("Question {number} of {count}"),
    "sprint-left": Nn_(
        "You had {count} second left when this question appeared.",
        "You had {count} seconds left when this question appeared.",
    ),
    "sprint-time": N_("Time is up."),
    "sprint-done": N_("That is the end of this sprint."),
    "sprint-score": N_("You got {right} right out of {count}."),
    "sprint-best": N_("Your best score in three minutes is {count}."),
    "sprint-best-untimed": N_("Your best score with no clock is {count}."),
    "sprint-new-best": N_("That is a new record!"),
    "sprint-missed": Nn_(
        "You missed {count} question, and you can go over it now.",
        "You missed {count} questions, and you can go over them now.",
    ),
    "sprint-clean": N_("You did not miss any."),
    "sprint-misses": N_("Go over the misses"),
    "sprint-next-miss": N_("Next miss"),
    "sprint-close": N_("Back to the score"),
    "sprint-you-said": N_("You picked {answer}."),
    "link-opens": N_("A friend who opens this link gets the same question, and sees the answer after trying it."),
    "code-opens": N_("A friend can paste this code into position.ipynb, and get the same question."),
    "paste-a-link": N_("Paste the link to a position."),
    "open-link": N_("Open the position"),
    "other-link": N_("Another link"),
    "link-is-damaged": N_("This link is damaged or incomplete. Ask your friend to send it again, and copy all of it."),
    "link-too-long": N_("This text is too long. A link to a position has at most {limit} characters."),
    "link-is-newer": N_("This link was made by a newer version of Cardschool, so it cannot be opened here."),
    "link-is-another-versions": N_(
        "This link was made by a different version of Cardschool, so we cannot show you the same question."
    ),
    "link-spoils": N_(
        "This position comes from a hand of the day that you have not finished. Play that hand first, and then "
        "the link will open."
    ),
    "link-is-impossible": N_("The position in this link could not happen in a real game."),
    "score-to": N_("You have {ours} and they have {theirs}. The game goes to {target}."),
}
