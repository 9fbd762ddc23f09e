"""Why one card is better than another."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    # What is wrong with a card that follows
    "declines-trick": N_("You have a card that beats {best}. Playing {card} gives up on this trick without a fight."),
    "gives-up-trick": N_("You can beat {best} and be sure of this trick. Playing {card} gives the trick away."),
    "leaves-it-to-partner": N_(
        "You can beat {best} yourself. If you play {card}, you are counting on your partner, who may not have the "
        "cards."
    ),
    "declines-to-trump": N_(
        "You can’t follow suit, so you can trump their {best}. Playing {card} lets them have the trick."
    ),
    "makes-partner-spend": N_(
        "You can beat {best} yourself. If you play {card}, your partner may have to spend a good card on this trick."
    ),
    "spares-their-card": N_(
        "Playing {card} leaves them winning with {best}. If you play {instead}, you take the trick unless {who} "
        "can beat it."
    ),
    "leaves-partner-on-lead": N_(
        "Your partner is winning, but this time it pays to take the trick yourself, because then you lead next."
    ),
    "can-be-overruffed": N_(
        "{who} plays after you and could beat your {card} with a higher trump, such as {cards:or}."
    ),
    "can-be-beaten": N_("{who} plays after you and could beat your {card} with {cards:or}."),
    "partner-can-be-beaten": N_(
        "Your partner is winning with {card}, but {who} still has to play and could beat it with {cards:or}."
    ),
    "partner-can-be-ruffed": N_("Your partner is winning with {card}, but {who} still has to play and could trump it."),
    "ruffs-partner": N_("Your partner is already winning this trick with {best}. Trumping it wastes your {card}."),
    "overtakes-partner": N_(
        "Your partner is already winning this trick with {best}. Playing a higher card only wastes your {card}."
    ),
    "needed-to-draw": N_(
        "Your {instead} is enough to beat {best}. Save your {card} to lead later and pull out their trump."
    ),
    "too-high": N_("Your {instead} is enough to beat {best}. Save your {card}, which could win a later trick."),
    "partner-plays-after": N_(
        "Your partner plays after you and may win this trick anyway, so you could be wasting your {card}."
    ),
    "wins-and-must-lead": N_(
        "If you win with {card}, you must lead next. Having to lead could cost your team a trick."
    ),
    "lets-them-win-cheaply": N_(
        "If you play {card}, {who} needs only {cards:or} to win the trick. Your {instead} would be harder to beat."
    ),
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
    "throws-promoted-card": N_(
        "{upcard} was turned down, so nobody can beat your {card} in {suit}. Keep it, because it could win a trick."
    ),
    "throws-follower": N_("You have both {high} and {card}. If you keep both, you could win two tricks in {suit}."),
    "throws-the-higher": N_("Your {card} could still win a trick in {suit}, and you have a lower card to throw away."),
    "throws-the-stronger": N_(
        "Fewer cards are left that can beat your {card} than your {instead}. That makes {card} the one to keep."
    ),
    "throws-the-live-suit": N_(
        "Keep your {card}, because it has a better chance than your {instead} to win a trick. There are more {suit} "
        "left to be led."
    ),
    "throws-the-longer-boss": N_(
        "Count the unseen cards: {count} in {suit}, and {fewer} in {other}. "
        "So your {card} is more likely to win the last trick."
    ),
    "throws-a-chance": N_("Keep your {card} for later. It is more likely to win a trick than your {instead}."),
    "unguards": N_(
        "Keep your {card}. If they lead {cards:or}, you can play it and save your {high} for a later trick."
    ),
    "keeps-no-void": N_(
        "{instead} is your only card in {suit}. Once it is gone, you can trump when someone leads {suit}."
    ),
    "makes-void": N_("{card} is your only card in {suit}. Once it is gone, you can trump when someone leads {suit}."),
    "keeps-guard": N_(
        "Letting {card} go saves your {kept}. You can give that up when they play a high card, and still have {high}."
    ),
    "plays-the-lower": N_("{card} is the lower card, so let it go and save your {kept} for later."),
    "can-be-spared": N_("Your {card} is less likely to win a trick than your {kept}, so it is the one to let go."),
    "keeps-the-longer-boss": N_(
        "Count the unseen cards: {count} in {suit}, and {fewer} in {other}. "
        "So throw off {card}, and keep your {kept} for the last trick."
    ),
    "keeps-back": N_("Using {card} now saves your {kept}, which could win a later trick."),
    # What is wrong with a lead
    "leads-too-low": N_(
        "They could beat your {card} with {cards:or}. Your {instead} is higher, so it is harder to beat."
    ),
    "leads-over-partner": N_(
        "If you lead {card}, your partner may have to waste a good trump on it. Keep your higher trump for a "
        "separate trick."
    ),
    "leads-a-short-suit": N_(
        "An opponent could be out of {suit} and trump your {card}. That is less likely if you lead {other}."
    ),
    "led-too-soon": N_(
        "If you lead {card} now, it could lose to {cards:or}. Save it until the higher cards have been played."
    ),
    "gives-them-a-trick": N_(
        "If you lead {card}, you could hand them an easy trick, because they may have {cards:or}."
    ),
    "spends-a-ruff": N_("{card} is a trump. If you save it, it could win a trick when you can’t follow suit."),
    "spends-last-trump": N_(
        "{card} is your only trump. If you save it, it could win a trick when you can’t follow suit."
    ),
    "draws-partners-trump": N_("Leading {card} could pull out a trump that your partner needs for a later trick."),
    "draws-for-makers": N_(
        "{card} is a trump, and leading trump helps the team that called it. Save your trump to beat their high cards."
    ),
    "into-a-void": N_("{who} didn’t follow suit in {suit} earlier, and so could trump your {card}."),
    "lead-gets-ruffed": N_(
        "If you lead {card} now, an opponent with no {suit} could trump it. It could win later, once their trump "
        "is gone."
    ),
    "gives-them-a-ruff": N_(
        "Here an opponent is more likely to trump your {card} than your {instead}, and that could cost you a trick."
    ),
    "falls-under-partner": N_(
        "If you lead {card}, your partner may play {cards:or} on it. That spends two good cards on one trick."
    ),
    "leaves-trumps-out": N_(
        "Leading {card} lets the other team hold on to their trump, which could win them a trick later."
    ),
    "partner-ruffs-it": N_(
        "Your {card} could win a trick by itself. If you lead it now, your partner may waste a trump on it."
    ),
    "misses-partners-ruff": N_("Your partner may have no {suit}, and could trump if you lead one."),
    "delays-a-winner": N_("Your {instead} is the highest card left in {suit}. If you wait, it may never win a trick."),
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
    "waits-too-long": N_("Your {own} has a better chance to win a trick if you use it before your {card}."),
    "splits-a-suit": N_("Keep your {card}. Without it, your {own} is less likely to win a trick later."),
    "costs-own-trick": N_("Keeping your {card} for now could help your {own} win a trick."),
    "costs-a-trick": N_("Your {card} is more useful later in the hand than it is now, so hold on to it."),
    "saves-own-trick": N_("Playing {card} now can help your {own} win a trick."),
    "saves-partners-trick": N_("Using {card} now can give your partner an extra trick."),
    "saves-a-trick": N_("Using {card} now can give your team an extra trick."),
}
