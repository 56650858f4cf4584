"""nginx in front of the servers, with the configuration that production includes."""

import subprocess
from collections.abc import Iterable
from pathlib import Path

from .processes import ROOT, Process, locate

_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr notice;
events {{ worker_connections 8192; }}
http {{
    access_log off;
    {scratch}
    upstream tavlino {{ hash $request_id; {servers} }}
    server {{
        listen 127.0.0.1:{port} {tls};
        include "{site}";
    }}
}}
"""
_SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
_CERTIFY = (
    "req -x509 -newkey rsa:2048 -nodes -days 30 -subj /CN=127.0.0.1"
    " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
)


class Nginx(Process):
    def __init__(self, folder: Path, port: int, servers: Iterable[int], *, https: bool) -> None:
        self.url = f"{'https' if https else 'http'}://127.0.0.1:{port}"
        self.certificate = folder / "certificate.pem"
        tls = ""
        if https:
            certify = [locate("openssl"), *_CERTIFY.split()]
            subprocess.run(certify, cwd=folder, check=True, capture_output=True)
            tls = "ssl http2; ssl_certificate certificate.pem; ssl_certificate_key key.pem"
        configuration = _CONFIGURATION.format(
            scratch=" ".join(f"{name}_temp_path nginx-{name};" for name in _SCRATCH),
            servers=" ".join(f"server 127.0.0.1:{each} fail_timeout=5s;" for each in servers),
            port=port,
            tls=tls,
            site=ROOT / "deploy" / "nginx" / "site.conf",
        )
        (folder / "nginx.conf").write_text(configuration)
        command = [locate("nginx"), "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]
        super().__init__(command, folder / "nginx.log", "getrlimit(RLIMIT_NOFILE)")
