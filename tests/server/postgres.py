"""A throwaway PostgreSQL cluster, where its programs are installed."""

import glob
import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

from tests.server.harness import until


def find_programs():
    found = [shutil.which("initdb"), *sorted(glob.glob("/usr/lib/postgresql/*/bin/initdb"))[::-1]]
    return next((Path(path).resolve().parent for path in found if path), None)


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Cluster:
    def __init__(self, programs):
        self._programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="issen-postgres-"))
        # PostgreSQL will not run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self._run("initdb", "-U", "issen", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        settings = f"port={self._port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n"
        with (self._folder / "data" / "postgresql.conf").open("a") as file:
            file.write(settings + "fsync=off\n")
        self.control("start")

    def control(self, action):
        log = self._folder / "log"
        self._run("pg_ctl", action, "--wait", "--mode=fast", f"--log={log}")

    def new_database(self, encoding="UTF8"):
        import psycopg

        name, server = f"test_{uuid.uuid4().hex}", f"postgresql://issen@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return f"{server}/{name}"

    @contextmanager
    def behind(self, pgbouncer, url):
        """The same database's address at a PgBouncer in session mode."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        (self._folder / "users").write_text('"issen" ""\n')
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "pool_mode = session\nauth_type = trust\nauth_file = users\n"
        )
        command = [pgbouncer, "--quiet", "pgbouncer.ini"]
        with subprocess.Popen(command, user=self._user, cwd=self._folder) as pooler:
            try:
                until(lambda: pooler.poll() is not None or _listens(port), "PgBouncer")
                yield url.replace(f":{self._port}/", f":{port}/")
            finally:
                pooler.kill()

    def remove(self):
        self.control("stop")
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self._programs / program, "-D", self._folder / "data", *arguments],
            user=self._user,
            cwd=self._folder,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
