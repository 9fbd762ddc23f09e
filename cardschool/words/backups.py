"""What is said about making and restoring backups."""

from cardschool.words.language import N_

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
}
