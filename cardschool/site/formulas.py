"""Packs MathJax for the static site's pages that have formulas. A served page uses Voilà's own MathJax."""

import hashlib
import tarfile

from cardschool import share
from cardschool.site import packages

_SETTINGS = share.SITE / "formulas.js"
_BUNDLE = "package/es5/tex-svg-full.js"
"""This build has every TeX extension and draws its own letters, so it fetches no other file."""


def path() -> str:
    """Return where the script goes in the site. The folder's name changes whenever the script does."""
    recipe = packages.PINNED["npm"]["mathjax"]["sha256"].encode() + _SETTINGS.read_bytes()
    return f"assets/formulas-{hashlib.sha256(recipe).hexdigest()[:12]}/mathjax.js"


def script() -> bytes:
    """Return MathJax with our settings in front of it, downloading it first if it is not in the cache."""
    with tarfile.open(packages.fetch("mathjax")["mathjax"]) as archive:
        bundle = archive.extractfile(_BUNDLE)
        assert bundle
        return _SETTINGS.read_bytes() + bundle.read()
