"""A PostgreSQL server of the tests' own, on the loopback address."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.tools.browsing import free_port

PASSWORD = "made-up-for-the-tests"


class Postgres:
    def __init__(self, port):
        self.url = f"postgresql://cardschool:{PASSWORD}@127.0.0.1:{port}"

    def new_database(self):
        import psycopg

        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {(name := 'test_' + secrets.token_hex(4))}")
        return f"{self.url}/{name}"


@contextmanager
def server():
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        pytest.skip("needs PostgreSQL's initdb")
    user = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}  # It refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "password").write_text(PASSWORD)
        if user:
            shutil.chown(folder, **user)

        def run(program, *arguments):
            subprocess.run(
                [Path(initdb).with_name(program), "-D", "data", *arguments],
                check=True,
                cwd=folder,
                stdout=subprocess.DEVNULL,
                **user,
            )

        run(
            "initdb",
            "-U",
            "cardschool",
            "--pwfile=password",
            "--auth=scram-sha-256",
            "--no-sync",
            "-E",
            "UTF8",
            "--locale=C",
        )
        run("pg_ctl", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {(port := free_port())} -k {folder} -F", "start")
        try:
            yield Postgres(port)
        finally:
            run("pg_ctl", "-m", "immediate", "stop")
