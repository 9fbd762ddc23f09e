"""Where a user's own files are kept."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("CARDSCHOOL_DATA")
    return (
        Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("cardschool", appauthor=False)
    )
