"""Decodes a text file whose encoding is not known."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""A few names are too little to tell one 8-bit alphabet from another, so only one is offered."""


def decoded(content: bytes) -> str:
    """Decode text that is in UTF-8, UTF-16, UTF-32 or Windows-1252. Raise `UnicodeError` for anything else."""
    import chardet

    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    return content.decode(found["encoding"] or "utf-8")
