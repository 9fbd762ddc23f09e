"""Code that runs the widgets outside JupyterLab: in a served kernel, in a browser tab, or with no browser.

`served_kernel.py` is for `cardschool serve`, and `browser_kernel.py` is for the static site. The notebook checker and
the static previews both run notebooks through the latter's `Tab`.
"""
