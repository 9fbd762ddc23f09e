"""A card table for any game: a scene painted on a canvas, with real buttons laid over it.

Start with `scene.py`, which describes a table as data. `painter.py` paints it on a canvas, and `svg.py` as SVG.
"""
