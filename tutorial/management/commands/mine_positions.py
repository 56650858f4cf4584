import json
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from django.core.management.base import BaseCommand, CommandError

from games.engine.pool import EngineError, EnginePool
from games.facts.topics import CUBE_TOPICS, PLAY_TOPICS, Topic
from tutorial.mining import finders
from tutorial.practice import stock
from tutorial.practice.stock import Collection, Solved

_SECONDS_PER_CALL = 300


class _Recipe(NamedTuple):
    finder: finders.Finder
    shares: dict[Topic, float]
    """The most that each topic may have of the collection."""
    size: int
    first_seed: int
    """Collections draw on different games, so that no deck gives a puzzle away."""


_ENDINGS = (Topic.RACE, Topic.BEARING_OFF)
_PLANS = (Topic.ATTACK, Topic.PRIME, Topic.HOLDING, Topic.BACK_GAME, Topic.MIDDLE_GAME)
_RECIPES = {
    Collection.PUZZLES: _Recipe(finders.puzzles, dict.fromkeys(PLAY_TOPICS, 0.3), 500, 1_000_000),
    Collection.MIDDLE_GAME: _Recipe(finders.plays, dict.fromkeys(_PLANS, 0.2), 75, 2_000_000),
    Collection.CUBE: _Recipe(finders.cubes, dict.fromkeys(CUBE_TOPICS, 0.25), 80, 3_000_000),
    Collection.RACES: _Recipe(
        finders.races,
        dict.fromkeys(_ENDINGS, 0.3) | dict.fromkeys(CUBE_TOPICS, 0.1),
        60,
        4_000_000,
    ),
}


class Command(BaseCommand):
    help = "Add positions from self-play to the daily puzzles or to a practice deck."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("collection", choices=[each.value for each in Collection])
        parser.add_argument("--size", type=int, help="stop when it has this many positions")
        parser.add_argument("--seconds", type=float, default=240, help="stop after so long")
        parser.add_argument("--folder", type=Path, default=stock.DATA, help="where its file is")

    def handle(
        self, *args: Any, collection: str, size: int | None, seconds: float, folder: Path, **_: Any
    ) -> None:
        path, recipe = folder / f"{collection}.jsonl", _RECIPES.get(Collection(collection))
        if recipe:
            size = size or recipe.size
        else:
            size = min(size or finders.OPENING_COUNT, finders.OPENING_COUNT)
        end = time.monotonic() + seconds
        try:
            # Each position is written as it is found, so a run can be stopped and resumed.
            with path.open("a", 1, "utf-8") as file, closing(EnginePool(1, nice=0)) as pool:
                found = stock.read(path)
                finds = _from_games(pool, recipe, found, size) if recipe else _openings(pool, found)
                while len(found) < size and time.monotonic() < end:
                    if solved := next(finds):
                        found.append(solved)
                        file.write(stock.line_for(solved))
        except OSError as error:
            raise CommandError(f"cannot write {path}: {error.strerror}") from error
        except EngineError as error:
            raise CommandError(f"the engine failed: {str(error).splitlines()[-1]}") from error
        topics = Counter(solved.topic for solved in found)
        self.stdout.write(json.dumps({"positions": len(found), "wanted": size, "topics": topics}))


def _openings(pool: EnginePool, found: list[Solved]) -> Iterator[Solved | None]:
    while True:
        yield pool.call(finders.opening, found, timeout=_SECONDS_PER_CALL)


def _from_games(
    pool: EnginePool, recipe: _Recipe, found: list[Solved], size: int
) -> Iterator[Solved | None]:
    """One result for each game. The caller adds what it keeps to `found`."""
    for seed in count(found[-1].game + 1 if found else recipe.first_seed):
        have = Counter(solved.topic for solved in found)
        filled = {topic: have[topic] / (share * size) for topic, share in recipe.shares.items()}
        wanted = sorted((topic for topic in filled if filled[topic] < 1), key=filled.__getitem__)
        solved = pool.call(
            finders.search_game, recipe.finder, seed, wanted, timeout=_SECONDS_PER_CALL
        )
        yield None if solved and any(solved.xgid == each.xgid for each in found) else solved
