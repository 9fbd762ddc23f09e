"""Sentences for playing at a table with friends."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "friends-lobby": N_("Choose the rules and open a table. You will get a link to send to your friends."),
    "friends-need-a-server": N_(
        "To play with friends, someone has to run Cardschool as a server. This copy of the course is not running "
        "that way."
    ),
    "how-to-serve": N_("How to set up a server"),
    "serve-it": N_("To start a server, run “python3 start.py serve --host 0.0.0.0”."),
    "open-table": N_("Open a table"),
    "own-table": N_("Go to my own table"),
    "sit-down": N_("Sit down"),
    "start-table": N_("Start"),
    "rematch": N_("Rematch"),
    "go-on-now": N_("Continue without waiting"),
    "invite": N_("Send your friends this link, or let them scan the code:"),
    "link-is-local": N_(
        "Only this computer can open that link. For other devices, start the course with “--host 0.0.0.0”."
    ),
    "link-for-others": N_("On other devices the address is {address}"),
    "you-are-invited": N_("{who} has a seat for you."),
    "start-when-ready": N_("Start when everyone is here. The computer will play in any empty seats."),
    "waiting-for-host": N_("You have a seat. {who} will start the game."),
    "waiting-for": N_("Waiting for {people}…"),
    "at-the-table": N_("At the table: {people}."),
    "hints-are-on": N_("Hints are allowed."),
    "hints-are-off": N_("Hints are turned off."),
    "deal-number": N_("Hand {number}"),
    "round-number": N_("Hand {number}"),
    "deal-now": N_("{deal}."),
    "deal-of": N_("{deal} of {last}."),
    "is-away": N_("{who} is away."),
    "computer-stands-in": N_("The computer is playing for {who}, who is away."),
    "has-left": N_("{who} has left."),
    "is-reviewing": N_("{who} is reading the review."),
    "computer-plays-for-reader": N_("The computer is playing for {who}, who is still reading the review."),
    "rematch-is-wanted": Nn_("{people} wants a rematch.", "{people} want a rematch."),
    "rematch-has-begun": N_("The rematch has started. The computer will play for you until you close the review."),
    "other-seat-is-kept": N_("You also have a seat at another table. We will keep it for you."),
    "you-are-host": N_("You are the host."),
    "you-tie": N_("It is a tie, {ours} to {theirs}."),
    "has-the-bank": N_("{who} has the bank."),
    "has-the-bank/you": N_("You have the bank."),
    "table-not-saved": N_("This table cannot be saved right now. If the server restarts, the game will be lost."),
    # Coming and going
    "has-joined": N_("{who} has joined the table."),
    "joins-next-hand": N_("{who} is watching, and will join at the next hand."),
    "someone-joins": N_("Someone is watching, and will join at the next hand."),
    "leaves-after-hand": N_("{who} will leave the table after this hand."),
    "watching-may-sit": N_("You are watching. Choose a seat, and you will play from the next hand."),
    "full-but-watch": N_("This table is full, but you can stay and watch."),
    "seat-at-next-hand": N_("You will join at the next hand."),
    "seat-in-next-game": N_("You will join when the next game starts."),
    "take-a-new-seat": N_("Take a new seat"),
    "take-seat-of": N_("Take over from {who}, a computer player"),
    "stop-watching": N_("Stop watching"),
    "give-up-seat": N_("Give up my seat and leave"),
    "seat-is-gone": N_("That seat is no longer free. Choose another one."),
    "cannot-remove-seat": N_("That seat cannot be removed now."),
    # On the local network
    "network-is-closed": N_(
        "So far, this link works only on this computer. To get a QR code for phones on the same Wi-Fi, tap Let other "
        "devices join."
    ),
    "network-is-open": N_("Their devices must be on the same Wi-Fi or network as this computer."),
    "open-to-friends-only": N_(
        "This computer is open only for a game among friends. To join, scan the code that the host’s screen shows."
    ),
    # On one device
    "phone-lobby": N_("Who is playing? Type the names in the order that you sit. The computer plays any empty seats."),
    "phone-lobby-with-partners": N_(
        "Who is playing? With three or four people, the first and the third are partners. The computer plays any "
        "empty seats."
    ),
    "phone-turn-of": N_("It is {who}’s turn."),
    "phone-about-to-cover": N_("Keep the phone for a moment, until your cards are hidden."),
    "phone-pass-to": N_("Pass the phone to {who}. Everyone else, look away!"),
    "phone-uncover": N_("I’m {who}. Show my cards"),
    "phone-winners": Nn_("{people} wins!", "{people} win!"),
    "phone-all-level": N_("It is a tie."),
    "phone-new-players": N_("Change the players"),
    # Refusals
    "phone-needs-two": N_("Type at least two names, with a comma between them."),
    "phone-has-too-many": N_("This game does not have room for {number} people."),
    "names-are-too-long": N_("That is too much text for a list of names. The limit is {limit} characters."),
    "no-such-table": N_(
        "We cannot find that table. The link may be incomplete, or the table may have closed because nobody was "
        "playing."
    ),
    "table-is-full": N_("This table is full."),
    "table-has-begun": N_("The game at this table has already started."),
    "table-is-finished": N_("The game at this table is over."),
    "too-many-tables": N_("This server already has {limit} tables open, which is its limit. Try again later."),
    "too-many-seats": N_("You already have seats at {limit} tables, which is the limit. Leave one of them first."),
    "too-fast": N_("That was too many taps at once. Try again."),
    "not-your-turn": N_("It is not your turn."),
    "not-seated": N_("You do not have a seat at this table."),
    "hosts-only": N_("Only the host can do that."),
    "move-is-stale": N_("The game had already moved on, so that tap did not count."),
    "player-is-here": N_("That player is still at the table."),
    "server-is-silent": N_("The server is not answering. You will not lose your seat."),
    # For the teacher
    "nobody-to-seat": N_("Check the box beside each student that you want to seat."),
    "format-euchre-5": N_("Euchre, first to 5 points"),
    "format-euchre-10": N_("Euchre, first to 10 points"),
    "format-duplicate-4": N_("Euchre, the same 4 hands at every table"),
    "format-duplicate-8": N_("Euchre, the same 8 hands at every table"),
    "format-sette-4": N_("Sette e Mezzo, tables of four"),
    "format-sette-6": N_("Sette e Mezzo, tables of six"),
}
