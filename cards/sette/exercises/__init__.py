"""Exercise positions, each with its key. Whatever a builder is not given, it draws from its seed."""
