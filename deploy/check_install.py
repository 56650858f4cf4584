"""Install Tavlino from a wheel and from git, and use each away from the checkout."""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from benchmarks.load.player import Player
from benchmarks.load.seats import Door
from games.fairness.verify import verify_record

from .local.processes import ROOT, Process, free_port

PATIENCE_SECONDS = 300


def check(source: str, folder: Path) -> None:
    folder.mkdir()
    programs = folder / "venv" / "bin"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    install = ("install", "--quiet", "--disable-pip-version-check", "--no-compile", source)
    subprocess.run([programs / "pip", *install], cwd=folder, check=True)

    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [str(programs / "tavlino"), "serve", "--port", str(port)]
    environment = {"PATH": os.defpath, "TAVLINO_DATA": str(folder / "data")}
    with Process(command, folder / "server.log", " is ready", cwd=folder, env=environment):
        _check_pages(url)
        _play_the_ai(url)
        _get(f"{url}/healthz")
    print(f"{source} serves pages, styles, translations and the AI")


def _check_pages(url: str) -> None:
    languages = ("es", "eu", "en")
    pages = [_get(f"{url}/{language}/learn/") for language in languages]
    titles = {re.findall(r"<title>(.*?)</title>", page, re.DOTALL)[0] for page in pages}
    assert len(titles) == len(languages), f"The pages are not translated: {titles}"
    for language in ("es", "eu"):
        assert "newcatalog" in _get(f"{url}/{language}/texts.js"), "The scripts are not translated"
    files = set(re.findall(r'"(/static/[^"#]+\.(?:css|js))"', pages[0]))
    assert any(path.endswith(".css") for path in files), "The page has no styles"
    for path in files:
        _get(url + path)


def _play_the_ai(url: str) -> None:
    ticket = Door(url).against_ai(level=2, length=1)
    asyncio.run(asyncio.wait_for(Player([url], ticket).play(), PATIENCE_SECONDS))
    verify_record(json.loads(_get(f"{url}/m/{ticket.match_id}/dice.json")))


def _get(url: str) -> str:
    """Raises unless the answer is a success."""
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as response:
        return str(response.read().decode())


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="tavlino-install-") as name:
        folder = Path(name)
        # With no option, the wheel is built from the source archive, so that is checked too.
        build = [sys.executable, "-m", "build", "--outdir", name, str(ROOT)]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        [wheel] = folder.glob("*.whl")
        check(str(wheel), folder / "wheel")
        check(f"git+{ROOT.as_uri()}", folder / "git")


if __name__ == "__main__":
    main()
