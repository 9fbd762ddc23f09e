"""An editable copy of the course, in JupyterLab."""

import locale
from pathlib import Path

from cardschool import course
from cardschool.folders import data_folder, replacing
from cardschool.words import language


def copy_course(folder: Path) -> None:
    """Add the notebooks that the folder lacks. One that is there is the user's, and is left alone."""
    for path in course.notebook_paths():
        copy = folder / path
        if not copy.exists() and not copy.is_symlink():
            copy.parent.mkdir(parents=True, exist_ok=True)
            with replacing(copy) as partial:
                partial.write_bytes((course.notebooks() / path).read_bytes())


def open_lab(port: int | None, browser: bool) -> None:
    from jupyterlab.labapp import LabApp

    folder = data_folder() / "notebooks"
    copy_course(folder)
    print(f"Your copy of the course is in {folder}", flush=True)
    with language.speaking(language.preferred((locale.getlocale()[0] or "")[:2])):
        home = course.home()
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{home}",
            f"--ServerApp.open_browser={browser}",
            "--ServerApp.allow_root=True",
            "--ServerApp.kernel_spec_manager_class=cardschool.server.kernels.OwnPython",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            *([] if port is None else [f"--ServerApp.port={port}", "--ServerApp.port_retries=0"]),
        ]
    )
