"""Sentences for recorded Euchre games and the analysis board."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Records
    "not-egn": N_("This is not a game in Euchre Game Notation. Check that you chose the right file."),
    "json-too-deep": N_("The JSON is nested more than {limit} levels deep, which is more than Cardschool can read."),
    "egn-version": N_("This file uses version {version} of the notation, but Cardschool can only read version 1."),
    "egn-too-many-deals": N_(
        "This game has {count} hands, but Cardschool can only read up to {limit}. Split it into shorter games."
    ),
    "egn-field-missing": N_("The field “{name}” is missing. Add it to the file."),
    "egn-field-wrong": N_("The field “{name}” has a value that the notation does not allow. Correct it in the file."),
    "egn-variant": N_("This game uses the variant “{name}”, which Cardschool does not support."),
    "egn-condensed": N_(
        "The condensed (base64) text is damaged, or it is not version 1, 2 or 3. Try exporting the game again."
    ),
    "would-overwrite": N_("The copy would overwrite the original file. Choose a different name for it."),
    "egn-trick-size": N_("Trick {number} should have {size} cards, but it has {count}."),
    "egn-wrong-lead": N_("The file says that seat {said} leads, but under this game’s rules seat {seat} should lead."),
    "egn-call-not-given": N_("The file does not say which suit was called."),
    "egn-not-a-call": N_("“{text}” is not a call. Use Pass, Order, s, h, c or d."),
    "egn-binary": N_(
        "This looks like an .egnb file, the binary form of Euchre Game Notation, which Cardschool does not read. "
        "Convert it with “egn-convert game.egnb game.json”, a tool from "
        "github.com/NextSuit-Labs/euchre-game-notation, and open game.json."
    ),
    "emn-binary": N_(
        "This looks like an .emnb file, the binary form of Euchre Match Notation, which Cardschool does not read. "
        "Convert it with “emn-match-convert match.emnb match.emn”, a tool from "
        "github.com/NextSuit-Labs/euchre-game-notation, and open match.emn."
    ),
    "several-games": N_(
        "This file is a match of {count} games in Euchre Match Notation. Choose one of them with --game."
    ),
    "too-many-games": N_(
        "This match has {count} games, but Cardschool can only read up to {limit}. Split it into shorter matches."
    ),
    "no-such-game": Nn_(
        "There is no game {number}, because the file has only {count} game.",
        "There is no game {number}, because the file has only {count} games.",
    ),
    "points-unknown": Nn_(
        "The points for hand {numbers} are not known, so they are left out of the score and the result.",
        "The points for hands {numbers} are not known, so they are left out of the score and the result.",
    ),
    "score-unknown": N_(
        "After hand {number}, the true score is not known. So later moves are graded by the points that they "
        "earn, and not by the chance of winning the game."
    ),
    "at-game": N_("Game {number}. {text}"),
    "at-deal": N_("Hand {number}. {text}"),
    "at-call": N_("Call {number}: {text}"),
    "at-trick": N_("Trick {number}, {card}: {text}"),
    "likely-card": N_("{card}"),
    "likely-cards-are-offered": N_("The buttons are shortcuts to the likeliest cards."),
    "your-card-was-forced": N_("You had to play {card}, so it is filled in."),
    "trump-reminder": N_("{suit} are trump."),
    "all-pass-to-dealer": N_("All pass to the dealer"),
    "all-pass-round-one": N_("All pass, and it is turned down"),
    "played-twice": N_("The {card} has already been played."),
    "did-not-follow": N_("The {lead} was led, so seat {seat} had to follow suit. That player held {followers}."),
    "must-go-alone": N_("This table plays Canadian loner, so the dealer’s partner must go alone to order it up."),
    # The board
    "not-a-position": N_("“{text}” is not a position. Check that you copied all of the text."),
    "nothing-to-discard": N_("The dealer did not pick up the upcard, so there is nothing to discard."),
    "discard-is-needed": N_("You entered the dealer’s cards, so you also need to enter the dealer’s discard."),
    "hand-is-not-given": N_(
        "The advisor needs this player’s cards before it can give advice. Tap “Edit the cards” to add them."
    ),
    "tap-their-move": N_("{who} goes next. Tap the move that was made, or one that you want to try."),
    "tap-their-move/you": N_("It’s your turn. Tap a move to try it."),
    "take-it-back": N_("Take back"),
    "edit-cards": N_("Edit the cards"),
    "new-position": N_("New position"),
    "load-position": N_("Paste a position"),
    "paste-a-position": N_("Copy this text, or paste another position in its place."),
    "analyse-position": N_("Analyze"),
    "cards-done": N_("Done"),
    "cards-cancel": N_("Cancel"),
    "pick-hand": N_("Tap up to five cards that {who} was dealt."),
    "pick-hand/you": N_("Tap the five cards that you were dealt."),
    "pick-upcard": N_("Tap the upcard."),
    "needs-hand-and-upcard-picked": N_("Choose your five cards and the upcard first."),
    "moves-cleared": N_("The moves no longer fit, so we cleared them."),
    "position-link": N_("Link to this board (it shows all the cards that you entered)"),
    "pose-position": N_("Ask the class"),
    "position-posed": N_("Your class can now vote on this position. You can see the votes on the projector page."),
    "moves-cut": N_("We took back that move and the ones after it."),
    "ask-record-another": N_(
        "Do you want to start recording another game? This one stays saved, and you can open it again later."
    ),
    "yes-record-another": N_("Yes, record another"),
    "ask-delete-game": N_("Do you want to delete this recorded game? You cannot get it back."),
    "yes-delete-game": N_("Yes, delete it"),
    "choose-recorded-game": N_("Which recorded game do you want to open?"),
    "recorded-game": Nn_("{number}. {date}: {count} hand", "{number}. {date}: {count} hands"),
    "recorded-game-is-full": N_("A recorded game can have at most {limit} hands. Start a new game to record more."),
    "who-dealt": N_("Who dealt first? Tap that player. Your seat is at the bottom."),
    "deal-by": N_("Hand {number}, dealt by {who}. {text}"),
    "tap-their-card": N_("Trick {number}. Tap the card that {who} played."),
    "tap-their-card/you": N_("Trick {number}. Tap the card that you played."),
    "tap-their-call": N_("What did {who} say?"),
    "tap-their-call/you": N_("What did you say?"),
    "tap-your-discard": N_("Tap the card that you discarded."),
    "leave-the-deal": N_("Skip to next hand"),
    "deal-is-recorded": N_("Hand {number} is saved."),
    "game-is-recorded": N_("The game is over, and it has been saved."),
    "tap-the-drawn": N_("Tap the three cards that you took from the kitty."),
}
