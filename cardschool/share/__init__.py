"""The course's look, for the served pages and for the widgets. Its folders are laid out as Voilà expects."""

from pathlib import Path

FOLDER = Path(__file__).parent
STATIC = FOLDER / "voila/templates/cardschool/static"
COLOURS = STATIC / "colours.css"
DOUBLE_TAP = STATIC / "double-tap.js"
SCRIPTS = (
    "double-tap",
    "page",
    "drawing",
    "access",
    "language",
    "sounds",
    "settings",
    "sharing",
    "steps",
    "fit",
    "terms",
)
"""Every page has them, served or static. The static site runs them again for each page, so their globals are `var`s."""
SITE = FOLDER / "site"
