"""PgBouncer in front of a private PostgreSQL, pooling by transaction."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from .backends import PostgreSQL
from .processes import Process, free_port, locate

_CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={server_port}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = pgbouncer-users.txt
pool_mode = transaction
default_pool_size = {sessions}
; Each transaction gets another session, so that whatever counts on keeping one fails at once.
server_round_robin = 1
"""


class PgBouncer(Process):
    def __init__(self, folder: Path, postgresql: PostgreSQL, sessions: int = 5) -> None:
        self._server, self._port = urlsplit(postgresql.url()), free_port()
        users = f'"{self._server.username}" "{self._server.password}"\n'
        (folder / "pgbouncer-users.txt").write_text(users)
        (folder / "pgbouncer.ini").write_text(
            _CONFIGURATION.format(server_port=self._server.port, port=self._port, sessions=sessions)
        )
        # It refuses to run as root, and changes user once it has read its files.
        user = ["--user", "nobody"] if os.geteuid() == 0 else []
        command = [locate("pgbouncer"), *user, "pgbouncer.ini"]
        super().__init__(command, folder / "pgbouncer.log", "process up", cwd=folder)

    def pooled(self, url: str) -> str:
        """The same database's address through the pooler."""
        return url.replace(f":{self._server.port}/", f":{self._port}/")
