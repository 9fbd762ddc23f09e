"""What any two moves may be told with: equality, the score, inference, figures, and a deal that shows it."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "only-card": N_("{card} is the only card that you may play."),
    "touching-cards": N_("No card still out comes between {card} and {best}, so they are worth the same."),
    "same-result": N_("{move} and {other} are equals here: they scored the same in every deal that was tried."),
    "same-chance": N_("{move} and {other} are equals at this score: they win the game just as often."),
    "too-close": N_("{move} and {other} are too close to tell apart here."),
    "nearly-as-good": N_("{move} is nearly as good as {other}."),
    "no-clear-loss": N_("{move} may be a shade behind {other}, but the gap is too small to count."),
    "dearer-than": N_("That costs more than with {other}: as much as {loss} points, against {less}."),
    "dearer-still": N_("That costs even more than with {other}: as much as {loss} points, against {less}."),
    "barely-dearer": N_("That costs barely more than with {other}, but enough for a worse grade."),
    "method-fails": N_("The printed method chooses {move} too, and this is one of the places where it goes wrong."),
    # The score
    "no-need-to-go-alone": Nn_(
        "You need only one point, so going alone has nothing to gain.",
        "You need only {count} points, which a march with your partner scores, so going alone has nothing to gain.",
    ),
    "blocks-a-loner": N_(
        "They need {count} points: a euchre gives them 2, but after a pass a loner wins them the game "
        "{chance:sampled} of the time."
    ),
    "nothing-to-lose": N_(
        "They need only one point, so being euchred is no worse than letting them make trump and score."
    ),
    "keeps-game-alive": Nn_(
        "They need one point, and win the game in this deal {against:sampled} of the time after {other}, but "
        "{chance:sampled} after {move}.",
        "They need {count} points, and win the game in this deal {against:sampled} of the time after {other}, but "
        "{chance:sampled} after {move}.",
    ),
    "goes-for-game": Nn_(
        "You need one point, and win the game in this deal {chance:sampled} of the time after {move}, but "
        "{against:sampled} after {other}.",
        "You need {count} points, and win the game in this deal {chance:sampled} of the time after {move}, but "
        "{against:sampled} after {other}.",
    ),
    "score-changes-it": N_(
        "At this score {move} wins the game more often, though {other} makes more points on average."
    ),
    # Inference
    "called-holds-card": N_(
        "{who} made trump, so is more likely to hold {card}: {chance:sampled}, where a plain count gives "
        "{plain:percent}."
    ),
    "called-holds-suit": N_(
        "{who} made trump, so is more likely to have {suit} left: {chance:sampled}, where a plain count gives "
        "{plain:percent}."
    ),
    "passed-lacks-card": N_(
        "{who} passed, so is less likely to hold {card}: {chance:sampled}, where a plain count gives {plain:percent}."
    ),
    "passed-lacks-suit": N_(
        "{who} passed, so is more likely to have no {suit}: {chance:sampled}, where a plain count gives "
        "{plain:percent}."
    ),
    "no-ruff-lacks-card": N_(
        "{who} let a chance to trump go by, so is less likely to hold {card}: {chance:sampled}, where a plain count"
        " gives {plain:percent}."
    ),
    "no-ruff-lacks-suit": N_(
        "{who} let a chance to trump go by, so is more likely to have no {suit}: {chance:sampled}, where a plain "
        "count gives {plain:percent}."
    ),
    "seen-holds-card": N_(
        "To judge by the moves so far, {who} is more likely to hold {card}: {chance:sampled}, where a plain count "
        "gives {plain:percent}."
    ),
    "seen-lacks-card": N_(
        "To judge by the moves so far, {who} is less likely to hold {card}: {chance:sampled}, where a plain count "
        "gives {plain:percent}."
    ),
    "seen-holds-suit": N_(
        "To judge by the moves so far, {who} is more likely to have {suit} left: {chance:sampled}, where a plain "
        "count gives {plain:percent}."
    ),
    "seen-lacks-suit": N_(
        "To judge by the moves so far, {who} is more likely to have no {suit}: {chance:sampled}, where a plain "
        "count gives {plain:percent}."
    ),
    "called-holds-two": N_(
        "{who} made trump, so is more likely to hold two or more trumps: {chance:sampled}, where a plain count "
        "gives {plain:percent}."
    ),
    "passed-lacks-two": N_(
        "{who} passed, so is less likely to hold two or more trumps: {chance:sampled}, where a plain count gives "
        "{plain:percent}."
    ),
    "no-ruff-lacks-two": N_(
        "{who} let a chance to trump go by, so is less likely to hold two or more trumps: {chance:sampled}, where a"
        " plain count gives {plain:percent}."
    ),
    "seen-holds-two": N_(
        "To judge by the moves so far, {who} is more likely to hold two or more trumps: {chance:sampled}, where a "
        "plain count gives {plain:percent}."
    ),
    "seen-lacks-two": N_(
        "To judge by the moves so far, {who} is less likely to hold two or more trumps: {chance:sampled}, where a "
        "plain count gives {plain:percent}."
    ),
    # Figures
    "deals-apart": N_(
        "Of the deals that the advisor tried, {move} did better than {other} in {more:percent}, and worse in "
        "{less:percent}."
    ),
    "pass-odds": N_("After a pass your side scores {scoring:sampled} of the time."),
    "making-odds": N_(
        "After {move} your side is euchred {euchred:sampled} of the time, and takes all five tricks {march:sampled}"
        " of the time."
    ),
    "defending-odds": N_(
        "After {move} you euchre the makers {euchred:sampled} of the time, and they take all five tricks "
        "{march:sampled} of the time."
    ),
    # A deal that shows it
    "example-discards": N_("{who} picks up, and discards {card}."),
    "example-discards/you": N_("You pick up, and discard {card}."),
    "nobody-scores": N_("Everyone passes, and nobody scores."),
    "pair-scores": Nn_("{who} and {other} score {count} point.", "{who} and {other} score {count} points."),
    "in-their-seat": N_("{who} is to move, so imagine yourself in that seat."),
}
