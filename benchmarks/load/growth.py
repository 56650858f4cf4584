"""Whether an action costs more late in a long match, or with more matches stored."""

import asyncio

import psycopg
from psycopg import sql

from . import crowd, sites
from .meter import Meter, percentile_ms
from .seats import Door, Ticket

SAMPLE = 600
STORED = (1_000, 10_000)
TOLERANCE = 1.25
_MATCH_KEYS = {
    "games_match": "id",
    "games_seat": "match_id",
    "games_game": "match_id",
    "games_moverecord": "match_id",
}


def run() -> dict[str, bool]:
    with sites.production(["timers"], TAVLINO_GAME_PAUSE="0") as (stack, meter):
        url, database = stack.urls[0], stack.environment["DATABASE_URL"]
        door = Door(url)
        original = door.between_friends(1, "")
        asyncio.run(_play(url, original, meter))
        medians = []
        for first, last in zip((0, *STORED), STORED, strict=False):
            records = _copy(database, original[0].match_id, first + 1, last)
            latencies = asyncio.run(_play(url, door.between_friends(25, "normal"), meter))
            parts = latencies[:SAMPLE], latencies[-SAMPLE:], latencies
            early, late, whole = (percentile_ms(part, 50) for part in parts)
            medians.append((early, late, whole))
            print(
                f"{last} matches and {records} records stored; a match of {len(latencies)} actions:"
                f" p50 {whole:.2f} ms, {early:.2f} in the first {SAMPLE}, {late:.2f} in the last"
            )
    return {
        "no slower late in a match": all(late < early * TOLERANCE for early, late, _ in medians),
        "no slower with more stored": medians[1][2] < medians[0][2] * TOLERANCE,
    }


async def _play(url: str, tickets: tuple[Ticket, Ticket], meter: Meter) -> list[float]:
    """One match with no pause, so that an action's latency is its cost."""
    meter.latencies = []
    meter.running.set()
    table = crowd.Table(meter)
    await asyncio.gather(*(crowd.TimedPlayer(url, ticket, table).play() for ticket in tickets))
    return meter.latencies


def _copy(address: str, match_id: str, first: int, last: int) -> int:
    """Store numbered copies of a match, and return how many move records there are then."""
    with psycopg.connect(address) as database:
        for table, key in _MATCH_KEYS.items():
            empty = database.execute(sql.SQL("TABLE {} LIMIT 0").format(sql.Identifier(table)))
            names = [each.name for each in empty.description or () if each.name not in ("id", key)]
            statement = sql.SQL(
                "INSERT INTO {table} ({key}, {rest}) SELECT md5(n::text)::char(12), {rest}"
                " FROM {table}, generate_series(%s::int, %s::int) AS n WHERE {key} = %s"
            ).format(
                table=sql.Identifier(table),
                key=sql.Identifier(key),
                rest=sql.SQL(", ").join(map(sql.Identifier, names)),
            )
            database.execute(statement, (first, last, match_id))
        database.commit()
        database.autocommit = True
        # Done now, so that the server does not do it during the match.
        database.execute("VACUUM ANALYZE")
        database.execute("CHECKPOINT")
        [(records,)] = database.execute("SELECT count(*) FROM games_moverecord")
        return int(records)
