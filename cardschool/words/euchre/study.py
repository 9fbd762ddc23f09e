"""Recorded games, and the analysis board."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Records
    "not-egn": N_("This is not a game in Euchre Game Notation."),
    "json-too-deep": N_("The JSON is nested deeper than the limit of {limit} levels."),
    "egn-version": N_("This is version {version} of the notation, and Cardschool reads version 1."),
    "egn-too-many-deals": N_("There are {count} deals, and a record may have {limit}."),
    "egn-field-missing": N_("“{name}” is missing."),
    "egn-field-wrong": N_("“{name}” does not hold what the notation says it should."),
    "egn-variant": N_("This game uses the variant “{name}”, which Cardschool does not play."),
    "egn-condensed": N_("Its condensed (base64) form is damaged, or is of a version other than 1, 2 or 3."),
    "would-overwrite": N_("The copy would replace the record. Give another name."),
    "egn-trick-size": N_("Trick {number} should have {size} cards, not {count}."),
    "egn-wrong-lead": N_("The record has seat {said} leading, but by its rules seat {seat} leads."),
    "egn-call-not-given": N_("The record does not say what was called."),
    "egn-not-a-call": N_("“{text}” is not a call. The calls are Pass, Order, s, h, c and d."),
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
    "several-games": N_("This is a match in Euchre Match Notation. Choose one of its {count} games with --game."),
    "too-many-games": N_("There are {count} games, and Cardschool reads a match of up to {limit}."),
    "no-such-game": Nn_(
        "There is no game {number}: the file has {count} game.",
        "There is no game {number}: the file has {count} games.",
    ),
    "points-unknown": Nn_(
        "The points of deal {numbers} are not known, so the score and the result leave them out.",
        "The points of deals {numbers} are not known, so the score and the result leave them out.",
    ),
    "score-unknown": N_(
        "After deal {number} the true score is not known, and so neither is the chance of winning: "
        "later decisions are graded by points alone."
    ),
    "at-game": N_("Game {number}. {text}"),
    "at-deal": N_("Deal {number}. {text}"),
    "at-call": N_("Call {number}: {text}"),
    "at-trick": N_("Trick {number}, {card}: {text}"),
    "played-twice": N_("{card} has been played already."),
    "did-not-follow": N_("Seat {seat} had to follow {lead}, with {followers}."),
    "must-go-alone": N_("Under the Canadian rule, the dealer’s partner may order up only by going alone."),
    # The board
    "not-a-position": N_("“{text}” is not the text of a position."),
    "nothing-to-discard": N_("The dealer did not take the upcard, so there is no discard."),
    "discard-is-needed": N_("The dealer’s hand is given, so the discard must be given too."),
    "hand-is-not-given": N_("That hand is not given, so there is no advice. Add it with “Edit the cards”."),
    "tap-their-move": N_("{who} is to move. Tap the move that was made, or one to try."),
    "tap-their-move/you": N_("You are to move. Tap a move to try it."),
    "take-it-back": N_("Take back"),
    "edit-cards": N_("Edit the cards"),
    "new-position": N_("New position"),
    "load-position": N_("Paste a position"),
    "paste-a-position": N_("Copy this text, or paste another position in its place."),
    "analyse-position": N_("Analyse"),
    "cards-done": N_("Done"),
    "cards-cancel": N_("Cancel"),
    "pick-hand": N_("{who}: tap up to five cards, as they were dealt."),
    "pick-hand/you": N_("Tap your five cards, as they were dealt."),
    "pick-upcard": N_("Tap the upcard."),
    "needs-hand-and-upcard-picked": N_("A position needs your five cards and the upcard."),
    "moves-cleared": N_("So the moves have been cleared."),
    "position-link": N_("A link to this board, with every hand on it"),
    "pose-position": N_("Ask the class"),
    "position-posed": N_("The class has this position as its question. The projector page shows their votes."),
    "moves-cut": N_("So the moves from there on have been taken back."),
    "ask-record-another": N_(
        "Do you want to start recording another game? This one stays saved, and you can open it again later."
    ),
    "yes-record-another": N_("Yes, record another"),
    "ask-delete-game": N_("Do you want to delete this recorded game? You cannot get it back."),
    "yes-delete-game": N_("Yes, delete it"),
    "choose-recorded-game": N_("Which recorded game do you want to open?"),
    "recorded-game": Nn_("{number}. {date}: {count} deal", "{number}. {date}: {count} deals"),
    "recorded-game-is-full": N_("A recorded game can have at most {limit} deals. Start a new game to record more."),
    "who-dealt": N_("Who dealt first? Tap that seat. You are at the bottom."),
    "deal-by": N_("Deal {number}, by {who}. {text}"),
    "tap-their-card": N_("Trick {number}. Tap the card that {who} played."),
    "tap-their-call": N_("What did {who} say?"),
    "tap-their-call/you": N_("What did you say?"),
    "tap-your-discard": N_("Tap the card that you discarded."),
    "leave-the-deal": N_("Skip to the next deal"),
    "deal-is-recorded": N_("Deal {number} is saved."),
    "game-is-recorded": N_("The game is over, and saved."),
    "tap-the-drawn": N_("Tap the three cards that you drew."),
}
