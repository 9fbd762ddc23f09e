"""Tables at which people play each other. The server holds them; a kernel is shown only what its own seat may know."""
