"""What the rules of Euchre say about the cards on the table."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # The table and the deal
    "partners-face": N_("Partners sit across from each other. They win or lose together."),
    "sits-beside": N_("Players who sit next to each other are on different teams."),
    "is-the-dealer": N_("{who} is the dealer. Look one seat to the dealer’s left."),
    "is-the-dealer/you": N_("You are the dealer. Look one seat to your left."),
    "is-left-of-dealer": N_("{who} sits on the dealer’s left."),
    "is-left-of-dealer/you": N_("You sit on the dealer’s left."),
    "faces-the-dealer": N_("{who} sits across from the dealer. That is one seat too far."),
    "faces-the-dealer/you": N_("You sit across from the dealer. That is one seat too far."),
    "is-right-of-dealer": N_("{who} sits on the dealer’s right. Go the other way around, clockwise."),
    "is-right-of-dealer/you": N_("You sit on the dealer’s right. Go the other way around, clockwise."),
    "first-card-goes-left": N_("{who} gets the first card, because the dealer always starts on the left."),
    "first-card-goes-left/you": N_("You sit on the dealer’s left, so you get the first card."),
    "deal-moves-left": N_("The player on the dealer’s left deals next. That is {who}."),
    "deal-moves-left/you": N_("You sit on the left of the player who just dealt, so you deal next."),
    "is-in-your-hand": N_("{card} is one of your own cards. Look for the card that everyone can see."),
    "upcard-offers": N_("The upcard is {upcard}, so {suit} get the first chance to be trump."),
    "count-does-not-add-up": N_(
        "A suit has {size} cards, and you can see {seen}. Those and your answer add up to {total}, not {size}."
    ),
    "hidden-cards": N_(
        "You can’t see {cards}. A card that you can’t see is either in another player’s hand or under the upcard."
    ),
    "none-hidden": N_("You can see the whole suit."),
    # Choosing trump
    "only-the-upcard-suit": N_("The upcard is {upcard}, so only {suit} can be trump in the first round."),
    "suit-was-turned-down": N_("The dealer turned down {upcard}, so nobody can call {suit} in this hand."),
    "dealer-is-stuck": N_(
        "The dealer is not allowed to pass a second time. Everyone else has passed, so the dealer has to call a suit."
    ),
    "trump-comes-first": N_("You can’t play a card yet. Someone has to call trump first."),
    "trump-is-settled": N_("It is too late to call or pass, because {trump} are already trump."),
    "may-also-say": N_("You can also say “{bid:label}” here."),
    "round-one-dealer-rule": N_(
        "As the dealer, you can pick it up to make {suit} trump, or turn it down. The other suits have to wait."
    ),
    "round-one-rule": N_(
        "In the first round, you can order it up to make {suit} trump, or you can pass. The other suits have to wait."
    ),
    "round-two-rule": N_("In the second round, you can pass or call any suit except {suit}."),
    "stuck-rule": N_("You are the dealer, so you can’t pass again. You have to call a suit, and it can’t be {suit}."),
    "dealer-takes-upcard": N_(
        "The dealer picks up {upcard} and discards one card. It doesn’t matter who ordered it up."
    ),
    "upcard-stays": N_(
        "The dealer’s partner is going alone, so the dealer does not play this hand. Nobody picks up {upcard}."
    ),
    "maker-does-not-take": N_("Ordering it up doesn’t get you the card. It tells someone else to pick it up."),
    "is-not-the-dealer": N_("{who} is not the dealer, and only the dealer can pick up the card."),
    "is-not-the-dealer/you": N_("You are not the dealer, and only the dealer can pick up the card."),
    # Bowers and ranks
    "is-right-bower": N_("{card} is the jack of trump, so it is the right bower. Nothing beats it."),
    "is-left-bower": N_("{card} is the left bower. When {trump} are trump, it counts as one of the {trump}."),
    "is-plain-jack": N_("{card} is not the same color as {trump}, so it is just an ordinary jack of {suit}."),
    "is-plain-trump": N_("{card} is trump, but it is not a bower. Only a jack can be a bower."),
    "is-side-card": N_("{card} is just one of the {suit}. Only a jack can be a bower or change suit."),
    "right-bower-beats": N_("{high} is the right bower, the highest card of all, so it beats {low}."),
    "left-bower-beats": N_("{high} is the left bower, the second-highest trump, so it beats {low}."),
    "trump-beats": N_("{high} beats {low}, because even the lowest trump beats every other suit."),
    "beats-plain-jack": N_("{low} is just an ordinary jack here, so {high} beats it."),
    "higher-beats": N_("{high} is higher than {low}."),
    "trump-order": N_("From highest to lowest, the seven trump are {cards:row}."),
    "plain-order": N_("From highest to lowest, the whole suit is {cards:row}."),
    # Tricks
    "card-not-held": N_("This player does not have {card}. Choose a card from their hand."),
    "must-follow-suit": N_(
        "You can’t play {card}, because {led} were led and you have to follow suit. Play {followers:or}."
    ),
    "left-bower-cannot-follow": N_(
        "{card} is the left bower, so it counts as one of the {trump}. You have to follow suit in {led} with "
        "{followers:or}."
    ),
    "left-bower-leads-trump": N_(
        "{lead} is the left bower, so that is a trump lead. You have to play {followers:or}, not {card}."
    ),
    "left-bower-must-follow": N_(
        "Trump was led, and your {followers} is trump because it is the left bower. You have to play it instead "
        "of {card}."
    ),
    "follow-with": N_("{led} were led, so you have to follow suit with {cards:or}."),
    "free-to-play": N_("You have no {led}, so you can play any card."),
    "free-but-for-the-left": N_("Your {left} counts as trump, so you have no {led}. You can play any card."),
    "also-follows": N_("You can also play {card}. Any of your {led} will do, high or low."),
    "no-follower": N_("You have no {led}, so you can also play {card}."),
    "no-follower-but-left": N_(
        "{left} is the left bower and counts as trump, so you have no {led}. That means you can also play {card}."
    ),
    "off-suit-never-wins": N_("{card} can’t win, because {led} were led and it is neither that suit nor trump."),
    "right-bower-wins": N_("{card} is the right bower, so nothing can beat it."),
    "left-bower-wins": N_("{card} is the left bower. Only the right bower could beat it."),
    "highest-trump-wins": N_("{card} is the highest trump in this trick."),
    "highest-led-wins": N_("Nobody played trump, so {card} wins as the highest card of the suit that was led."),
    "sits-out": N_("{who} is not playing this hand, because their partner is going alone."),
    "sits-out/you": N_("You are not playing this hand, because your partner is going alone."),
    "left-of-dealer-leads": N_(
        "{who} sits on the dealer’s left, and so leads first. It doesn’t matter who called trump."
    ),
    "left-of-dealer-leads/you": N_(
        "You sit on the dealer’s left, so you lead first. It doesn’t matter who called trump."
    ),
    "next-in-play-leads": N_("The player on the dealer’s left is not playing this hand, so {who} leads instead."),
    "next-in-play-leads/you": N_("The player on the dealer’s left is not playing this hand, so you lead instead."),
    "winner-leads": N_("{who} won this trick, and so leads the next one."),
    "winner-leads/you": N_("You won this trick, so you lead the next one."),
    # Scoring
    "scores-made": N_("Your team needed three tricks and took {count}."),
    "scores-made-alone": N_(
        "Your team took {count} tricks, which is enough. Going alone earns a bonus only for all five."
    ),
    "scores-march": N_("Your team took all five tricks, which is worth double."),
    "scores-lone-march": N_("Your team went alone and took all five tricks."),
    "scores-euchred": N_("Your team called trump and took fewer than three tricks, so you got euchred."),
    "scores-made-them": N_("They needed three tricks and took {count}."),
    "scores-made-alone-them": N_(
        "They took {count} tricks, which is enough. Going alone earns a bonus only for all five."
    ),
    "scores-march-them": N_("They took all five tricks, which is worth double."),
    "scores-lone-march-them": N_("They went alone and took all five tricks."),
    "scores-euchred-them": N_("They called trump and took fewer than three tricks, so they got euchred."),
    "we-score": Nn_("Your team scores {count} point.", "Your team scores {count} points."),
    "they-score": Nn_("They score {count} point.", "They score {count} points."),
    "we-win-game": N_("Your team has reached {target} points, so you win the game."),
    "they-win-game": N_("They have reached {target} points, so they win the game."),
    "makers-fell-short": N_("Your team needed three tricks but took {count}, so you score nothing."),
    "makers-fell-short-them": N_("They needed three tricks but took {count}, so they score nothing."),
    "makers-made-it-them": N_("They needed only three tricks and took {count}, so the points are theirs."),
    "euchre-is-two": N_("You have the right team, but the wrong number. A euchre is worth 2 points."),
    "euchre-is-fixed": N_(
        "You have the right team, but the wrong number. A euchre is worth 2 points, even if someone went alone."
    ),
    "makers-made-it": N_("Your team needed only three tricks and took {count}, so the points are yours."),
    "march-needs-all-five": N_("Taking {count} tricks earns no bonus. You get extra points only for taking all five."),
    "alone-needs-all-five": N_(
        "Going alone earns extra points only for all five tricks, and {count} is not enough for that."
    ),
    "lone-march-is-more": N_("Taking all five tricks without a partner is worth more than that."),
    "was-not-alone": N_("You can score that many only by going alone. These two partners played together."),
    "march-is-more": N_("Taking all five tricks is worth more than taking three or four."),
}
