"""A card table for any game: a scene painted on a canvas, with real buttons laid over it."""
