"""Settings for every test, including the notebooks and the examples in the docs."""

import os
import sys

import pytest

# The tests start hundreds of Python processes. Without cached bytecode, each would compile the whole project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Mark the tests whose kind follows from where they are. `pyproject.toml` lists the marks."""
    for item in items:
        if item.nodeid.startswith("tests/browser/"):
            item.add_marker(pytest.mark.browser)
        elif item.nodeid.startswith("notebooks/"):  # Each starts a kernel. The widgets' tests run the same calls.
            item.add_marker(pytest.mark.slow)
