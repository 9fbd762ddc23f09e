"""Classes, joining, and what the teacher puts to the class."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    # Classes
    "in-file": N_("In “{name}”: {text}"),
    "name-is-empty": N_("The name is blank. Please type a name."),
    "name-too-long": N_("The name that starts with “{text}” is too long. Shorten it to {limit} characters or fewer."),
    "class-too-large": N_(
        "That would make {count} students, but a class can have at most {limit}. Split them into smaller classes."
    ),
    "class-exists": N_("There is already a class called “{name}”. Choose another name."),
    "no-such-class": N_("There is no class called “{text}”. To see your classes, run the command “class list”."),
    "class-is-archived": N_(
        "“{name}” is archived. Start Cardschool without --class, and reactivate the class on the “Your classes” page."
    ),
    "class-is-over": N_(
        "That code is for a class that has been archived, so it no longer works. Ask your teacher for help."
    ),
    "no-such-learner": N_("No student in “{name}” has the name or code “{text}”."),
    "name-is-shared": N_("More than one student is named “{text}”, so use a code instead. Their codes are {codes}."),
    "no-such-export": N_("Results can be saved as .xlsx or .csv, but not as “{text}”."),
    "not-deleted": N_(
        "“{name}” was not deleted. To delete it, type the name of the class when you are asked, or add --yes."
    ),
    "type-the-class-name": N_("The class was not deleted. To delete it, type its name exactly like this: {name}."),
    "class-deleted": N_("“{name}” and all its data have been deleted."),
    "class-unchanged": N_("Nothing was changed."),
    "not-ours-to-replace": N_(
        "“{name}” already exists. This command didn’t create it, so it won’t overwrite it. Choose another name."
    ),
    "site-needs-node": N_(
        "Building a site needs Node.js, but “{name}” was not found. Install Node.js from nodejs.org, and try again."
    ),
    "site-in-the-way": N_(
        "{name} is in the way. It isn’t part of an earlier site, so it won’t be replaced. Move it, or choose "
        "another folder."
    ),
    "package-differs": N_("The download of {name} doesn’t match its expected checksum, so it was not used."),
    "download-failed": N_(
        "{name} could not be downloaded. If this computer is offline, connect it and try again. The error was: {text}"
    ),
    "program-failed": N_("{name} failed with this message: {text}"),
    "proxy-needs-url": N_("--proxy only works together with --url. Add --url with the address that people will use."),
    # Pages
    "no-such-page": N_("This page doesn’t exist. Check the address."),
    "page-failed": N_("This page could not be opened."),
    "page-is-not-yours": N_(
        "You can’t open this page. Either it is only for the teacher, or the link or form that you used is out of date."
    ),
    "store-is-failing": N_(
        "Cardschool can’t get to the class records right now. Check whether the disk is full, and try again. "
        "Nothing was changed."
    ),
    "wrong-code": N_("That code didn’t work. Check each letter and number, and try again."),
    "too-many-codes": N_(
        "That didn’t work. There have been many wrong codes from this network, so signing in is slower for now. "
        "Check your code, wait a few seconds, and try again."
    ),
    "too-many-pages": N_("You already have {count} pages open, and that is the limit. Close one and try again."),
    "server-is-full": N_("Too many people are using Cardschool right now. Try again in a minute."),
    "no-room-for-a-page": N_(
        "Cardschool can’t open another page. The computer that runs it may be out of disk space or memory. Pages "
        "that are already open still work."
    ),
    "only-at-the-computer": N_(
        "Only the teacher can manage classes, and only on the computer that runs Cardschool. On that computer, "
        "use the link on the home page."
    ),
    "in-another-class": N_(
        "That page belongs to one class, but you have since opened another class in this browser. Nothing was changed."
    ),
    "no-network": N_(
        "This computer isn’t connected to a local network. Connect it to the Wi-Fi or to a hotspot, and try again."
    ),
    "port-is-taken": N_(
        "Another program on this computer is using network port {number}. Close that program and try again."
    ),
    "teachers-only": N_("Only the teacher can do that."),
    "the-teacher": N_("the teacher"),
    "topic-in-lesson": N_("{game}: {title}, exercise {number}"),
    "topic-skill": N_("{game}: {skill}"),
    "topic-idea": N_("{topic} (“{idea}”)"),
    # Homework, and a pupil's answers
    "nothing-to-set": N_("There is nothing to assign yet. Check at least one lesson, skill or question."),
    "not-a-date": N_("“{text}” is not a date. Write the year, month and day, as in 2027-03-31."),
    "date-is-past": N_("That due date has already passed. Choose today or a later day."),
    "how-many-answers": N_("The number of practice questions must be from 1 to {limit}."),
    "too-much-homework": N_("A class can have at most {limit} assignments. Delete an old one first."),
    "too-many-kept": N_("You can save at most {limit} questions. Delete some on your Homework page first."),
    "keep-position": N_("Save for homework"),
    "position-kept": N_("This is saved as question {number}. To assign it, open your class and go to Homework."),
    "for-the-class": N_("This is for the whole class."),
    "for-students": N_("This is for {names}."),
    "no-advice-yet": N_("You can’t analyze this position yet."),
    "position-is-withheld": N_(
        "Your teacher has asked a question about these cards. You can get advice on them after you answer it in your "
        "homework, or after your teacher reveals the answer."
    ),
    "practice-homework-done": N_("You have finished this practice homework."),
    "practice-homework-left": Nn_(
        "Your next practice homework has {count} question left.",
        "Your next practice homework has {count} questions left.",
    ),
    "homework-is-done": N_("You have finished all your homework."),
    "positions-are-done": N_("You have answered all of these questions."),
    "no-such-homework": N_("This homework isn’t on your list. Your teacher may have deleted it."),
    "no-such-answer": N_(
        "That answer wasn’t found in this class. Go to a student’s page, and open one of the mistakes listed there."
    ),
    "position-not-kept": N_("This answer comes from an earlier version of the course, so the cards can’t be shown."),
    "pupil-moved": N_("In a game, {name} chose “{move:label}”."),
    "pupil-answered": N_("{name} answered “{text}”."),
    "pupil-judged": N_("{name} was asked whether a move made here was a good one."),
    # The board
    "from-your-teacher": N_("From your teacher:"),
    "answer-the-question": N_("Answer your teacher’s question"),
    "not-in-a-class": N_("This page only works in a class, and no class is running here."),
    "no-question": N_("There is no question right now. When your teacher asks one, it will appear here."),
    "choose-a-question": N_(
        "Go to your class page and pick a topic under “Ask the class”. The question will appear here."
    ),
    "look-again": N_("Check again"),
    "ask-the-class": N_("Ask the class"),
    "reveal": N_("Reveal the answer"),
    "close-question": N_("Close the question"),
    "vote-is-uncounted": N_(
        "You are the teacher, so your vote doesn’t count. The answer will appear here when you reveal it."
    ),
    "round-is-ready": N_("This quiz has ten questions. Each correct answer is worth one point."),
    "start-round": N_("Start the quiz"),
    "next-question": N_("Next question"),
    "end-round": N_("End the quiz"),
    "really-end-round": N_("Do you want to end the quiz? Its scores will be erased."),
    "erase-the-scores": N_("End it and erase the scores"),
    "keep-the-round": N_("Keep the quiz"),
    "quiz-is-running": N_("A quiz is on the projector, and a new question would erase its scores. End the quiz first."),
    "review-waits": N_("Other tables are still playing these cards. You can review the game when they have finished."),
    "hide-scores": N_("Hide the scores"),
    "show-scores": N_("Show the scores"),
    "round-score": N_("So far, your score is {right} out of {count}."),
    "round-score-final": N_("The quiz is over. You got {right} out of {count}."),
    "vote-is-in": N_("Your vote is in. Wait for your teacher to reveal the answer."),
    "votes-are-in": Nn_("Votes so far: {votes} of {count} student.", "Votes so far: {votes} of {count} students."),
}
