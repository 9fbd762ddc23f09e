"""The base class of results that can be read as a table, such as advice or the deals of a match."""

from abc import ABC, abstractmethod
from typing import Any


class HasRows(ABC):
    """A result that can be read as a list of dicts, or as a pandas DataFrame."""

    @abstractmethod
    def rows(self) -> list[dict[str, Any]]:
        """Return one dict for each row. The values are plain numbers and text, and every dict has the same keys."""

    def to_pandas(self) -> Any:
        """Return the rows as a `pandas.DataFrame`. This needs pandas, which `start.py lab` installs."""
        import pandas  # type: ignore[import-untyped, unused-ignore]

        return pandas.DataFrame(self.rows())
