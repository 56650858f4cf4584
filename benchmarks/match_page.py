"""The match page's weight, its outside requests, and how soon a tap is answered.

    python -m benchmarks.match_page [--taps 60]

A first visit, in Basque on a 360×640 screen, to a site that this starts. Taps are timed with the
CPU throttled four times, beside a bare page that moves one circle. A missed target exits non-zero.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypedDict

from playwright.sync_api import BrowserContext, Page, Request, sync_playwright

MAX_KILOBYTES = 150
THROTTLE = 4
FRAME_MS = 1000 / 60

BARE_PAGE = """<meta name="viewport" content="width=device-width"><svg width="360" height="400">
<circle class="is-movable" cx="100" cy="100" r="14"
  onpointerup="this.setAttribute('cx', 300 - this.getAttribute('cx'))"/></svg>"""

# Times the finger's lifting to the end of the next frame's rendering, less the wait for that frame.
WATCH_TAPS = """() => addEventListener("pointerup", () => {
  const checker = document.querySelector(".is-movable");
  if (!checker || !window.report) return;
  const [before, start] = [checker.getBoundingClientRect(), performance.now()];
  let handling;
  addEventListener("pointerup", () => {
    // Or the browser may lay the page out while it waits for the frame, which is not counted.
    checker.getBoundingClientRect();
    handling = performance.now() - start;
  }, { once: true });
  requestAnimationFrame(() => {
    const frame = performance.now();
    const after = checker.getBoundingClientRect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => report({
      moved: after.x !== before.x || after.y !== before.y,
      work: handling + performance.now() - frame,
    });
    port2.postMessage(null);
  });
}, true)"""

# How long a chain of shares takes, and the longest that the page waits for its turn meanwhile.
MAKE_CHAIN = """async () => {
  const { sharesUpTo } = await import("/static/js/fairness/chain.js");
  const [start, { port1, port2 }] = [performance.now(), new MessageChannel()];
  let [last, longest] = [start, 0];
  port1.onmessage = () => {
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    port2.postMessage(null);
  };
  port2.postMessage(null);
  await sharesUpTo("benchmark", 0, "0".repeat(64));
  port1.close();
  return [performance.now() - start, longest];
}"""


class Tap(TypedDict):
    moved: bool
    work: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=60)
    count = parser.parse_args().taps
    with _site() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(
            base_url=url, locale="eu", has_touch=True, viewport={"width": 360, "height": 640}
        )
        page, requests = _first_visit(context)
        sizes = [request.sizes() for request in requests]
        kilobytes = (
            sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1000
        )
        outside = [request.url for request in requests if not request.url.startswith(url)]
        ours = _time_taps(page, count, lambda: page.click("#secondary"))
        chain_ms, pause_ms = page.evaluate(MAKE_CHAIN)
        bare_page = context.new_page()
        bare_page.set_content(BARE_PAGE)
        bare = _time_taps(bare_page, count, lambda: None)

    print(f"Weight: {kilobytes:.0f} KB with headers, in {len(requests)} requests")
    print(f"Outside requests: {', '.join(outside) or 'none'}")
    print(f"A chain of shares: {chain_ms:.0f} ms, holding the page for at most {pause_ms:.0f} ms")
    _report("Match page", ours)
    _report("Bare page", bare)
    in_time = all(tap["moved"] for tap in ours) and _slow(ours) < FRAME_MS
    sys.exit(0 if kilobytes < MAX_KILOBYTES and not outside and in_time else "A target was missed")


@contextmanager
def _site() -> Iterator[str]:
    command = [sys.executable, str(Path(__file__).parents[1] / "manage.py"), "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as data:
        environment = os.environ | {"TAVLINO_DATA": data}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as site:
            try:
                assert site.stdout
                yield site.stdout.readline().split()[-1]
            finally:
                site.terminate()


def _first_visit(context: BrowserContext) -> tuple[Page, list[Request]]:
    """Start a match without loading a page, so that nothing is cached, and wait for a turn."""
    context.request.get("/play/ai/")
    token = next(each["value"] for each in context.cookies() if each["name"] == "csrftoken")
    started = context.request.post(
        "/play/ai/", form={"level": 1, "length": 1}, headers={"X-CSRFToken": token}
    )
    page = context.new_page()
    requests: list[Request] = []
    page.on("request", lambda request: requests.append(request))
    page.goto(started.url)
    page.wait_for_selector(".is-movable")
    return page, list(requests)


def _time_taps(page: Page, count: int, undo: Callable[[], None]) -> list[Tap]:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    page.evaluate(WATCH_TAPS)
    taps = []
    for _ in range(count):
        page.wait_for_timeout(300)
        box = page.locator(".is-movable").first.bounding_box()
        assert box
        page.evaluate("() => { window.tap = new Promise((done) => (window.report = done)) }")
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        taps.append(page.evaluate("tap.finally(() => (window.report = null))"))
        undo()
    return taps


def _median(taps: list[Tap]) -> float:
    return statistics.median(tap["work"] for tap in taps)


def _slow(taps: list[Tap]) -> float:
    """The 95th percentile."""
    return statistics.quantiles((tap["work"] for tap in taps), n=20)[-1]


def _report(name: str, taps: list[Tap]) -> None:
    print(
        f"{name}: moved in the next frame on {sum(tap['moved'] for tap in taps)} of {len(taps)} "
        f"taps, for {_median(taps):.1f} ms of work (median), {_slow(taps):.1f} ms (95th percentile)"
    )


if __name__ == "__main__":
    main()
