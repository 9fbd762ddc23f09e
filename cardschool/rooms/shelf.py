"""Tables in the store. They belong to the class that is being served, and are deleted with it."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from cardschool.store import Store
from cardschool.store.schema import SAVES

NO_CLASS, PREFIX = "tables", "table/"


@dataclass(frozen=True)
class Shelf:
    store: Store
    owner: str = NO_CLASS

    def everything(self) -> list[Any]:
        own = sql.select(SAVES.c.value).where(SAVES.c.learner == self.owner, SAVES.c.name.startswith(PREFIX))
        with self.store.transaction() as connection:
            return list(connection.scalars(own))
