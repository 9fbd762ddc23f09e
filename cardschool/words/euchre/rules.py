"""What the rules of Euchre say about the cards on the table."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # The table and the deal
    "partners-face": N_("Partners face each other, and win or lose together."),
    "sits-beside": N_("Those two sit side by side, so they are opponents."),
    "is-the-dealer": N_("{who} is the dealer, who comes last."),
    "is-the-dealer/you": N_("You are the dealer, and the dealer comes last."),
    "is-left-of-dealer": N_("{who} sits on the dealer’s left."),
    "is-left-of-dealer/you": N_("You sit on the dealer’s left."),
    "faces-the-dealer": N_("{who} sits across from the dealer, two seats along."),
    "faces-the-dealer/you": N_("You sit across from the dealer, two seats along."),
    "is-right-of-dealer": N_("{who} sits on the dealer’s right. Euchre goes the other way, clockwise."),
    "is-right-of-dealer/you": N_("You sit on the dealer’s right. Euchre goes the other way, clockwise."),
    "first-card-goes-left": N_("{who} sits on the dealer’s left, and gets the first card."),
    "first-card-goes-left/you": N_("You sit on the dealer’s left, so you get the first card."),
    "deal-moves-left": N_("The deal moves one seat to the left, so {who} deals next."),
    "deal-moves-left/you": N_("The deal moves one seat to the left, so you deal next."),
    "is-in-your-hand": N_("{card} is in your own hand, where nobody else can see it."),
    "upcard-offers": N_("{upcard} is the upcard. It offers {suit} as trump."),
    "count-does-not-add-up": N_("You can see {seen}. With your answer, that would make {total} in a suit of {size}."),
    "hidden-cards": N_(
        "Out of sight: {cards}. Any of them could be in another hand, or among the {buried} cards under the upcard."
    ),
    "none-hidden": N_("You can see the whole suit."),
    # Choosing trump
    "only-the-upcard-suit": N_("In round one, only the suit of {upcard} can be trump."),
    "suit-was-turned-down": N_("{upcard} was turned down, so nobody may name {suit} now."),
    "dealer-is-stuck": N_("Everyone else has passed twice, so the dealer is stuck and must name a suit."),
    "trump-comes-first": N_("No card is played until there is a trump suit."),
    "trump-is-settled": N_("The calling is over: {trump} are trump."),
    "may-also-pass": N_("You may also pass here."),
    "may-also-name": N_("You may also call {suit} here."),
    "round-one-rule": N_("In round one you either pass or order up {suit}. With any call, you may choose to go alone."),
    "round-two-rule": N_("In round two you may pass, or name any suit but {suit}."),
    "stuck-rule": N_("The stuck dealer may not pass, and names any suit but {suit}."),
    "dealer-takes-upcard": N_("Whoever ordered it, the dealer takes {upcard} and discards one card."),
    "upcard-stays": N_("The dealer’s partner is going alone, so the dealer sits out and {upcard} stays on the kitty."),
    "maker-does-not-take": N_("That player ordered it up, but ordering is not taking."),
    "is-not-the-dealer": N_("{who} is not the dealer."),
    "is-not-the-dealer/you": N_("You are not the dealer."),
    # Bowers and ranks
    "is-right-bower": N_("{card} is the jack of trump: the right bower, and the highest card."),
    "is-left-bower": N_("{card} is the left bower. While {trump} are trump, it belongs to {trump} and not to {suit}."),
    "is-plain-jack": N_("{card} is not the colour of {trump}, so it is an ordinary jack and stays in {suit}."),
    "is-plain-trump": N_("{card} is a trump, but not a bower. Only jacks are bowers."),
    "is-side-card": N_("{card} stays in {suit}. Only a jack can be a bower and change its suit."),
    "right-bower-beats": N_("{high} is the right bower, and beats every card, {low} included."),
    "left-bower-beats": N_("{high} is the left bower while {trump} are trump, so it beats {low}."),
    "trump-beats": N_("{high} is a trump and {low} is not. Any trump beats any other suit."),
    "beats-plain-jack": N_("{low} is not a bower here, so it ranks below {high}."),
    "higher-beats": N_("{high} ranks above {low}."),
    "trump-order": N_("All seven trumps, from the top: {cards:row}."),
    "plain-order": N_("The whole suit, from the top: {cards:row}."),
    # Tricks
    "card-not-held": N_("{card} is not in the hand."),
    "must-follow-suit": N_(
        "{lead} was led and you hold {followers}, so you must follow in {led} and cannot play {card}."
    ),
    "left-bower-cannot-follow": N_(
        "{card} belongs to {trump} while {trump} are trump, so it cannot follow {lead}. You can follow with "
        "{followers}."
    ),
    "left-bower-leads-trump": N_(
        "{lead} is the left bower, so {trump} were led. You hold {followers}, and cannot play {card}."
    ),
    "left-bower-must-follow": N_(
        "{lead} is a trump, and so is your {followers}, the left bower. You must play it, not {card}."
    ),
    "follow-with": N_("The suit led is {led}, and you must follow with what you hold of it: {cards}."),
    "free-to-play": N_("You hold no {led}, so you may play any card."),
    "also-follows": N_("{card} follows in {led} too. You never have to play high."),
    "no-follower": N_("You hold no {led}, so {card} may be played too."),
    "no-follower-but-left": N_(
        "{left} is the left bower, so you hold no {led}. That leaves you free to play {card} too."
    ),
    "off-suit-never-wins": N_("{card} is not a trump and does not follow in {led}, so it cannot win."),
    "right-bower-wins": N_("{card} is the right bower, which nothing beats."),
    "left-bower-wins": N_("{card} is the left bower while {trump} are trump. Only the right bower beats it."),
    "highest-trump-wins": N_("{card} is the highest trump in the trick."),
    "highest-led-wins": N_("Nobody played a trump, so the highest card in {suit} wins: {card}."),
    "sits-out": N_("{who} sits out while the maker plays alone."),
    "sits-out/you": N_("You sit out while your partner plays alone."),
    "left-of-dealer-leads": N_("{who} sits on the dealer’s left and leads first, whoever made trump."),
    "left-of-dealer-leads/you": N_("You sit on the dealer’s left, so you lead first, whoever made trump."),
    "next-in-play-leads": N_("The player on the dealer’s left sits out, so {who} leads."),
    "next-in-play-leads/you": N_("The player on the dealer’s left sits out, so you lead."),
    "winner-leads": N_("{who} won the trick, and leads next."),
    "winner-leads/you": N_("You won the trick, so you lead next."),
    # Scoring
    "scores-made": N_("{count} tricks make the call, which is worth {points} point."),
    "scores-made-alone": N_("{count} tricks are worth {points} point, alone or not."),
    "scores-march": N_("All five tricks are a march, worth {points} points."),
    "scores-lone-march": N_("All five tricks, alone, are worth {points} points."),
    "scores-euchred": N_("With fewer than three tricks the makers are euchred, and the defenders get {points} points."),
    "we-score": Nn_("Your side scores {count} point.", "Your side scores {count} points."),
    "they-score": Nn_("The other side scores {count} point.", "The other side scores {count} points."),
    "we-win-game": N_("Your side has reached {target}, and wins the game."),
    "they-win-game": N_("The other side has reached {target}, and wins the game."),
    "makers-fell-short": N_("The makers needed three tricks and took {count}, so they score nothing."),
    "euchre-is-fixed": N_(
        "The defenders do score. But a euchre is always worth the same: more than a plain win, less than a lone march."
    ),
    "makers-made-it": N_("The makers took {count} tricks and needed only three, so the defenders score nothing."),
    "march-needs-all-five": N_("The makers took {count} tricks. There is no bonus short of all five."),
    "alone-needs-all-five": N_("Going alone pays extra only for all five tricks, and this maker took {count}."),
    "lone-march-is-more": N_("The maker took all five with no partner, which is worth more than that."),
    "was-not-alone": N_("That is the score for a lone maker, and these two played together."),
    "march-is-more": N_("The makers took all five tricks, which is worth more than three or four."),
}
