"""Classes, joining, and what the teacher puts to the class."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Classes
    "in-file": N_("In “{name}”: {text}"),
    "name-is-empty": N_("A name cannot be empty."),
    "name-too-long": N_("The name that begins “{text}” is longer than the limit of {limit} characters."),
    "class-too-large": N_("That would make {count} learners, and a class may have {limit}."),
    "class-exists": N_("There is already a class called “{name}”."),
    "no-such-class": N_("There is no class called “{text}”. The command “class list” shows those that there are."),
    "class-is-archived": N_("“{name}” is archived. Start without --class, and bring it back on the page of classes."),
    "class-is-over": N_("That code belongs to a class that has been archived. Ask your teacher."),
    "no-such-learner": N_("Nobody in “{name}” has the name or code “{text}”."),
    "name-is-shared": N_("More than one learner is called “{text}”. Use a code instead: theirs are {codes}."),
    "no-such-export": N_("Results can be saved as .xlsx or .csv, but not as “{text}”."),
    "not-deleted": N_("“{name}” was not deleted. Type its name when asked, or add --yes."),
    "type-the-class-name": N_("To delete the class, type its name: {name}."),
    "class-deleted": N_("“{name}” and all its data have been deleted."),
    "class-unchanged": N_("Nothing was changed."),
    "not-a-backup": N_("“{name}” is not a Cardschool backup, or it is damaged. Nothing was changed."),
    "backup-is-newer": N_("“{name}” was made by a newer Cardschool, or is damaged. Nothing was changed."),
    "backup-has-no-class": N_("There is no class in “{name}”. Nothing was changed."),
    "class-restored": N_("“{name}” is restored."),
    "replaced-is-kept": N_("The class as it was a moment ago is in the backup {name}"),
    "backup-is-the-store": N_("“{name}” is the store itself. Choose another file."),
    "not-ours-to-replace": N_("“{name}” is there already, and this command did not make it. Choose another name."),
    "server-is-running": N_("A server is using the store. Stop it first, and then restore. Nothing was changed."),
    "site-needs-node": N_("Building a site needs Node.js, from nodejs.org, and “{name}” was not found."),
    "site-in-the-way": N_("{name} is in the way, and is not part of an earlier site. Move it, or name another folder."),
    "package-differs": N_("What was fetched for {name} does not have its pinned checksum, so it was not used."),
    "program-failed": N_("{name} failed, saying: {text}"),
    "proxy-needs-url": N_("--proxy goes with --url, which gives the address that people use."),
    # Pages
    "no-such-page": N_("There is no such page."),
    "page-failed": N_("This page could not be opened."),
    "page-is-not-yours": N_("This page is for the teacher, or the link or form is out of date."),
    "store-is-failing": N_("The class’s records cannot be reached just now. Is the disk full? Nothing was changed."),
    "wrong-code": N_("That code is not in this class. Check each letter and number."),
    "too-many-codes": N_(
        "That did not work, and many wrong codes have come from this network. Check yours, wait a few seconds, and "
        "try again."
    ),
    "too-many-pages": N_("You have {count} pages open, which is the most at one time. Close one, and try again."),
    "server-is-full": N_("Every table is taken just now. Try again in a minute."),
    "no-room-for-a-page": N_(
        "The server cannot open another page: its disk or memory may be full. Pages that are open still work."
    ),
    "only-at-the-computer": N_(
        "Classes are managed by the teacher, at the computer that runs the course, from a link on its own first page."
    ),
    "in-another-class": N_(
        "That page was for another class than the one now open in this browser. Nothing was changed."
    ),
    "no-network": N_("This computer is on no local network. Connect it to the classroom’s, or to a hotspot."),
    "port-is-taken": N_("Another program is using port {number} on the network."),
    "teachers-only": N_("Only the teacher can do that."),
    "the-teacher": N_("the teacher"),
    "topic-in-lesson": N_("{game}: {title}, exercise {number}"),
    "topic-skill": N_("{game}: {skill}"),
    "topic-idea": N_("{topic} (“{idea}”)"),
    # Homework, and a pupil's answers
    "nothing-to-set": N_("Tick at least one lesson, skill or position."),
    "not-a-date": N_("“{text}” is not a date such as 2027-03-31."),
    "date-is-past": N_("That due date has passed."),
    "how-many-answers": N_("Practice can ask for 1 to {limit} answers."),
    "too-much-homework": N_("A class can have {limit} pieces of homework. Withdraw an old one first."),
    "too-many-kept": N_("You can keep {limit} positions. Discard some on your Homework page."),
    "keep-position": N_("Keep for homework"),
    "position-kept": N_("Kept as position {number}. To set it, go to Homework on your class’s page."),
    "homework-is-done": N_("All your homework is done."),
    "positions-are-done": N_("You have answered all of these positions."),
    "no-such-homework": N_("You have no such homework. It may have been withdrawn."),
    "no-such-answer": N_("There is no such answer in this class. Open one from a pupil’s page."),
    "position-not-kept": N_(
        "This answer was given in an earlier version of the course, and its table cannot be set up."
    ),
    "pupil-moved": N_("In a game, {name} chose: {move:label}."),
    "pupil-answered": N_("{name} answered: {text}."),
    "pupil-judged": N_("{name} was asked to judge a move made here."),
    # The board
    "from-your-teacher": N_("From your teacher:"),
    "answer-the-question": N_("Answer the class’s question"),
    "not-in-a-class": N_("This page is for a class, and no class is being served here."),
    "no-question": N_("There is no question just now. The next one will appear here."),
    "choose-a-question": N_("Choose a position on your class’s page, and it will appear here."),
    "look-again": N_("Look again"),
    "ask-the-class": N_("Ask the class"),
    "reveal": N_("Reveal the answer"),
    "close-question": N_("Close the question"),
    "vote-is-uncounted": N_("Your vote is not counted, as you are the teacher. Wait for the answer."),
    "round-is-ready": N_("A round of ten questions, with a point for each right answer."),
    "start-round": N_("Start the round"),
    "next-question": N_("Next question"),
    "end-round": N_("End the round"),
    "hide-scores": N_("Hide the scores"),
    "show-scores": N_("Show the scores"),
    "round-score": N_("Your score so far: {right} of {count}."),
    "round-score-final": N_("The round is over. Your score: {right} of {count}."),
    "vote-is-in": N_("Your vote is in. Wait for the answer."),
    "votes-are-in": Nn_("Votes so far: {votes} of {count} learner.", "Votes so far: {votes} of {count} learners."),
}
