"""Choosing positions. Each finder rejects what it can at one ply before it asks for full depth."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from games.engine.analysis import LISTED, analyse
from games.engine.cube import ROLLS, Outlook
from games.engine.native import board_of
from games.engine.results import BLUNDER, Play
from games.engine.stakes import Stakes
from games.engine.validation import may_double
from games.engine.verdicts import describe_plays
from games.facts.plays import ending_of, explain_play
from games.facts.topics import Topic, cube_topic, play_topic
from games.formats.ids import Setup, write_xgid
from games.rules.position import OFF, START
from games.rules.state import MatchState, Phase
from tutorial.daily.lures import temptation
from tutorial.practice.stock import Solved

from .glance import appeal
from .self_play import Turn, play_game, position_of, turned_round

PUZZLE_MARGIN = 0.06
"""What every other play of a puzzle loses, at least. The obvious one is a blunder."""
FEWEST_PLAYS = 8
"""A puzzle allows three tries, which must not be enough to try everything."""
DECK_MARGIN = 0.05
RACE_MARGIN = 0.025
"""Plays differ less in a race."""

_TOO_EASY = 0.3
_CLEARLY_NICER = 1.0
"""In `appeal`: rules of thumb prefer the obvious play to the answer by almost three to one."""
_UNDECIDED = (0.1, 0.92)
_CUBE_WORTHY = (0.6, 0.9)
_TRIES_A_GAME = 2

Check = Callable[[], Solved | None]
Finder = Callable[[Turn, Sequence[Topic]], Iterator[Check]]
"""For a turn that passes the cheap filters, yields the costly check that remains."""

OPENING_ROLLS = [dice for dice in ROLLS if dice[0] != dice[1]]
OPENING_COUNT = len(OPENING_ROLLS) * (1 + len(ROLLS))


def search_game(finder: Finder, seed: int, wanted: Sequence[Topic]) -> Solved | None:
    """At most one position from a game, so that no two are alike."""
    turns = list(play_game(seed))
    Random(seed).shuffle(turns)
    checks = (check for turn in turns for check in finder(turn, wanted))
    found = next(filter(None, (check() for check in islice(checks, _TRIES_A_GAME))), None)
    return found and replace(found, game=seed)


def opening(earlier: Sequence[Solved]) -> Solved:
    """The next of the opening rolls, and then of the replies to the best play of each."""
    state = MatchState(length=0, game=1, phase=Phase.MOVE, turn=0)
    lap, first = divmod(len(earlier), len(OPENING_ROLLS))
    if lap == 0:
        state = replace(state, dice=OPENING_ROLLS[first])
    else:
        # Both rolls change from one position to the next, and every pair comes once.
        position = ending_of(START, earlier[first].plays[0]).flipped()
        state = replace(state, position=position, dice=ROLLS[(lap + 8 * first) % len(ROLLS)])
    return Solved.of(state, analyse(state))


def puzzles(turn: Turn, wanted: Sequence[Topic]) -> Iterator[Check]:
    search, state = turn.search, turn.rolled
    if len(search.plays) < FEWEST_PLAYS or not _is_clear(turn, wanted, PUZZLE_MARGIN):
        return
    looks = [appeal(state.position, position_of(play.board)) for play in search.plays]
    rank = looks.index(max(looks))
    if rank >= LISTED or looks[rank] - looks[0] < _CLEARLY_NICER:
        return
    answer, obvious = (position_of(search.plays[each].board) for each in (0, rank))

    def puzzle_from(listed: list[Play]) -> Solved | None:
        endings = [ending_of(state.position, play) for play in listed]
        if endings[0] != answer or obvious not in endings:
            return None
        puzzle = Solved(write_xgid(Setup(state)), listed, obvious=endings.index(obvious))
        return puzzle if _is_sound(puzzle) else None

    assert state.dice is not None
    search.screen(search.plays[:LISTED])
    if puzzle_from(describe_plays(state.position, state.dice, search, search.plays[:LISTED])):
        yield lambda: puzzle_from(analyse(state)["plays"])


def _is_sound(puzzle: Solved) -> bool:
    """One play is clearly best, and words can say both why and what is tempting instead."""
    best, obvious = puzzle.plays[0], puzzle.plays[puzzle.obvious]
    return (
        puzzle.margin >= PUZZLE_MARGIN
        and BLUNDER <= obvious["loss"] <= _TOO_EASY
        and bool(explain_play(puzzle.state, obvious, best))
        and temptation(puzzle) is not None
    )


def plays(turn: Turn, wanted: Sequence[Topic]) -> Iterator[Check]:
    position = turn.rolled.position
    margin = DECK_MARGIN if position.has_contact else RACE_MARGIN
    if len(turn.search.plays) < 3 or not _is_clear(turn, wanted, margin):
        return
    # Taking a checker off with each die teaches nothing.
    if position_of(turn.search.best.board).mine[OFF] - position.mine[OFF] < 2:
        yield lambda: _confirmed(turn.rolled, wanted, margin)


def cubes(turn: Turn, wanted: Sequence[Topic]) -> Iterator[Check]:
    state = turn.before_roll
    if not may_double(state) or not _CUBE_WORTHY[0] <= turn.wins <= _CUBE_WORTHY[1]:
        return
    rough = Outlook(board_of(state.position), Stakes.of(state, 0)).cube(2)
    questions = [
        (state, cube_topic("double" if rough.should_double else "roll"), rough.doubling_gain)
    ]
    if rough.should_double:
        doubled = replace(turned_round(state), phase=Phase.DOUBLED)
        answer = cube_topic("take" if rough.should_take else "drop")
        questions.append((doubled, answer, rough.taking_gain))
    clear = {
        topic: question
        for question, topic, gain in questions
        if DECK_MARGIN <= abs(gain) <= _TOO_EASY
    }
    if scarcest := next((topic for topic in wanted if topic in clear), None):
        yield lambda: _confirmed(clear[scarcest], wanted, DECK_MARGIN)


def races(turn: Turn, wanted: Sequence[Topic]) -> Iterator[Check]:
    yield from plays(turn, wanted)
    if not turn.rolled.position.has_contact:
        yield from cubes(turn, wanted)


def _is_clear(turn: Turn, wanted: Sequence[Topic], margin: float) -> bool:
    search = turn.search
    return (
        margin <= search.loss(search.plays[1]) <= _TOO_EASY
        and _UNDECIDED[0] <= search.best.odds[0] <= _UNDECIDED[1]
        and play_topic(turn.rolled.position) in wanted
    )


def _confirmed(state: MatchState, wanted: Sequence[Topic], margin: float) -> Solved | None:
    solved = Solved.of(state, analyse(state))
    return solved if solved.margin >= margin and solved.topic in wanted else None
