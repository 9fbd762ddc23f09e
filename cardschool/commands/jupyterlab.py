"""Implements `cardschool lab`, which opens an editable copy of the course in JupyterLab."""

import locale
from pathlib import Path

from cards.reasons import because
from cardschool import course, share
from cardschool.course import editions
from cardschool.course.own_pages import TEMPLATE, TEMPLATES
from cardschool.files.folders import data_folder, replacing
from cardschool.words import language, say


def copy_course(folder: Path) -> None:
    """Add the notebooks that the folder lacks, and the template. One that is there is the user's, and is left alone."""
    files = {path: course.notebooks() / path for path in course.notebook_paths()}
    templates = {_template(code): file for code, file in TEMPLATES.items()}
    for path, file in (templates | files).items():
        copy = folder / path
        if not copy.exists() and not copy.is_symlink():
            copy.parent.mkdir(parents=True, exist_ok=True)
            with replacing(copy) as partial:
                partial.write_bytes(file.read_bytes())
    editions.note(folder, (editions.fingerprint(file.read_bytes(), file.name) for file in files.values()))
    editions.note(folder, (editions.fingerprint(file.read_bytes(), "") for file in templates.values()))


def _template(code: str) -> str:
    return f"{code}/euchre/{TEMPLATE}"


def open_lab(port: int | None, browser: bool) -> None:
    """Copy the course into the user's data folder, and run JupyterLab there."""
    from jupyterlab.labapp import LabApp

    folder = data_folder() / "notebooks"
    copy_course(folder)
    print(f"Your copy of the course is in {folder}")
    with language.speaking(language.preferred((locale.getlocale()[0] or "")[:2])):
        home = course.home()
        print(say(because("how-to-write", name=_template(language.current()))))
    print(f'    python3 start.py check "{folder}"\n    python3 start.py serve --course "{folder}"', flush=True)
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{home}",
            f"--ServerApp.open_browser={browser}",
            "--ServerApp.allow_root=True",
            "--ServerApp.kernel_spec_manager_class=cardschool.server.voila.kernels.OwnPython",
            f"--LabApp.extra_labextensions_path={share.LAB_EXTENSIONS}",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            *([] if port is None else [f"--ServerApp.port={port}", "--ServerApp.port_retries=0"]),
        ]
    )
