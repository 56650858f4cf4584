"""Runs inside GNU Backgammon's own Python and answers one job from `gnubg_runner`."""

import json
import os
import time
from pathlib import Path
from typing import Any

import gnubg


def context(plies: int) -> dict[str, float]:
    return {"cubeful": 1, "plies": plies, "deterministic": 1, "prune": 1, "noise": 0.0}


def choose(gnubg_id: str) -> dict[str, Any]:
    """The 2-ply answer to a position and its CPU time; then, untimed, every play's equity."""
    gnubg.command(f"set gnubgid {gnubg_id}")
    question = gnubg.board(), gnubg.cubeinfo(), context(2)
    rolled = any(gnubg.posinfo()["dice"])
    started = time.process_time()
    answer = (gnubg.findbestmove if rolled else gnubg.cfevaluate)(*question)
    cpu = time.process_time() - started
    if not rolled:
        return {"cpu": cpu, "cube": answer[1:3]}
    plays = [(gnubg.parsemove(play["move"]), play["equity"]) for play in gnubg.hint(9999)["hint"]]
    return {"cpu": cpu, "play": list(zip(answer[::2], answer[1::2], strict=True)), "plays": plays}


def referee(question: list[Any]) -> list[float]:
    """The 3-ply equities before a roll: with the right cube action, no double, double and take."""
    board, (cube, owner, length, score, crawford) = question
    stakes = gnubg.cubeinfo(cube, owner, 1, length, tuple(score), crawford, 0)
    return list(gnubg.cfevaluate(tuple(map(tuple, board)), stakes, context(3))[:3])


def read(path: str) -> list[dict[str, Any]]:
    """The plays that GNU Backgammon finds in a match file."""
    gnubg.command(f'import mat "{path}"')
    return _plays(gnubg.match(boards=1))


def analyse(path: str) -> dict[str, Any]:
    """A match file analysed with the default settings, which are 2-ply."""
    read(path)
    started = time.process_time()
    gnubg.command("analyse match")
    cpu = time.process_time() - started
    match = gnubg.match(analysis=1, boards=1, statistics=1)
    sides = [match["stats"][side] for side in "XO"]
    lost = [
        side["moves"]["error-skill"]
        + sum(v for k, v in side["cube"].items() if k.startswith("err-") and k.endswith("-skill"))
        for side in sides
    ]
    luck = [side["dice"]["luck"] for side in sides]
    return {"cpu": cpu, "equity_lost": lost, "luck": luck, "plays": _plays(match)}


def _plays(match: dict[str, Any] | None) -> list[dict[str, Any]]:
    plays = []
    for game in match["games"] if match else ():
        for record in game["game"]:
            if record["action"] == "move" and record["move"]:
                analysis = record.get("analysis", {})
                equities = [play["score"] for play in analysis.get("moves", ())]
                played = analysis.get("imove", -1)  # An illegal play is not among them.
                plays.append(
                    {
                        "seat": "XO".index(record["player"]),
                        "position": record["board"],
                        "dice": sorted(record["dice"]),
                        "loss": equities[0] - equities[played]
                        if 0 <= played < len(equities)
                        else 0,
                    }
                )
    return plays


def main() -> None:
    folder = Path(os.environ["GNUBG_JOB"])
    name, questions = json.loads((folder / "questions.json").read_text())
    job: Any = {"choose": choose, "referee": referee, "read": read, "analyse": analyse}[name]
    for setting in ("confirm new off", "automatic game off", "player 0 human", "threads 1"):
        gnubg.command(f"set {setting}")
    (folder / "answers.json").write_text(json.dumps([job(question) for question in questions]))


main()
