"""A copy of the course, with notebooks of a test's own."""

import shutil

import nbformat

from cardschool import course


def copy_to(folder):
    return shutil.copytree(course.notebooks(), folder / "course")


def write(file, *cells, **metadata):
    """Each cell is an id and its text. One that begins with # is prose."""
    make = {True: nbformat.v4.new_markdown_cell, False: nbformat.v4.new_code_cell}
    made = [make[text.startswith("#")](text, id=name) for name, text in cells]
    file.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=made, metadata=metadata), file)
