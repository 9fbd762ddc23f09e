"""Text from a file, however it was saved."""

import codecs

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def decoded(content: bytes) -> str:
    """UTF-8, -16 or -32, or failing those Windows-1252. Raises UnicodeError for anything else."""
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return content.decode(encoding)
    even, odd = content[::2].count(0), content[1::2].count(0)
    if abs(even - odd) * 8 > len(content):  # A stray NUL does not make UTF-16.
        return content.decode("utf-16-le" if odd > even else "utf-16-be")
    try:
        return content.decode("utf-8")
    except UnicodeError:
        return content.decode("cp1252")
