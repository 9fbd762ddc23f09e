"""What is said about making and restoring backups."""

from cardschool.words.language import N_, Nn_

PHRASES: dict[str, str | tuple[str, str]] = {
    "not-a-backup": N_("“{name}” is not a Cardschool backup, or it is damaged. Nothing was changed."),
    "backup-is-newer": N_(
        "“{name}” was made by a newer version of Cardschool, or it is damaged. Try updating Cardschool. Nothing "
        "was changed."
    ),
    "backup-has-no-class": N_("The backup “{name}” has no classes in it. Nothing was changed."),
    "class-restored": N_("“{name}” has been restored."),
    "replaced-is-kept": N_("In case you change your mind, what was there before is saved in {name}"),
    "backup-is-the-store": N_("“{name}” is the database that Cardschool is using. Choose another file."),
    "server-is-running": N_(
        "Cardschool is running and using the database. Stop it first, and then restore the backup. Nothing was changed."
    ),
    "backup-restored": N_("The backup has been restored."),
    "nothing-to-restore": N_(
        "There is nothing to restore. Everything that this backup can bring back is already here, so nothing was "
        "changed."
    ),
    "restore-canceled": N_("The restore was canceled. Nothing was changed."),
    "restore-dry-run": N_("This was only a preview. Nothing was changed."),
    "restore-failed": N_(
        "The backup could not be restored, and nothing was changed. Check that the disk has free space and that no "
        "other program is using the database. The error was: {cause}"
    ),
    "safety-copy-is-unreadable": N_(
        "Cardschool saved a copy of your current data in “{name}”, but could not read it back. Check that disk, and "
        "try again. Nothing was changed."
    ),
    "changed-since-preview": N_(
        "Something has changed since the preview, so nothing was restored. A student may still be working. Check what"
        " will change once more before you restore."
    ),
    # Why a backup was not made.
    "store-is-missing": N_(
        "There is nothing to back up, because there is no Cardschool database at “{name}”. No backup was made or "
        "replaced."
    ),
    "store-has-no-bytes": N_(
        "The database “{name}” is an empty file of 0 bytes. No backup was made or replaced. If you had work in it, "
        "restore your latest backup."
    ),
    "store-is-empty": N_(
        "The database “{store}” is empty, but the backup “{name}” is not, so it was not replaced. Restore that backup"
        " to get your work back, or choose another file name."
    ),
    "store-has-no-class": N_(
        "The database “{store}” has no classes, but the backup “{name}” does, so it was not replaced. Restore that "
        "backup to get your classes back, or choose another file name."
    ),
    "store-is-damaged": N_(
        "The database “{name}” is damaged, so a backup of it could not be restored. No backup was made or replaced. "
        "To repair the database, restore your latest backup."
    ),
    # The preview of a restore.
    "restore-class": N_("Class “{name}”"),
    "restore-outside-classes": N_("Outside your classes"),
    "restore-damaged-store": N_("The database is damaged"),
    "damaged-store-is-set-aside": N_(
        "It will be set aside and replaced with the backup. Any work that was done since the backup will be lost, and"
        " Cardschool cannot tell how much that is."
    ),
    "class-comes-back": N_("This class comes back, with the homework and the teacher’s link that are in the backup."),
    "class-name-is-taken": N_("Another class is now called “{name}”, so this one will be called “{new}”."),
    "class-renamed": N_("The class “{name}” will be renamed “{new}”."),
    "class-will-be-archived": N_("The class will be archived, as it was in the backup."),
    "class-will-be-reactivated": N_("The class will be reactivated, so its students can sign in again."),
    "class-will-be-deleted": N_("This class is not in the backup, so it will be deleted."),
    "keeps-new-link": N_("The teacher’s current link keeps working. The older link in the backup will not work."),
    "homework-goes-back": N_("The homework and the question for the class go back to the way they were in the backup."),
    "students-come-back": Nn_(
        "{count} student comes back, with the code that is in the backup: {names}.",
        "{count} students come back, with the codes that are in the backup: {names}.",
    ),
    "comes-back-with-new-code": N_("“{name}” comes back with a new code, because someone else now has the old one."),
    "keeps-new-code": N_("“{name}” keeps their current code. The older code in the backup will not work."),
    "student-renamed": N_("“{name}” will be renamed “{new}”."),
    "student-moves-back": N_("“{name}” moves back to this class from “{group}”."),
    "stays-in-new-class": N_("“{name}” has moved to “{group}”, and stays there with all their work."),
    "newcomer-stays": N_("“{name}” joined after the backup was made, and stays in the class with all their work."),
    "student-will-be-removed": N_("“{name}” is not in the backup, and will be removed."),
    "loses-newer-work": N_("{who} loses newer work: {work}."),
    "gets-work-back": N_("{who} gets back {work}."),
    "saved-work-goes-back": N_(
        "{who} goes back to the saved work that is in the backup, such as settings, bookmarks and games in progress."
    ),
    "restore-student": N_("“{name}”"),
    "restore-teacher": N_("The teacher"),
    "restore-own-learner": N_("Whoever uses Cardschool without a class"),
    "restore-attempts": Nn_("{count} answer", "{count} answers"),
    "restore-lessons": Nn_("{count} finished lesson", "{count} finished lessons"),
    "restore-games": Nn_("{count} game", "{count} games"),
}
