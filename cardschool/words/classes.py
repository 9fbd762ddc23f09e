"""Classes, joining, and what the teacher puts to the class."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Classes
    "in-file": N_("In “{name}”: {text}"),
    "name-is-empty": N_("A name cannot be empty."),
    "name-too-long": N_("The name that begins “{text}” is longer than the limit of {limit} characters."),
    "class-too-large": N_("That would make {count} learners, and a class may have {limit}."),
    "class-exists": N_("There is already a class called “{name}”."),
    "no-such-class": N_(
        "There is no class called “{text}”. “cardschool class list” shows the classes, and “cardschool class "
        "create” makes one."
    ),
    "no-such-learner": N_("Nobody in “{name}” has the name or code “{text}”."),
    "name-is-shared": N_("More than one learner is called “{text}”. Use a code instead: theirs are {codes}."),
    "no-such-export": N_("Results can be saved as .xlsx or .csv, but not as “{text}”."),
    "not-deleted": N_("“{name}” was not deleted. Type its name when asked, or add --yes."),
    "type-the-class-name": N_("To delete the class, type its name: {name}."),
    "class-deleted": N_("“{name}” and all its data have been deleted. You can stop the server."),
    "class-unchanged": N_("Nothing was changed."),
    "not-a-backup": N_("“{name}” is not a Cardschool backup, or it is damaged. Nothing was changed."),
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
    "teachers-only": N_("Only the teacher can do that."),
    "the-teacher": N_("the teacher"),
    "topic-in-lesson": N_("{game}: {title}, exercise {number}"),
    "topic-skill": N_("{game}: {skill}"),
    "topic-idea": N_("{topic} (“{idea}”)"),
    # The board
    "from-your-teacher": N_("From your teacher:"),
    "assigned-practice": N_("Practise: {skills}"),
    "answer-the-question": N_("Answer the class’s question"),
    "not-in-a-class": N_("This page is for a class, and no class is being served here."),
    "no-question": N_("There is no question just now. The next one will appear here."),
    "choose-a-question": N_("Choose a position on your class’s page, and it will appear here."),
    "look-again": N_("Look again"),
    "ask-the-class": N_("Ask the class"),
    "reveal": N_("Reveal the answer"),
    "close-question": N_("Close the question"),
    "vote-is-in": N_("Your vote is in. Wait for the answer."),
    "votes-are-in": Nn_("Votes so far: {votes} of {count} learner.", "Votes so far: {votes} of {count} learners."),
}
