"""Text from a file, however it was saved."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""A few names are too little to tell one 8-bit alphabet from another, so only one is offered."""


def decoded(content: bytes) -> str:
    """UTF-8, -16 or -32, or Windows-1252. Raises UnicodeError for anything else."""
    import chardet

    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    return content.decode(found["encoding"] or "utf-8")
