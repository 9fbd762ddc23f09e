"""The subcommands that take more than a line."""
