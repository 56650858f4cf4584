"""Install Tavlino from a wheel and from git, and use each away from the checkout."""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.load.player import Player
from benchmarks.load.seats import Door, Ticket
from deploy.local.processes import ROOT, Process, free_port
from games.fairness.verify import verify_record

PATIENCE_SECONDS = 300


def check(source: str, folder: Path) -> None:
    folder.mkdir()
    programs = folder / "venv" / "bin"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    install = ("install", "--quiet", "--disable-pip-version-check", "--no-compile", source)
    subprocess.run([programs / "pip", *install], cwd=folder, check=True)

    with _serving(folder) as url:
        _check_pages(url)
        _play(url, Door(url).against_ai(level=2, length=1))
    print(f"{source} serves pages, styles, translations and the AI")


def _check_without_engine(folder: Path) -> None:
    """Take the engine out of an install, as on a machine that has no wheel and no compiler."""
    remove = ("uninstall", "--quiet", "--yes", "bgsage", "numpy")
    subprocess.run([folder / "venv" / "bin" / "pip", *remove], check=True)
    with _serving(folder) as url:
        _play(url, *Door(url).between_friends(length=1, clock=""))
        assert "engine is not installed" in _get(f"{url}/play/ai/"), "The AI is still offered"
    print("Without the engine, two people play and the AI's absence is explained")


@contextmanager
def _serving(folder: Path) -> Iterator[str]:
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [str(folder / "venv" / "bin" / "tavlino"), "serve", "--port", str(port)]
    environment = {"PATH": os.defpath, "TAVLINO_DATA": str(folder / "data")}
    with Process(command, folder / "server.log", " is ready", cwd=folder, env=environment):
        yield url
        _get(f"{url}/healthz")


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


def _play(url: str, *tickets: Ticket) -> None:
    async def play_together() -> None:
        await asyncio.gather(*(Player([url], ticket).play() for ticket in tickets))

    asyncio.run(asyncio.wait_for(play_together(), PATIENCE_SECONDS))
    verify_record(json.loads(_get(f"{url}/m/{tickets[0].match_id}/dice.json")))


def _get(url: str) -> str:
    """Raises unless the answer is a success."""
    request = urllib.request.Request(url, headers={"Accept-Language": "en"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        return str(response.read().decode())


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="tavlino-install-") as name:
        folder = Path(name)
        # With no option, the wheel is built from the source archive, so that is checked too.
        build = [sys.executable, "-m", "build", "--outdir", name, str(ROOT)]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        [wheel] = folder.glob("*.whl")
        check(str(wheel), folder / "wheel")
        _check_without_engine(folder / "wheel")
        check(f"git+{ROOT.as_uri()}", folder / "git")


if __name__ == "__main__":
    main()
