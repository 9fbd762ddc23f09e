"""Sentences for a Euchre night."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "night-intro": N_("Who is playing tonight? Type or paste 8 to 64 names, and we will seat everyone for each round."),
    "night-fixed-partners": N_("With fixed partners, put each team on one line, like this: Ann & Ben."),
    "night-seat": N_("Seat everyone"),
    "night-class-list": N_("Use the class list"),
    "night-planning": N_("Working out the seats…"),
    "night-round": N_("Round {number} of {count}."),
    "night-tap-a-table": N_("When a table finishes, tap its button to enter the score."),
    "night-score-is-missing": N_("A score is still missing from round {number}. Tap Previous round to go back to it."),
    "night-round-is-over": N_("Every table has a score. To correct one, tap its button."),
    "night-is-over": N_("That was the last round. The final standings are below."),
    "night-table": N_("Table {number}"),
    "night-table-done": N_("Table {number} ✓"),
    "night-next-round": N_("Next round"),
    "night-previous-round": N_("Previous round"),
    "night-byes": Nn_("{people} sits out this round.", "{people} sit out this round."),
    "night-how-ranked": N_(
        "Your total is the points that your teams scored. If you have to sit out a round, you get your own average for "
        "it. A tie goes to whoever won the larger share of their games, and then to whoever made more loners per game."
    ),
    "night-enter-score": N_(
        "What was the score at table {number} in round {round}? You don’t have to fill in the loners."
    ),
    "night-save": N_("Save the score"),
    "night-erase": N_("Erase the score"),
    "night-back": N_("Go back"),
    "night-who-came": N_("Who has arrived? Everyone gets new seats, starting with the round that you choose."),
    "night-which-team-came": N_(
        "Which team has arrived? Type both names. Everyone gets new seats, starting with the round that you choose."
    ),
    "night-who-leaves": N_("Who is leaving? They will keep the points that they have scored."),
    "night-leaves-when": N_(
        "Which is the first round that {who} will miss? Everyone else gets new seats from then on."
    ),
    "night-from-this-round": N_("From this round"),
    "night-from-next-round": N_("From the next round"),
    "night-print": N_("If someone arrives or leaves later, the seats will change, so you will need to print again."),
    "night-download": N_("The file has the standings and the points from every round. It opens in a spreadsheet."),
    "night-sure-to-start-over": N_(
        "Starting a new evening erases this one, with all its scores. Download the results first if you want them."
    ),
    "night-start-over": N_("Erase this evening"),
    # Refusals
    "night-needs-players": N_("A Euchre night needs {least} to {most} names, and this list has {number}."),
    "night-needs-rounds": N_("A Euchre night can have 1 to {most} rounds."),
    "night-needs-pairs": N_("With fixed partners, everyone needs a partner, and {who} has none."),
    "night-needs-a-table": N_("At least four people have to stay, to fill one table."),
    "night-is-full": N_("A Euchre night has room for {most} players."),
    "night-name-twice": N_("Two players are called {who}. Add an initial to one of them, to tell them apart."),
    "night-round-has-scores": N_("That round already has a score, so its seats cannot be changed."),
    "night-too-many-loners": N_(
        "The number under “{box}” is too low for that many loners. Count a loner only if it took all five tricks."
    ),
    "night-not-a-score": N_("Type a whole number from 0 to {most} under “{box}”."),
}
