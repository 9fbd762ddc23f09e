"""The Helm values, as the real KubeSpawner takes them. There is no cluster, and nothing is contacted."""

from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from traitlets.config import Config

from cardschool import hub
from cardschool.files.folders import DATABASE
from cardschool.runtime import SERVER_ADDRESS

VALUES = Path(__file__).parents[2] / "deploy/helm-values.yaml"


@pytest.fixture
def values():
    return yaml.safe_load(VALUES.read_text(encoding="utf-8"))


@pytest.fixture
def spawner(monkeypatch):
    kubespawner = pytest.importorskip("kubespawner", reason="JupyterHub does not run on Windows")
    for cluster_access in ("load_config", "shared_client"):
        monkeypatch.setattr(f"kubespawner.spawner.{cluster_access}", lambda *_, **__: None)
    monkeypatch.setenv(DATABASE, "postgresql://cardschool:secret@localhost/cardschool")
    user = SimpleNamespace(name="ada", id=1, url="/user/ada/")
    own_hub = SimpleNamespace(public_host="", base_url="/hub/", api_url="http://hub:8081/hub/api")
    return lambda values: kubespawner.KubeSpawner(config=charted(values), user=user, hub=own_hub)


def charted(values):
    """The chart's settings that meet ours, on the classes that it sets them on, and in its order."""
    c, learner = Config(), {"extraEnv": {}, "cmd": "jupyterhub-singleuser"} | values["singleuser"]
    c.KubeSpawner.environment = learner["extraEnv"]
    c.KubeSpawner.image = "{name}:{tag}".format(**learner["image"])
    c.JupyterHub.services, c.JupyterHub.load_roles = [], []
    c.Spawner.cmd = learner["cmd"]
    if "defaultUrl" in learner:
        c.Spawner.default_url = learner["defaultUrl"]
    for section, settings in values["hub"].get("config", {}).items():
        c[section].update(settings)
    for _, code in sorted(values["hub"]["extraConfig"].items()):
        exec(code, {"c": c})
    return c


def test_a_learners_pod_is_told_the_services_address_and_not_the_databases(spawner, values):
    pod = spawner(values)
    (service,), env = pod.config.JupyterHub.services, pod.get_env()
    assert env[SERVER_ADDRESS] == f"{service['url']}/services/{hub.SERVICE}/desk"
    assert "secret" in service["environment"][DATABASE] and "secret" not in str(env)


def test_without_extra_env_the_chart_drops_the_address(spawner, values):
    del values["singleuser"]["extraEnv"]
    assert SERVER_ADDRESS not in spawner(values).get_env()


@pytest.mark.parametrize("schools_own", [{}, {"cmd": "start-notebook.sh", "defaultUrl": "/lab"}])
def test_each_of_our_spawner_settings_outlasts_the_charts(spawner, values, schools_own):
    values["singleuser"] |= schools_own
    pod = spawner(values)
    ours = pod.config.Spawner
    assert set(ours) == {"cmd", "default_url", "environment"}, "see where the chart sets the new one, and add it above"
    assert pod.cmd == ["python", "-P", "-m", "cardschool.hub.learner"]
    assert pod.get_env()["JUPYTERHUB_DEFAULT_URL"] == "/voila/render/en/index.ipynb"
    assert ours.environment.get_value({}).items() <= pod.get_env().items()
