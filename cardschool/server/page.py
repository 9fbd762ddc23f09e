"""Sets Voilà up to use our page template, both for `cardschool serve` and as a server extension, as on Binder."""

import os
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from traitlets.config import Config

from cardschool import course, share
from cardschool.course import outline, outputs
from cardschool.progress import file

_EXTENSIONS = [
    "ipycanvas",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]


def configure(config: Config) -> None:
    """Add the course's template, allowed extensions and upload limit to a Jupyter configuration."""
    # Voilà looks for templates nowhere but on the Jupyter path.
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, (str(share.FOLDER), os.environ.get("JUPYTER_PATH"))))
    config.ServerApp.jpserver_extensions.update({"cardschool.server.voila.page_faults": True})
    uploads = {"websocket_max_message_size": 2 * file.LARGEST}
    config.ServerApp.tornado_settings = config.ServerApp.get("tornado_settings", {}) | uploads
    config.LabApp.extra_labextensions_path = [str(share.LAB_EXTENSIONS)]  # For the JupyterLab beside Voilà on Binder.
    config.VoilaExporter.optimistic_validation = True
    config.VoilaExporter.filters = {"for_the_page": outputs.for_the_page}
    voila = config.VoilaConfiguration
    voila.template = "cardschool"
    voila.allow_template_override = voila.allow_theme_override = "NO"
    voila.show_tracebacks = True  # The template shows only the last line.
    voila.extension_allowlist = _EXTENSIONS
    voila.prelaunch_hook = _before_page


def _before_page(handler: Any, notebook: Any, cwd: str) -> None:
    """Prepare a notebook just before Voilà runs it, with what the template and the cells need to know."""
    path = "/" + handler.path_args[0]
    # The form sets the cookie, without which a closing page cannot free its kernel.
    outline.describe(notebook, path, getattr(handler, "visitor", None), handler.xsrf_form_html())
    _name_the_cells(notebook, path, handler.get_cookie("cardschool_zone") or "")
    _enter_its_folder(notebook)


def _enter_its_folder(notebook: Any) -> None:
    """Start the first code cell of a teacher's own lesson with a line that lets it find the files beside it."""
    folder = notebook.metadata["cardschool"].get("files")
    first = next((cell for cell in notebook.cells if cell.cell_type == "code"), None)
    if folder and first:
        code = TransformerManager().transform_cell(first.source)  # type: ignore[no-untyped-call]
        first.source = f"__import__('widgets.hosts.own_lesson').hosts.own_lesson.start({folder!r});\n{code}"


def _name_the_cells(notebook: Any, path: str, zone: str) -> None:
    """Start each code cell with a line that says which cell it is, because Voilà does not tell the kernel.

    A lab's cells are left alone, because their code is shown.
    """
    folder, name = path.removesuffix(".ipynb").split("/")[-2:]
    page = str(notebook.metadata.get("cardschool", {}).get("id") or f"{folder}/{name}")
    for place, cell in enumerate(notebook.cells):
        if cell.cell_type == "code" and folder != course.LABS and not cell.source.startswith("%%"):
            arguments = page, course.cell_id(cell, place), cell.source, zone[:64]
            cell.source = f"__import__('widgets.lessons.cells').lessons.cells.begin{arguments!r};\n{cell.source}"
