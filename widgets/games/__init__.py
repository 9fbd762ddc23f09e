"""A whole game with computer players, whichever game it is."""
