"""Turning evaluations into results: what a choice lost, and whether it counts."""

from collections.abc import Sequence

from games.rules.plays import legal_plays
from games.rules.position import Dice, Position

from . import worth
from .cube import DOUBLE_DROP, CubeEquities
from .native import Odds, board_of
from .results import (
    Chances,
    CubeAction,
    CubeAnalysis,
    CubeGrade,
    Play,
    PlayGrade,
    Verdict,
    mark_for,
)
from .search import Candidate, Search
from .stakes import Stakes

NO_MATTER = 0.001
"""Where the choices differ by less, there was nothing to decide."""

OBVIOUS = 0.2
"""Not doubling is no decision where a double would lose this much."""

HOPELESS = -0.9
ANSWERS = ("take", "drop")


def rounded(value: float) -> float:
    return round(value, 4) + 0.0  # Adding zero turns -0.0 into 0.0.


def chances(odds: Sequence[float]) -> Chances:
    shown = Odds(*(rounded(min(max(chance, 0), 1)) for chance in odds))
    return {
        "win": shown.win,
        "win_gammon": shown.win_gammon,
        "win_backgammon": shown.win_backgammon,
        "lose_gammon": shown.lose_gammon,
        "lose_backgammon": shown.lose_backgammon,
    }


def describe_plays(
    position: Position, dice: Dice, search: Search, shown: Sequence[Candidate]
) -> list[Play]:
    ways = {tuple(board_of(end)): steps for end, steps in legal_plays(position, dice).items()}
    return [
        {
            "steps": [list(step) for step in ways.get(tuple(play.board), ())],
            "equity": rounded(play.equity),
            "loss": rounded(search.loss(play)),
            "chances": chances(play.odds),
            "plies": play.plies,
        }
        for play in shown
    ]


def grade_play(
    seat: int, position: Position, dice: Dice, search: Search, played: Candidate, listed: int
) -> PlayGrade:
    shown = [play for rank, play in enumerate(search.plays) if rank < listed or play is played]
    return {
        **_verdict(seat, search.loss(played), search.spread >= NO_MATTER),
        "plays": describe_plays(position, dice, search, shown),
        "played": shown.index(played),
    }


def describe_cube(equities: CubeEquities, stakes: Stakes) -> CubeAnalysis:
    return {
        "no_double": rounded(equities.no_double),
        "double_take": rounded(equities.double_take),
        "double_drop": DOUBLE_DROP,
        "chances": chances(equities.odds),
        "take_point": rounded(_take_point(equities, stakes)),
        "should_double": equities.should_double,
        "should_take": equities.should_take,
        "plies": equities.plies,
    }


def grade_cube(seat: int, action: CubeAction, equities: CubeEquities, stakes: Stakes) -> CubeGrade:
    """`stakes` are the doubler's, like the equities."""
    return {
        **cube_verdict(seat, action, equities),
        "action": action,
        "best": _best_instead(action, equities),
        "analysis": describe_cube(equities, stakes),
    }


def cube_verdict(seat: int, action: CubeAction, equities: CubeEquities) -> Verdict:
    gain = equities.taking_gain if action in ANSWERS else equities.doubling_gain
    loss = 0 if action == _best_instead(action, equities) else abs(gain)
    return _verdict(seat, loss, matters=action != "roll" or _is_live(equities))


def _best_instead(action: CubeAction, equities: CubeEquities) -> CubeAction:
    if action in ANSWERS:
        return "take" if equities.should_take else "drop"
    return "double" if equities.should_double else "roll"


def _verdict(seat: int, loss: float, matters: bool) -> Verdict:
    loss = rounded(loss)
    counted = matters or loss >= NO_MATTER
    return {
        "seat": seat,
        "loss": loss if counted else 0.0,
        "counted": counted,
        "mark": mark_for(loss),
    }


def _is_live(equities: CubeEquities) -> bool:
    return NO_MATTER <= abs(equities.doubling_gain) <= OBVIOUS and equities.no_double > HOPELESS


def _take_point(equities: CubeEquities, stakes: Stakes) -> float:
    """Shift wins from one side to the other, gammons in proportion, until a take equals a drop."""
    odds, doubled = equities.odds, stakes.doubled()
    wins, losses = max(odds.win, NO_MATTER), max(1 - odds.win, NO_MATTER)
    won = Odds(1, odds.win_gammon / wins, odds.win_backgammon / wins, 0, 0)
    lost = Odds(0, 0, 0, odds.lose_gammon / losses, odds.lose_backgammon / losses)
    high, low = (
        worth.converted(worth.cubeless_equity(ending, doubled), doubled, stakes)
        for ending in (won, lost)
    )
    return min(max(1 - odds.win - equities.taking_gain / (high - low), 0), 1)
