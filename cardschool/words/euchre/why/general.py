"""Sentences for comparing any two moves: ties, the score, inference, figures and an example hand."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "only-card": N_("{card} is the only card you are allowed to play."),
    "touching-cards": N_(
        "{card} is just as strong as {best}, because nobody else can have a card that ranks between them."
    ),
    "touches-a-good-card": N_("{card} is just as strong as {best}, which is a good choice here."),
    "twin-does-as-well": N_("{best} would do just as well."),
    "same-result": N_("{move} and {other} are equally good here."),
    "same-chance": N_("At this score, {move} and {other} are equally good."),
    "too-close": N_("{move} and {other} are about equally good here."),
    "nearly-as-good": N_("{move} is nearly as good as {other}."),
    "no-clear-loss": N_("{move} is about as good as {other}."),
    "dearer-than": N_("{other} has the same problem, but {move} costs you more."),
    "dearer-still": N_("{other} has the same problem, but {move} costs you even more."),
    "barely-dearer": N_("{move} costs barely more than {other}, but that is enough for a lower grade."),
    "method-fails": N_(
        "{move} is also what the one-page method says. It is usually right, but this hand is an exception."
    ),
    "left-is-trump": N_("Remember that {card} is the left bower, so it counts as trump."),
    "left-is-not-its-suit": N_("Your {card} doesn’t count as one of your {suit}, because it is the left bower."),
    "gives-a-bower": N_("Keep in mind that this call hands the dealer {upcard}, the right bower."),
    # What to do instead
    "do-pass": N_("Pass instead."),
    "do-turn-down": N_("Turn it down."),
    "do-pass-anyway": N_("Even with your partner, this call isn’t worth it. Pass."),
    "do-turn-down-anyway": N_("Even with your partner, it isn’t worth picking up. Turn it down."),
    "do-order-up": N_("Order it up."),
    "do-pick-up": N_("Pick it up."),
    "do-call": N_("Call {suit}."),
    "do-call-with": N_("You would do better calling {suit}."),
    "do-go-alone": N_("Go alone."),
    "do-go-alone-in": N_("Go alone in {suit}."),
    "do-keep-partner": N_("Play with your partner."),
    "do-defend": N_("Defend alone."),
    "do-exchange": N_("Exchange {cards}."),
    "do-discard": N_("Discard {card} instead."),
    "do-lead": N_("Lead {card} instead."),
    "do-lead-now": N_("Lead {card} now."),
    "do-lead-the-best": N_("Lead {card}, which nobody can beat."),
    "do-play": N_("Play {card} instead."),
    "do-trump": N_("Trump in with {card}."),
    "do-take": N_("Take the trick with {card}."),
    "do-draw": N_("Lead {card} to make them use up their trump."),
    "do-cash": N_("Lead {card}, the highest card left in {suit}."),
    "do-lead-for-a-ruff": N_("Lead {card}, so your partner might win by trumping."),
    "do-drive-out": N_("Lead {card} to force out a higher card."),
    "do-make-void": N_("Get rid of {card} instead, so you can trump {suit} later."),
    # The score
    "no-need-to-go-alone": Nn_(
        "You need only one more point to win the game, so going alone gains you nothing.",
        "You need only {count} more points to win the game, so the bonus for going alone is no use to you.",
    ),
    "blocks-a-loner": N_(
        "If they go alone, they could win the game. If you call first and get euchred, they score only 2. That is "
        "called “donating”."
    ),
    "nothing-to-lose": N_(
        "They need only one more point to win the game. Getting euchred is no worse than letting them call and score."
    ),
    "euchre-loses-the-game": N_(
        "They need only {count} more points, so getting euchred would lose you the game. That makes calling too risky."
    ),
    "keeps-game-alive": Nn_(
        "They need only one more point to win the game, and {other} makes it easier for them to win on this hand.",
        "They need {count} more points to win the game, and {other} makes it easier for them to win on this hand.",
    ),
    "only-a-loner-wins": N_("You need {count} more points. Going alone is the only way to win the game on this hand."),
    "goes-for-game": Nn_(
        "You need only one more point to win the game, and {other} lowers your chance of winning on this hand.",
        "You need {count} more points to win the game, and {other} lowers your chance of winning on this hand.",
    ),
    "score-changes-it": N_(
        "The score matters here. On average, {other} earns more points, but it wins the game less often."
    ),
    # Inference
    "called-holds-card": N_("{who} called trump, and so is more likely to have {card}."),
    "called-holds-suit": N_("{who} called trump, and so is more likely to still have {suit}."),
    "called-holds-two": N_("{who} called trump, and so is more likely to have at least two trump left."),
    "passed-lacks-card": N_("{who} passed, and so is less likely to have {card}."),
    "passed-lacks-suit": N_("{who} passed, and so is less likely to have any {suit}."),
    "passed-lacks-two": N_("{who} passed, and so is less likely to have two or more trump."),
    "no-ruff-lacks-card": N_("{who} did not trump in earlier, and so is less likely to have {card}."),
    "no-ruff-lacks-suit": N_("{who} did not trump in earlier, and so is less likely to have any {suit}."),
    "no-ruff-lacks-two": N_("{who} did not trump in earlier, and so is less likely to have two or more trump."),
    "seen-holds-card": N_("What has happened so far makes it more likely that {who} has {card}."),
    "seen-lacks-card": N_("What has happened so far makes it less likely that {who} has {card}."),
    "seen-holds-suit": N_("What has happened so far makes it more likely that {who} still has {suit}."),
    "seen-lacks-suit": N_("What has happened so far makes it less likely that {who} has any {suit}."),
    "seen-holds-two": N_("What has happened so far makes it more likely that {who} has two or more trump."),
    "seen-lacks-two": N_("What has happened so far makes it less likely that {who} has two or more trump."),
    # Figures
    "deals-apart": N_(
        "The advisor played this hand out many times, guessing the hidden cards. In {more:percent} of the tries, "
        "{move} did better than {other}. In {less:percent}, it did worse."
    ),
    "wins-are-bigger": N_(
        "The advisor played this hand out many times, guessing the hidden cards. In {more:percent} of the tries, "
        "{move} did better than {other}. In {less:percent}, it did worse. It still comes out ahead, because its "
        "wins are bigger than its losses."
    ),
    "pass-odds": N_("If you pass, your team scores {scoring:sampled} of the time."),
    "making-odds": N_(
        "With this move, your team gets euchred {euchred:sampled} of the time, and takes all five tricks "
        "{march:sampled} of the time."
    ),
    "defending-odds": N_(
        "With this move, they get euchred {euchred:sampled} of the time, and take all five tricks {march:sampled} "
        "of the time."
    ),
    # A hand that shows it
    "example-discards": N_("{who} picks it up and discards {card}."),
    "example-discards/you": N_("You pick it up and discard {card}."),
    "nobody-scores": N_("Everyone passes, so nobody scores."),
    "pair-scores": Nn_("{who} and {other} score {count} point.", "{who} and {other} score {count} points."),
    "in-their-seat": N_("{who} has to choose now, so imagine that you are in that seat."),
}
