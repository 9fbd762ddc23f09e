"""Starts one learner's server on a JupyterHub: JupyterLab and Voilà, over their own copy of the course."""

import sys
from pathlib import Path

from jupyterhub.singleuser import main

from cardschool.commands.jupyterlab import copy_course
from cardschool.files.folders import data_folder

if __name__ == "__main__":
    folder = data_folder() / "notebooks"
    copy_course(folder)
    sys.argv[1:1] = [
        f"--config={Path(__file__).with_name('page_config.py')}",
        f"--ServerApp.root_dir={folder}",
        "--ServerApp.kernel_spec_manager_class=cardschool.server.voila.kernels.OwnPython",
    ]
    main()
