"""Why one card is better than another."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    # What is wrong with a card that follows
    "declines-trick": N_("You have a card that beats {best}. Playing {card} gives up on this trick without a fight."),
    "gives-up-trick": N_("You can beat {best} and be sure of this trick. Playing {card} gives the trick away."),
    "leaves-it-to-partner": N_(
        "You can beat {best} yourself. Playing {card} leaves that job to your partner, who may not have the cards "
        "for it."
    ),
    "declines-to-trump": N_(
        "You have no {suit}, so you can trump their {best}. Playing {card} lets them have the trick."
    ),
    "makes-partner-spend": N_(
        "You can beat {best} yourself. If you play {card}, your partner may have to spend a good card on this trick."
    ),
    "spares-their-card": N_("Your {card} doesn’t beat {best}, so {who} can play low and save a good card for later."),
    "leaves-partner-on-lead": N_(
        "If you play {card}, your partner may win and have to lead next. It is better if you lead."
    ),
    "can-be-overruffed": N_("{who} plays after you and could beat your {card} with a higher trump, {cards:or}."),
    "can-be-beaten": N_("{who} plays after you and could beat your {card} with {cards:or}."),
    "partner-can-be-beaten": N_(
        "Your partner is winning with {card}, but {who} still has to play and could beat it with {cards:or}."
    ),
    "partner-can-be-ruffed": N_("Your partner is winning with {card}, but {who} still has to play and could trump it."),
    "ruffs-partner": N_("Your partner is already winning this trick with {best}. Trumping it wastes your {card}."),
    "overtakes-partner": N_(
        "Your partner is already winning this trick with {best}. Playing over your partner wastes your {card}."
    ),
    "needed-to-draw": N_(
        "You can beat {best} with a lower card. Save your {card} to lead later and pull out their trump."
    ),
    "too-high": N_("You can beat {best} with a lower card. Save your {card}, which could win a later trick."),
    "partner-plays-after": N_(
        "Your partner plays after you and may win this trick anyway, so you could be wasting your {card}."
    ),
    "wins-and-must-lead": N_("If you win with {card}, you have to lead next, and that may hand them the next trick."),
    "lets-them-win-cheaply": N_("If you play {card}, {who} can take this trick with a card as low as {cards:or}."),
    "beaten-anyway": N_("{who} plays after you and may have {cards:or}. Then your {card} would be wasted."),
    # What is right with one
    "partner-is-winning": N_(
        "Your partner is already winning this trick, so you can play {card} and save your {kept}."
    ),
    "ducks": N_("Playing {card} lets this trick go, but it saves your {kept} to win a later one."),
    "shuts-out": N_("They may still have {cards:or}, and your {card} is high enough to beat that."),
    "nothing-beats-the-right": N_("{card} is the right bower, so nothing can beat it."),
    "ruffs-to-be-safe": N_("{card} is a trump, so they can’t take the trick with {cards:or}."),
    "secures-trick": N_("Nobody can beat your {card} here, so it makes sure of the trick."),
    "takes-trick": N_("Your {card} beats {best}, and they can’t take the trick back."),
    "stops-the-march": N_("Your {card} is sure to win this trick, and that stops them from taking all five."),
    "takes-third-trick": N_("Your team has two tricks, and {card} is sure to win the third one you need."),
    "usually-holds": N_("Your {card} beats {best}, and will usually win the trick."),
    "fights-for-trick": N_("Your {card} beats {best}, so it gives you a chance at this trick."),
    "wins-cheaply": N_("{card} is your lowest card that is sure to win this trick. That saves your {kept} for later."),
    "is-enough": N_("{card} is sure to win this trick, so you can save your {kept} for later."),
    "usually-enough": N_("{card} is usually enough to win this trick, so you can save your {kept} for later."),
    "may-be-enough": N_("{card} may be enough to win this trick, and it saves your {kept} for later."),
    "takes-the-lead": N_("If you win this trick with {card}, you get to lead {cards} next."),
    "forces-high": N_("To beat your {card}, {who} may have to use up {cards:or}."),
    # Parting with a card
    "cannot-win-now": N_("Your {card} can’t beat {best}, so save it. It could win a later trick."),
    "partner-has-it": N_(
        "Your partner is winning this trick with {best}. Save your {card}, which could win a later one."
    ),
    "throws-trump": N_("{card} is a trump, so don’t throw it away. It could still win a trick."),
    "throws-top-card": N_(
        "Nobody else has a higher card in {suit} than your {card}. Keep it, because it could win a trick."
    ),
    "throws-follower": N_("You have both {high} and {card}. If you keep both, you could win two tricks in {suit}."),
    "throws-the-higher": N_("Your {card} could still win a trick in {suit}, and you have a lower card to throw away."),
    "throws-a-chance": N_("Your {card} could still win a trick in {suit}, so hold on to it."),
    "unguards": N_(
        "Your {card} protects your {high}. Without it, you may have to play {high} when they play {cards:or}."
    ),
    "keeps-no-void": N_(
        "You have only one card in {suit}. If you get rid of that one, you can trump when someone leads {suit}."
    ),
    "makes-void": N_("{card} is your only card in {suit}. Once it is gone, you can trump when someone leads {suit}."),
    "keeps-guard": N_(
        "Letting {card} go saves your {kept}. You can play that under a higher card later, and keep your {high}."
    ),
    "plays-the-lower": N_("{card} is the lower card, so let it go and save your {kept} for later."),
    "can-be-spared": N_("Your {card} is less likely to win a trick than your {kept}, so it is the one to let go."),
    "keeps-back": N_("Using {card} now saves your {kept}, which could win a later trick."),
    # What is wrong with a lead
    "led-too-soon": N_(
        "If you lead {card} now, they could beat it with {cards:or}. If you wait, it could win a trick."
    ),
    "gives-them-a-trick": N_(
        "Your {card} would lose to {cards:or}. Leading that suit now could hand them an extra trick."
    ),
    "spends-a-ruff": N_("{card} is a trump. If you save it, it could win a trick when you can’t follow suit."),
    "spends-last-trump": N_(
        "{card} is your only trump. If you save it, it could win a trick when you can’t follow suit."
    ),
    "draws-partners-trump": N_(
        "Leading {card} pulls trump from your partner too. That could waste a card that would have won its own trick."
    ),
    "draws-for-makers": N_(
        "{card} is trump, and leading trump helps the team that called it. You clear the way for their other high "
        "cards."
    ),
    "into-a-void": N_("{who} didn’t follow suit in {suit} earlier, and so could trump your {card}."),
    "lead-gets-ruffed": N_(
        "If you lead {card} now, an opponent with no {suit} could trump it. If you wait, it could win a trick."
    ),
    "gives-them-a-ruff": N_("If you lead {card}, an opponent with no {suit} could trump it and get an extra trick."),
    "falls-under-partner": N_(
        "Your partner may have {cards:or}. If you lead {card}, two winning cards could land on the same trick."
    ),
    "leaves-trumps-out": N_(
        "The other team may still have trump. If you lead {card}, they could trump in and steal a trick."
    ),
    "partner-is-overruffed": N_(
        "If you lead {card}, your partner may trump in and then lose to a higher trump from the last player."
    ),
    "partner-ruffs-it": N_(
        "Your {card} could win a trick by itself. If you lead it now, your partner may waste a trump on it."
    ),
    "misses-partners-ruff": N_(
        "Your partner may be out of another suit and able to trump it. Leading {card} misses that chance."
    ),
    "delays-a-winner": N_(
        "You have the highest card left in {suit}. If you lead {card} first, your winner may get trumped or go unused."
    ),
    # What is right with one
    "draws-trumps": N_("Leading {card} makes them follow with trump, so they have less trump left to win tricks with."),
    "draws-with-top": N_("Nobody can beat your {card}. Leading it pulls a trump from each opponent who has one."),
    "draws-to-protect": N_("Leading {card} pulls out their trump first, so your {safe} is less likely to get trumped."),
    "draws-two-for-one": N_("Leading {card} can pull a trump from both opponents at once."),
    "cashes": N_("Nobody else has a higher card in {suit}, so lead your {card} while it can still win."),
    "partner-has-shown-out": N_(
        "Your partner didn’t follow suit in {suit} earlier, and so may be able to trump your {card}."
    ),
    "partner-may-ruff": N_(
        "Your partner may be out of {suit}. If so, leading {card} lets your partner win by trumping."
    ),
    "forces-a-trump": N_("Leading {card} can make an opponent use up a trump, which makes your team’s trump stronger."),
    "keeps-trumps-apart": N_("Leading {card} saves your trump and your partner’s, so they can win separate tricks."),
    "keeps-for-a-ruff": N_("Leading {card} saves your {kept}, so you can trump in later."),
    "leads-to-partner": N_("Your partner may have {cards:or}. If so, leading {card} lets your partner win this trick."),
    "drives-out": N_("Leading {card} can force out {cards:or}. After that, your {kept} can win a trick."),
    "they-may-throw": N_("If you lead {card} first, they may throw away {cards:or}. Then your {kept} can win a trick."),
    "plays-last-next": N_("If {who} wins this trick, you play last on the next one. Then your {kept} can win it."),
    "gives-little-away": N_(
        "Leading {card} risks little. If it loses, it often loses to a card that would have won a trick anyway."
    ),
    "holds-the-lead": N_("Your {card} can win this trick, and then you get to lead again."),
    # The tricks that follow
    "later-ruffed": N_("If you use {card} now, your {own} could get trumped later."),
    "later-stranded": N_("If you use {card} now, you may never get the chance to win a trick with your {own}."),
    "later-beaten": N_("If you use {card} now, your {own} could lose to {cards:or} later."),
    "later-wasted": N_(
        "If you use {card} now, you may have to waste your {own} later on a trick that your partner wins."
    ),
    "costs-own-trick": N_("Your {own} could win a trick, but using {card} now can spoil that chance."),
    "costs-partners-trick": N_("Using {card} now can cost your partner a trick."),
    "costs-a-trick": N_("Using {card} now can cost your team a trick."),
    "saves-own-trick": N_("Using {card} now gives you another way to win a trick with your {own}."),
    "saves-partners-trick": N_("Using {card} now can give your partner an extra trick."),
    "saves-a-trick": N_("Using {card} now can give your team an extra trick."),
}
