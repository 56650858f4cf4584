"""The files in `deploy/`, as nginx and Compose read them."""

import json
import re
import shutil
import subprocess
from urllib.parse import urlsplit

import pytest

from deploy.local.processes import Process, free_port
from deploy.local.stack import Stack
from tests.production.watch import fetch
from tests.programs import ROOT, find, require

AWKWARD = "pa$word${HOME}$$ #@/:%41\"'x"


@pytest.fixture
def proxy(tmp_path):
    """The port 80 of Compose's proxy, with only its addresses and paths changed."""
    nginx, port, secure = require("nginx"), free_port(), free_port()
    certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=x -keyout privkey.pem -out fullchain.pem"
    subprocess.run([require("openssl"), *certify.split()], cwd=tmp_path, capture_output=True)
    scratch = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    text = (ROOT / "deploy/nginx/nginx.conf").read_text()
    for shipped, local in {
        r"listen 80": f"listen 127.0.0.1:{port}",
        r"listen 443": f"listen 127.0.0.1:{secure}",
        "/etc/nginx/certificates": str(tmp_path),
        "/etc/nginx/site.conf": str(ROOT / "deploy/nginx/site.conf"),
        "/var/www/acme": str(tmp_path / "acme"),
        "access_log off;": "access_log off;" + "".join(f"{x}_temp_path {x};" for x in scratch),
        # The machine may have no IPv6, and Debian's nginx is too old for the rest.
        r"listen \[::\].*;|http2 on;|resolver .*;": "",
        r"server web:8000 resolve": f"server 127.0.0.1:{free_port()}",
    }.items():
        text, count = re.subn(shipped, local, text)
        assert count, shipped
    (tmp_path / "nginx.conf").write_text(text)
    alone = "daemon off; master_process off; pid nginx.pid; error_log stderr notice;"
    command = [nginx, "-p", str(tmp_path), "-c", "nginx.conf", "-e", "stderr", "-g", alone]
    with Process(command, tmp_path / "nginx.log", "getrlimit(RLIMIT_NOFILE)"):
        yield f"http://127.0.0.1:{port}"


def test_plain_http_serves_acme_challenges_and_redirects_all_else(proxy, tmp_path):
    challenges = tmp_path / "acme/.well-known/acme-challenge"
    challenges.mkdir(parents=True)
    (challenges / "token").write_text("proof")
    assert fetch(f"{proxy}/.well-known/acme-challenge/token").text == "proof"
    assert fetch(f"{proxy}/.well-known/acme-challenge/other").status == 404
    assert fetch(f"{proxy}/play/?a=1").headers["Location"] == "https://127.0.0.1/play/?a=1"
    assert fetch(f"{proxy}/.well-known/acme-challenge/../../../privkey.pem").status == 400


@pytest.fixture
def composed(tmp_path):
    """What Compose makes of the file, once `env.example` is filled in as it says."""
    for command in ([find("docker-compose")], [find("docker"), "compose"]):
        if command[0] and not subprocess.run([*command, "version"], capture_output=True).returncode:
            break
    else:
        pytest.skip("Docker Compose is not installed")
    shutil.copy(ROOT / "deploy/compose.yaml", tmp_path)
    written = AWKWARD.replace("'", "\\'")
    example = (ROOT / "deploy/env.example").read_text()
    (tmp_path / ".env").write_text(example.replace("PASSWORD=''", f"PASSWORD='{written}'"))
    done = subprocess.run(
        [*command, "config", "--format", "json"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    # It prints a file that it could read again, with each $ doubled.
    return json.loads(done.stdout.replace("$$", "$"))


def test_passwords_reach_the_containers_whole(composed):
    web, database = (composed["services"][name]["environment"] for name in ("web", "postgresql"))
    assert web["EMAIL_HOST_PASSWORD"] == web["PGPASSWORD"] == AWKWARD
    assert database["POSTGRES_PASSWORD"] == AWKWARD


def test_moves_outweigh_the_engine_and_ipv6_is_not_relayed(composed):
    weights = {name: service["cpu_shares"] for name, service in composed["services"].items()}
    assert weights["postgresql"] == weights["timers"] == weights["web"] > weights["play"]
    assert weights["play"] > weights["advice"] > weights["review"]
    assert composed["networks"]["default"]["enable_ipv6"]


def test_the_database_password_may_come_apart_from_its_address(postgresql, tmp_path):
    url = postgresql.create_database()
    password = urlsplit(url).password
    stack = Stack(tmp_path, DATABASE_URL=url.replace(f":{password}", ""), PGPASSWORD=password)
    stack.manage("migrate")
    stack.manage("backup", str(tmp_path / "backup"))
    assert (tmp_path / "backup").read_bytes().startswith(b"PGDMP")
