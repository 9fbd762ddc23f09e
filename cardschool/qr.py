"""Draws the QR code for a link."""

from html import escape


def svg(url: str) -> str:
    """Return a link's QR code as inline SVG, with a label for screen readers."""
    import segno

    picture = segno.make_qr(url, error="m").svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr")
    return picture.replace("<svg", f'<svg role="img" aria-label="QR: {escape(url)}"', 1)
