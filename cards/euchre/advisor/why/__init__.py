"""Why one move beats another, read from the guessed deals in which the two come out differently."""
