"""Tables of friends."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "friends-lobby": N_("Choose the rules, and open a table. You will get a link for your friends."),
    "friends-need-a-server": N_(
        "Tables with friends need the course’s own server, which Binder and JupyterLab do not have. Start it with "
        "“cardschool serve --host 0.0.0.0”."
    ),
    "open-table": N_("Open a table"),
    "own-table": N_("Go to a table of my own"),
    "sit-down": N_("Sit down"),
    "start-table": N_("Start"),
    "rematch": N_("Rematch"),
    "go-on-now": N_("Go on without waiting"),
    "invite": N_("Send this link, or let them scan it:"),
    "link-is-local": N_(
        "Only this computer can open that link. For other devices, start the course with “--host 0.0.0.0”."
    ),
    "link-for-others": N_("On other devices the address is {address}"),
    "you-are-invited": N_("{who} has a seat for you."),
    "start-when-ready": N_("Start when everyone is here. Computers play the empty seats."),
    "waiting-for-host": N_("You have a seat. {who} will start the game."),
    "waiting-for": N_("Waiting for {people}…"),
    "at-the-table": N_("At the table: {people}."),
    "hints-are-on": N_("Hints are allowed."),
    "hints-are-off": N_("There are no hints."),
    "deal-number": N_("Deal {number}"),
    "round-number": N_("Round {number}"),
    "deal-now": N_("{deal}."),
    "deal-of": N_("{deal} of {last}."),
    "is-away": N_("{who} is away."),
    "computer-stands-in": N_("The computer is playing for {who}, who is away."),
    "has-left": N_("{who} has left."),
    "is-reviewing": N_("{who} is reading the review."),
    "computer-plays-for-reader": N_("The computer is playing for {who}, who is still reading the review."),
    "rematch-is-wanted": Nn_("{people} wants a rematch.", "{people} want a rematch."),
    "rematch-has-begun": N_("The rematch has begun, and the computer plays for you until you close the review."),
    "other-seat-is-kept": N_("You also have a seat at another table. It is kept for you."),
    "you-are-host": N_("You are the host."),
    "you-tie": N_("It is a tie, {ours} to {theirs}."),
    "has-the-bank": N_("{who} has the bank."),
    "has-the-bank/you": N_("You have the bank."),
    "table-not-saved": N_("This table cannot be saved just now, so it would not survive a restart of the server."),
    # Refusals
    "no-such-table": N_("There is no such table. The link may be cut short, or the table was closed or left idle."),
    "table-is-full": N_("This table is full."),
    "table-has-begun": N_("The game at this table has already begun."),
    "table-is-finished": N_("The game at this table is over."),
    "too-many-tables": N_("This server has its limit of {limit} tables open. Try again later."),
    "too-many-seats": N_("You have seats at {limit} tables, which is the most. Leave one of them first."),
    "too-fast": N_("That was too many taps at once. Try again."),
    "not-your-turn": N_("It is not your turn."),
    "not-seated": N_("You have no seat at this table."),
    "hosts-only": N_("Only the host can do that."),
    "move-is-stale": N_("The table had moved on, so that tap did nothing."),
    "player-is-here": N_("That player is here."),
    "server-is-silent": N_("The server is not answering. Your seat is kept."),
    # For the teacher
    "nobody-to-seat": N_("Nobody is ticked, so there is nobody to seat."),
    "format-euchre-5": N_("Euchre, to 5"),
    "format-euchre-10": N_("Euchre, to 10"),
    "format-duplicate-4": N_("Euchre, a duplicate round of 4 deals"),
    "format-duplicate-8": N_("Euchre, a duplicate round of 8 deals"),
    "format-sette-4": N_("Sette e Mezzo, in fours"),
    "format-sette-6": N_("Sette e Mezzo, in sixes"),
}
