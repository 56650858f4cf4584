"""Check a Tavlino dice record, using nothing but Python's standard library.

python3 check_dice.py dice.json [receipt.json]
"""

import hashlib
import hmac
import json
import re
import sys
from pathlib import Path


def require(holds, fault):
    if not holds:
        sys.exit(f"Not verified: {fault}")


def check(record, receipt=None):
    parties = [record["server"], *record["seats"]]
    seeds = server, seed_0, seed_1 = [party["seed"] for party in parties]
    require(record["version"] == 1, "only version 1 is known")
    require(server is not None, "the server's seed is not revealed yet")
    require(any(record["games"]), "the match has no rolls")

    seat = f"tavlino-dice-1|seat|{record['match']}"
    sealed = {"the server": server, "seat 0": f"{seat}|0|{seed_0}", "seat 1": f"{seat}|1|{seed_1}"}
    commitments = [party["commitment"] for party in parties]
    for index, (who, text) in enumerate(sealed.items()):
        require(re.fullmatch("[0-9a-f]{64}", seeds[index]), f"{who} has a malformed seed")
        digest = hashlib.sha256(text.encode()).hexdigest()
        require(digest == commitments[index], f"the seed of {who} does not give its commitment")

    rolls = {}
    for game, rolled in enumerate(record["games"], 1):
        for number, dice in enumerate(rolled, 1):
            message = f"tavlino-dice-1|roll|{seed_0}|{seed_1}|{game}|{number}"
            digest = hmac.digest(server.encode(), message.encode(), "sha256")
            fair = rolls[game, number] = [byte % 6 + 1 for byte in digest if byte < 252][:2]
            require(dice == fair, f"game {game}, roll {number} is {dice}; the seeds give {fair}")

    if receipt is not None:
        stored = [receipt["commitments"]["server"], *receipt["commitments"]["seats"]]
        require(stored == commitments, "the receipt has other commitments")
        for game, number, *dice in receipt["rolls"]:
            fault = f"game {game}, roll {number} is {dice} in the receipt"
            require(rolls.get((game, number)) == dice, fault)
    return f"Verified: {len(rolls)} rolls of match {record['match']}"


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    try:
        print(check(*(json.loads(Path(name).read_bytes()) for name in sys.argv[1:])))
    except (OSError, ValueError, LookupError, TypeError) as error:
        sys.exit(f"Not verified: this is not a readable dice record ({error})")
