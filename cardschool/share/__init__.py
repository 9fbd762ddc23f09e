"""The course's look, for the served pages and for the widgets. Its folders are laid out as Voilà expects."""

from pathlib import Path

FOLDER = Path(__file__).parent
STATIC = FOLDER / "voila/templates/cardschool/static"
COLOURS = STATIC / "colours.css"
