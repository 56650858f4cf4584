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


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def shares_of(record, number):
    """A seat's shares, from its seed to its last one. Version 1 has only the seed."""
    seat = record["seats"][number]
    if record["version"] == 1:
        return [seat["seed"]]
    shares = [seat["share"]]
    require(re.fullmatch("[0-9a-f]{64}", shares[0]), f"seat {number} has a malformed share")
    require(0 <= seat["index"] <= 8192, f"seat {number} has an impossible index")
    for _ in range(seat["index"]):
        shares.append(sha256(f"tavlino-dice-2|link|{record['match']}|{number}|{shares[-1]}"))
    require(shares[-1] == seat["seed"], f"the share of seat {number} does not lead to its seed")
    return shares[::-1]


def check(record, receipt=None):
    version, parties = record["version"], [record["server"], *record["seats"]]
    seeds = server, seed_0, seed_1 = [party["seed"] for party in parties]
    require(version in (1, 2), "only versions 1 and 2 are known")
    require(server is not None, "the server's seed is not revealed yet")
    require(any(record["games"]), "the match has no rolls")

    seat = f"tavlino-dice-1|seat|{record['match']}"
    texts = {"the server": server, "seat 0": f"{seat}|0|{seed_0}", "seat 1": f"{seat}|1|{seed_1}"}
    commitments = [party["commitment"] for party in parties]
    for seed, commitment, (who, text) in zip(seeds, commitments, texts.items()):  # noqa: B905
        require(re.fullmatch("[0-9a-f]{64}", seed), f"{who} has a malformed seed")
        require(sha256(text) == commitment, f"the seed of {who} does not give its commitment")

    rolls, chains = {}, [shares_of(record, 0), shares_of(record, 1)]
    for game, rolled in enumerate(record["games"], 1):
        for number, dice in enumerate(rolled, 1):
            share_0, share_1 = (chain[min(len(rolls) + 1, len(chain) - 1)] for chain in chains)
            message = f"tavlino-dice-{version}|roll|{share_0}|{share_1}|{game}|{number}"
            digest = hmac.digest(server.encode(), message.encode(), "sha256")
            fair = rolls[game, number] = [byte % 6 + 1 for byte in digest if byte < 252][:2]
            require(dice == fair, f"game {game}, roll {number} is {dice}; the seeds give {fair}")

    verdict = f"Verified: {len(rolls)} rolls of match {record['match']}"
    if receipt is None:
        return verdict
    stored = [receipt["commitments"]["server"], *receipt["commitments"]["seats"]]
    require(stored == commitments, "the receipt has other commitments")
    require(receipt.get("version", 1) == version, "the receipt has another version")
    for game, number, *dice in receipt["rolls"]:
        fault = f"game {game}, roll {number} is {dice} in the receipt"
        require(rolls.get((game, number)) == dice, fault)
    return verdict + check_seal(record, receipt, list(rolls)) if version == 2 else verdict


def check_seal(record, receipt, rolls):
    """The receipt has the place in the match at which its browser released each share."""
    last = [seat["index"] for seat in record["seats"]]
    noted, places = receipt.get("places", []), record.get("places", [])
    require(not receipt.get("broken"), f"the browser saw the seal broken: {receipt.get('broken')}")
    require(not any(last[seat] for seat in receipt.get("ai", [])), "the AI's seat has shares")
    require(len(noted) <= len(rolls) + 1, "shares were released for rolls that the record lacks")
    sealed = min(len(noted), len(rolls))
    for index, (game, number) in enumerate(rolls[:sealed]):
        where = f"game {game}, roll {number}"
        require(index < last[receipt["seat"]], f"{where} leaves out the share that you released")
        require(places[index] == noted[index], f"{where} has another place in the receipt")
    said = f"\nNobody could know any of the first {sealed} rolls before you released it."
    if sealed < len(rolls):
        said += "\nThe rest were not sealed by you. Unless you chose that, do not trust them."
    other = 1 - receipt["seat"]
    if other not in receipt.get("ai", []) and last[other] < len(rolls):
        said += f"\nYour opponent went on without the seal from roll {last[other] + 1}."
    return said


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    try:
        print(check(*(json.loads(Path(name).read_bytes()) for name in sys.argv[1:])))
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        sys.exit(f"Not verified: this is not a readable dice record ({error})")
