"""How a play falls short of the best one."""

from collections.abc import Iterator
from itertools import chain, islice

from games.engine.results import Chances, Play
from games.rules.position import BAR, HOME, OFF, Position, Step, pips
from games.rules.state import MatchState

from .board import blocks, hits, prime, shots
from .reasons import MOST_REASONS, Fact, Reason, backgammon_counts, gammon_counts, percent

KEY_POINTS = (5, 20, 6, 4, 21, 7, 18, 3, 22, 8, 9, 2, 23, 10, 11, 13, 24)
"""The points worth a sentence, the most valuable first."""

SHOTS_GAP = 3
GAMMON_GAP = 3
"""Smaller differences, in rolls and in percentage points, explain little."""

SMALLEST_GAP = 0.5
"""In percentage points, where nothing larger explains a mistake."""

SHORTEST_PRIME = 4
HALF_A_ROLL = 4
"""In pips: what the opponent gains by being on roll."""


def explain_play(state: MatchState, played: Play, best: Play) -> list[Reason]:
    """The weightiest facts in favour of the best play; none where no fact tells them apart."""
    assert state.turn is not None
    before = state.position.seen_by(state.turn)
    worse, better = (ending_of(before, play) for play in (played, best))
    reasons = chain(
        _race(worse, better),
        _hits(before, worse, better),
        islice(chain(_prime(worse, better), _points(before, worse, better)), 1),
        _shots(worse, better),
        _gammons(state, state.turn, played["chances"], best["chances"]),
        _bearing_off(worse, better),
    )
    return list(islice(reasons, MOST_REASONS))


def small_differences(state: MatchState, played: Play, best: Play) -> list[Reason]:
    """For a mistake that no fact explains: the gammons and backgammons that favour the best."""
    assert state.turn is not None
    worse = _worse_chances(state, state.turn, played["chances"], best["chances"])
    return [
        Reason(fact, percentages={"played": 100 * after_played, "best": 100 * after_best})
        for fact, after_played, after_best in worse
        if 100 * abs(after_played - after_best) >= SMALLEST_GAP
    ][:MOST_REASONS]


def merits(state: MatchState, best: Play) -> list[Reason]:
    """What the best play does, with no other play to compare it to."""
    assert state.turn is not None
    before = state.position.seen_by(state.turn)
    after = ending_of(before, best)
    hit = [Reason(Fact.HITS, {"point": point}) for point in hits(before, after)]
    return [*hit, *_points(before, before, after)][:MOST_REASONS]


def steps_of(play: Play) -> list[Step]:
    return [Step(*step) for step in play["steps"]]


def ending_of(before: Position, play: Play) -> Position:
    return before.after_all(steps_of(play))


def _race(played: Position, best: Position) -> Iterator[Reason]:
    if played.has_contact == best.has_contact:
        return
    mine, theirs = map(pips, best if played.has_contact else played)
    counts = {"mine": mine, "theirs": theirs}
    if played.has_contact and mine + HALF_A_ROLL < theirs:
        yield Reason(Fact.STAYS_WHILE_AHEAD, counts)
    elif best.has_contact and mine > theirs:
        yield Reason(Fact.RUNS_WHILE_BEHIND, counts)


def _hits(before: Position, played: Position, best: Position) -> Iterator[Reason]:
    made, possible = hits(before, played), hits(before, best)
    if len(possible) == 1 and not made:
        yield Reason(Fact.HITS, {"point": possible[0]})
    elif len(possible) > len(made):
        yield Reason(Fact.HITS_FEWER, {"played": len(made), "best": len(possible)})


def _prime(played: Position, best: Position) -> Iterator[Reason]:
    if 1 < prime(played) < prime(best) >= SHORTEST_PRIME:
        yield Reason(Fact.SHORTER_PRIME, {"played": prime(played), "best": prime(best)})


def _points(before: Position, played: Position, best: Position) -> Iterator[Reason]:
    held = blocks(best)
    for point in KEY_POINTS:
        if point not in held or played.mine[point] > 1:
            continue
        anchor = point >= BAR - HOME
        if before.mine[point] > 1:
            yield Reason(Fact.GIVES_UP_ANCHOR if anchor else Fact.GIVES_UP_POINT, {"point": point})
        else:
            yield Reason(Fact.MAKES_ANCHOR if anchor else Fact.MAKES_POINT, {"point": point})


def _shots(played: Position, best: Position) -> Iterator[Reason]:
    if not (left := shots(played)):
        return
    if not (needed := shots(best)):
        yield Reason(Fact.NEEDLESS_SHOTS, {"played": left})
    elif left - needed >= SHOTS_GAP:
        yield Reason(Fact.MORE_SHOTS, {"played": left, "best": needed})


def _gammons(state: MatchState, seat: int, played: Chances, best: Chances) -> Iterator[Reason]:
    for fact, after_played, after_best in _worse_chances(state, seat, played, best):
        shares = {"played": percent(after_played), "best": percent(after_best)}
        if abs(shares["played"] - shares["best"]) >= GAMMON_GAP:
            yield Reason(fact, percentages=shares)


def _worse_chances(
    state: MatchState, seat: int, played: Chances, best: Chances
) -> list[tuple[Fact, float, float]]:
    """The chances that count at this score and favour the best play, the widest gap first."""
    cube, other = state.cube.value, 1 - seat
    won, lost = [], []
    if gammon_counts(state, other, cube):
        lost.append((Fact.RISKS_GAMMON, played["lose_gammon"], best["lose_gammon"]))
    if backgammon_counts(state, other, cube):
        lost.append((Fact.RISKS_BACKGAMMON, played["lose_backgammon"], best["lose_backgammon"]))
    if gammon_counts(state, seat, cube):
        won.append((Fact.WINS_FEWER_GAMMONS, played["win_gammon"], best["win_gammon"]))
    if backgammon_counts(state, seat, cube):
        won.append((Fact.WINS_FEWER_BACKGAMMONS, played["win_backgammon"], best["win_backgammon"]))
    worse = [each for each in lost if each[1] > each[2]]
    worse += [each for each in won if each[1] < each[2]]
    return sorted(worse, key=lambda each: -abs(each[1] - each[2]))


def _bearing_off(played: Position, best: Position) -> Iterator[Reason]:
    if best.mine[OFF] > played.mine[OFF]:
        yield Reason(Fact.BEARS_OFF_FEWER, {"played": played.mine[OFF], "best": best.mine[OFF]})
    elif not best.has_contact and _at_home(best) > _at_home(played):
        yield Reason(Fact.FEWER_HOME, {"played": _at_home(played), "best": _at_home(best)})


def _at_home(position: Position) -> int:
    return sum(position.mine[1 : HOME + 1])
