"""A bot that accepts every challenge and plays it to the end, from `docs/protocol.md` alone.

    pip install websockets
    TAVLINO_TOKEN=tav_... python bot.py https://your.site

It needs Python 3.11, and a token with the scopes `read` and `play`. If GNU Backgammon is on the
path, or named by `GNUBG`, the bot plays its moves, and otherwise any legal ones. It never doubles,
always takes, and rejects every offer to resign a game.
"""

import asyncio
import hashlib
import json
import os
import secrets
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any
from urllib.request import Request, urlopen

from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect

Json = dict[str, Any]
SITE, TOKEN = sys.argv[1].rstrip("/"), os.environ["TAVLINO_TOKEN"]
HEADERS = {"Authorization": f"Bearer {TOKEN}"}
GNUBG = shutil.which(os.environ.get("GNUBG", "gnubg"))
SECRET = secrets.token_hex(32)
NEW_WORK = ("challenge", "match_ready")
playing: dict[str, asyncio.Task[None]] = {}


async def api(method: str, path: str) -> Any:
    request = Request(f"{SITE}/api/v1/{path}", method=method, headers=HEADERS)
    return await asyncio.to_thread(lambda: json.load(urlopen(request, timeout=30)))


async def sockets_to(path: str) -> AsyncIterator[ClientConnection]:
    """A new connection whenever the last one is lost, after a pause to spare a busy site."""
    async for socket in connect(SITE.replace("http", "ws", 1) + path, additional_headers=HEADERS):
        yield socket
        await asyncio.sleep(2)


def choose_steps(state: Json, seat: int, graph: Json) -> list[list[int]]:
    if GNUBG:
        sides = [[int(n, 16) for n in state["position"][each][1:]] for each in (1 - seat, seat)]
        dice = "{} {}".format(*state["dice"])
        script = f"new game\nset turn 1\nset dice {dice}\n>print(*gnubg.findbestmove({sides}))\n"
        said = subprocess.check_output([GNUBG, "-tqr"], input=script, text=True)
        points = [max(int(each), 0) for each in said.splitlines()[-1].split()]
        return [points[at : at + 2] for at in range(0, len(points), 2)]
    steps, node = [], graph["nodes"][0]
    while legal := [(d, o) for d in node for o, to in node[d].items() if isinstance(to, int)]:
        die, origin = secrets.choice(legal)
        steps.append([int(origin), max(int(origin) - int(die), 0)])
        node = graph["nodes"][node[die][origin]]
    return steps


def next_message(view: Json) -> Json | None:
    """What to send for the match as it stands. Sending any of these twice is harmless."""
    seat, state = view["you"], view["state"]
    if view["status"] == "waiting":
        return {"type": "ready"}
    if view["status"] == "seeding":
        seed = hashlib.sha256(f"{SECRET}|{view['match']}".encode()).hexdigest()
        text = f"tavlino-dice-1|seat|{view['match']}|{seat}|{seed}"
        mine = hashlib.sha256(text.encode()).hexdigest()
        published = [each["commitment"] for each in view["fairness"]["seats"]]
        if published[seat] is None:
            return {"type": "commit", "commitment": mine}
        if published[seat] != mine:
            return {"type": "restart"}
        return {"type": "seed", "seed": seed} if all(published) else None
    if view["options"]["awaited"] != seat:
        return None
    action = {"id": f"turn-{view['seq']}", "seq": view["seq"]}
    if state["phase"] == "move":
        steps = choose_steps(state, seat, view["options"]["graph"])
        return {"type": "play", "steps": steps, **action}
    answers = {"roll": "roll", "doubled": "take", "resigning": "reject"}
    return {"type": answers[state["phase"]], **action}


async def play(match_id: str) -> None:
    print(f"Joining {SITE}/m/{match_id}/", flush=True)
    async for socket in sockets_to(f"/ws/m/{match_id}/"):
        view: Json = {}
        with suppress(WebSocketException):
            while view.get("status") not in ("finished", "cancelled"):
                try:
                    told = json.loads(await asyncio.wait_for(socket.recv(), 2))
                except TimeoutError:
                    # `ready` must be repeated, and an unanswered action may be.
                    told = view
                if told.get("type") == "snapshot":
                    view = told
                elif not view or told["type"] not in ("events", "heartbeat"):
                    continue
                elif told.get("first") == view["seq"] + 1:
                    state = told["events"][-1]["state"]
                    view.update(seq=told["seq"], options=told["options"], state=state)
                elif told["seq"] > view["seq"] or told.get("revision", 0) > view["revision"]:
                    await socket.send('{"type": "sync"}')
                if message := await asyncio.to_thread(next_message, view):
                    await socket.send(json.dumps(message))
            print(f"{SITE}/m/{match_id}/ is {view['status']}", flush=True)
            await socket.close()
            return


async def catch_up() -> None:
    for challenge in (await api("GET", "challenges"))["results"]:
        with suppress(OSError):
            await api("POST", f"challenges/{challenge['code']}/accept")
    for match in (await api("GET", "me/matches?unfinished=true&page_size=100"))["results"]:
        if match["id"] not in playing or playing[match["id"]].done():
            playing[match["id"]] = asyncio.create_task(play(match["id"]))


async def main() -> None:
    print("Playing as", (await api("GET", "me"))["name"], flush=True)
    async for socket in sockets_to("/ws/me/"):
        with suppress(WebSocketException, OSError):
            while True:
                await catch_up()
                with suppress(TimeoutError):
                    async with asyncio.timeout(30):
                        # Hundreds of old results may stand, and the API limits how often we ask.
                        while json.loads(await socket.recv()).get("kind") not in NEW_WORK:
                            pass
        if socket.close_code == 4403:
            sys.exit("The token is no longer valid.")


if __name__ == "__main__":
    asyncio.run(main())
