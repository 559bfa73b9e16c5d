"""A real PostgreSQL of our own, on loopback, in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from scripts.tools import postgres_folder
from tests.serving import free_port


class Postgres:
    def __init__(self):
        self._programs = postgres_folder()
        if self._programs is None:
            raise RuntimeError("PostgreSQL is not installed. ./check installs it.")
        self._folder = Path(tempfile.mkdtemp(prefix="sinkdrop-postgres-"))
        self._port = free_port()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)

    def __enter__(self):
        self._run(
            "initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-locale", "-N"
        )
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port={self._port}\nlisten_addresses='127.0.0.1'\n")
            settings.write("unix_socket_directories=''\n")
            settings.write("fsync=off\n")  # tests crash the program, never the machine
        trusted = "host all ann 127.0.0.1/32 scram-sha-256\nhost all all 127.0.0.1/32 trust\n"
        (self._folder / "data" / "pg_hba.conf").write_text(trusted)  # only ann needs a password
        self.start()
        return self

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log")

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self):
        """The URL of an empty schema, which is far quicker to make than a database."""
        name, url = (
            f"games_{uuid.uuid4().hex}",
            f"postgresql://test@127.0.0.1:{self._port}/postgres",
        )
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{url}?options=-csearch_path%3D{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "-D", self._folder / "data"]
        subprocess.run(
            command, check=True, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL
        )
