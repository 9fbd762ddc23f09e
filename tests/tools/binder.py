"""An installation made by Binder's own recipe: the Dockerfile that repo2docker writes, followed without Docker.

A folder stands for the image's `/`. This computer stands for its Ubuntu and its user, so the steps in `OF_THE_SYSTEM`
are not run. Every other step is carried out, in order, or raises `UnknownStep`.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
from contextlib import chdir, contextmanager
from functools import partial
from pathlib import Path
from string import Template
from types import SimpleNamespace

import pytest

from tests.tools.browsing import running
from tests.tools.installing import micromamba

ARGUMENTS = {"NB_USER": "jovyan", "NB_UID": "1000"}
PREFIX, TOKEN = "/user/learner/", "test"
OF_THE_SYSTEM = (
    r"FROM docker\.io/library/buildpack-deps:\S+",
    r"RUN apt-get -qq update && apt-get -qq install --yes --no-install-recommends (locales|gettext-base less unzip)"
    r" > /dev/null && apt-get -qq purge && apt-get -qq clean && rm -rf /var/lib/apt/lists/\*",
    r'RUN echo "en_US.UTF-8 UTF-8" > /etc/locale.gen && locale-gen',
    r"RUN if (getent group|id) \$\{NB_UID\}; then .* else (groupadd|useradd) [^;]*; fi",
    r"RUN (mkdir -p \$\{NPM_DIR\} && )?chown (-R )?\$\{NB_USER\}:\$\{NB_USER\} \$\{(NPM|REPO)_DIR\}",
    r'RUN if \[ ! -d "\$\{REPO_DIR\}" \]; then /usr/bin/install [^;]*; fi',  # WORKDIR makes the folder too.
    r"(USER|EXPOSE|LABEL|CMD) .*",  # BinderHub gives a command of its own.
)
NOT_IN_AN_IMAGE = ("JUPYTER", "CARDSCHOOL", "IPYTHON", "PYTHON", "VIRTUAL_ENV", "XDG_")


class UnknownStep(Exception):
    pass


def recipe(repository):
    """The Dockerfile's instructions, each on one line."""
    pytest.importorskip("repo2docker", reason="repo2docker does not run on Windows")
    user = [f"--user-name={ARGUMENTS['NB_USER']}", f"--user-id={ARGUMENTS['NB_UID']}"]
    command = [sys.executable, "-m", "repo2docker", "--no-build", *user, repository]
    dockerfile = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    lines = dockerfile.replace("\\\n", " ").splitlines()
    return [" ".join(line.split()) for line in lines if line.strip() and not line.startswith("#")]


def unpack_context(repository, folder):
    """The files that repo2docker would hand to Docker."""
    from repo2docker.app import Repo2Docker
    from repo2docker.buildpacks import PythonBuildPack

    def build(fileobj, **_):
        with tarfile.open(fileobj=fileobj) as archive:
            archive.extractall(folder, filter="tar")
        return ()

    with chdir(repository):
        settings = Repo2Docker()
        pack = PythonBuildPack(settings.base_image)
        pack.platform = settings.platform
        list(pack.build(SimpleNamespace(build=build), "cardschool", 0, ARGUMENTS, [], {}))


class Image:
    def __init__(self, folder):
        self.root = self.workdir = folder / "image"
        self.context = folder / "context"
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(NOT_IN_AN_IMAGE)}
        self.env["PATH"] = os.defpath
        self.entrypoint = None

    def build(self, repository):
        steps = [self._step(line) for line in recipe(repository)]
        unpack_context(repository, self.context)
        for step in steps:
            step()
        return self

    @contextmanager
    def serving(self, **options):
        """JupyterLab under `PREFIX`, as BinderHub starts it. A request signs in with `?token=TOKEN`."""
        env = self.env | {"JUPYTER_TOKEN": TOKEN}
        without = [f"--unset={name}" for name in os.environ if name not in env]
        lab = ["jupyter-lab", "--allow-root", "--ip=127.0.0.1", f"--ServerApp.base_url={PREFIX}"]
        with running(
            ["env", *without, "python3", self.entrypoint, *lab], env=env, cwd=self.workdir, **options
        ) as server:
            yield server

    def run(self, command):
        subprocess.run(["sh", "-c", command], check=True, cwd=self.workdir, env=self.env)

    def _step(self, line):
        known = {
            r"ARG (\w+)(?:=(\S+))?": self._argument,
            r"ENV (\w+=\S+(?: \w+=\S+)*)": self._variables,
            r"WORKDIR (\S+)": self._enter,
            r"COPY (?:--ch(?:own|mod)=\S+ )?([^-\s]\S*) (\S+)": self._copy,
            r"RUN TIMEFORMAT='time: %3R' bash -c 'time /tmp/install-base-env.bash' && rm -rf [^&;]*": self._conda_base,
            r"RUN (\$\{KERNEL_PYTHON_PREFIX\}/bin/pip install [^&;]*)": self.run,
            r"RUN (chmod \+x binder/postBuild|\./binder/postBuild)": self.run,
            r'ENTRYPOINT \["(\S+)"\]': lambda path: setattr(self, "entrypoint", self._inside(path)),
            **dict.fromkeys(OF_THE_SYSTEM, lambda *_: None),
        }
        for pattern, action in known.items():
            if found := re.fullmatch(pattern, line):
                return partial(action, *found.groups())
        raise UnknownStep(line)

    def _inside(self, text):
        """`text` with its variables filled in, and moved into the image's folder if it is an absolute path."""
        return (str(self.root) if text.startswith("/") else "") + Template(text).substitute(self.env)

    def _argument(self, name, default):
        self.env[name] = ARGUMENTS.get(name) or self._inside(default)

    def _variables(self, settings):
        pairs = (setting.split("=", 1) for setting in shlex.split(settings))
        self.env |= {name: value if name == "SHELL" else self._inside(value) for name, value in pairs}

    def _enter(self, path):
        self.workdir = Path(self._inside(path))
        self.workdir.mkdir(parents=True, exist_ok=True)

    def _copy(self, source, target):
        source, target = self.context / source.lstrip("/"), self.workdir / self._inside(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, target, dirs_exist_ok=True)
        else:
            shutil.copy(source, target)

    def _conda_base(self):
        """The very builds that repo2docker locks. One that a mirror lacks comes from PyPI, at the same version.

        repo2docker's script would fetch its own micromamba, and install conda and mamba beside the environment.
        """
        prefix, lock = self.env["NB_PYTHON_PREFIX"], Path(self.env["NB_ENVIRONMENT_FILE"])
        builds, lacking = lock.read_text().splitlines(), []
        while (made := micromamba("create", "--prefix", prefix, "--file", lock)).returncode:
            absent = re.search(r"status: 404 \[(\S+)\]", made.stdout)
            assert absent and len(lacking) < 10, made.stdout
            lacking.append("{}=={}".format(*absent[1].rpartition("/")[2].rsplit("-", 2)))
            builds = [build for build in builds if not build.startswith(absent[1])]
            lock.write_text("\n".join(builds))
            shutil.rmtree(prefix, ignore_errors=True)
        if lacking:
            print("From PyPI, in place of conda-forge:", *lacking)
            self.run(shlex.join([f"{prefix}/bin/pip", "install", "--quiet", "--no-deps", *lacking]))
