"""Holds the templates, style sheets and scripts for the pages and the widgets.

`voila/` is laid out as Voilà expects, and has what every page uses. `site/` has the extra files for the static site.
`labextensions/` has a small extension for JupyterLab. This module gives their paths.
"""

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
"""Every page has these scripts, whether served or static.

The static site runs them again for each page, so their globals are `var`s.
"""
SITE = FOLDER / "site"
LAB_EXTENSIONS = FOLDER / "labextensions"
