"""Runs the course on a JupyterHub, where each learner has a server of their own and can run code.

Because learners can run code, only one Hub service (`service.py`) is given the database, and kernels call it with their
Hub token. Start with `configure` below, which sets up that service and the learners' servers (`learner.py`).
"""

import os
import sys
from typing import Any

from cardschool.files.folders import DATABASE
from cardschool.runtime import SERVER_ADDRESS

SERVICE, TEACHERS = "cardschool", "teachers"
"""The names of the Hub's service, and of the group whose members may open the teacher's page. So may admins."""


def configure(c: Any, class_name: str, service_url: str = "http://127.0.0.1:10101", listen_on: str = "") -> None:
    """Set a Hub up for the course. Call this from `jupyterhub_config.py`.

    `service_url` is where the Hub and the learners' servers reach the service.

    A setting on the spawner's own class beats these on `c.Spawner`. The Helm chart makes one, `environment`, so
    `deploy/helm-values.yaml` gives the address again.
    """
    environment = {name: os.environ[name] for name in (DATABASE, "CARDSCHOOL_DATA") if name in os.environ}
    command = [sys.executable, "-P", "-m", "cardschool.hub.service", class_name, listen_on]
    access = f"access:services!service={SERVICE}"
    c.JupyterHub.services.append(
        {"name": SERVICE, "url": service_url, "command": command, "environment": environment, "oauth_no_confirm": True}
    )
    c.JupyterHub.load_roles.extend(
        [
            {"name": "user", "scopes": ["self", access]},
            {
                "name": "server",
                "scopes": ["users:activity!user", "access:servers!server", "read:users:groups!user", access],
            },
        ]
    )
    c.Spawner.cmd = [sys.executable, "-P", "-m", "cardschool.hub.learner"]
    c.JupyterHub.default_url = f"/services/{SERVICE}/course"  # It leads on to the index in the browser's language.
    c.Spawner.default_url = "/voila/render/en/index.ipynb"
    c.Spawner.environment.update({SERVER_ADDRESS: f"{service_url}/services/{SERVICE}/desk"})
