"""What the rounds of a rollout add up to, and how far they can be trusted.

A standard error is taken from the spread between rounds. Within a round the first rolls are not
random, and the plays share their dice, so the error of a difference is measured on the differences.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Literal, NamedTuple, TypedDict

from games.rules.position import Step, Steps
from games.rules.state import MatchState

from . import trials, verdicts
from .cube import DOUBLE_DROP, CubeEquities
from .native import Odds
from .results import BLUNDER, Chances, CubeAnalysis, Play
from .stakes import Stakes
from .trials import TRIALS_A_ROUND, Sample

ROUNDS = 10
MOST_ROUNDS = 36
FEWEST_ROUNDS = 3
"""Fewer say too little about their own spread to be shown."""
USUAL_PLAYS = 3
MOST_PLAYS = 5


class RolledPlay(TypedDict):
    steps: list[list[int]]
    equity: float
    std_error: float
    loss: float
    loss_std_error: float
    within_noise: bool
    """The rollout does not tell it from the best play. False for the best itself."""
    chances: Chances


class RolledCube(CubeAnalysis):
    no_double_std_error: float
    double_take_std_error: float
    within_noise: list[Literal["double", "take"]]
    """The decisions that the rollout leaves open."""


class Findings(TypedDict):
    trials: int
    """For each play, or for the cube."""
    plays: list[RolledPlay]
    """Best first."""
    cube: RolledCube | None


class _Estimate(NamedTuple):
    mean: float
    error: float
    is_noise: bool
    """Whether zero lies in the 95% confidence interval."""


def contenders(plays: Sequence[Play], played: int | None = None) -> list[Steps]:
    """The best two, a third if it is no blunder, and the play that was made."""
    ranked = sorted(plays, key=lambda play: -play["plies"])
    chosen = ranked[:2] + [play for play in ranked[2:USUAL_PLAYS] if play["loss"] < BLUNDER]
    if played is not None and plays[played] not in chosen:
        chosen.append(plays[played])
    return [tuple(Step(*step) for step in play["steps"]) for play in chosen]


def advance(
    state: MatchState, plays: Sequence[Steps], samples: Sequence[Sample]
) -> tuple[Sample, Findings | None]:
    """One more round of one play, or of the cube if there are no plays.

    The findings come with it whenever it completes a round for all, from the third round on.
    """
    width = len(plays) or 1
    number, index = divmod(len(samples), width)
    sample = trials.play_round(state, plays[index] if plays else None, number)
    if index < width - 1 or number + 1 < FEWEST_ROUNDS:
        return sample, None
    return sample, add_up(state, plays, [*samples, sample])


def add_up(state: MatchState, plays: Sequence[Steps], samples: Sequence[Sample]) -> Findings:
    """`samples` are whole rounds, each with the plays in order."""
    assert state.turn is not None
    stakes = Stakes.of(state, state.turn)
    count = TRIALS_A_ROUND * len(samples) // (len(plays) or 1)
    if not plays:
        return {"trials": count, "plays": [], "cube": _cube(samples, stakes)}
    return {"trials": count, "plays": _plays(plays, samples, stakes), "cube": None}


def _plays(plays: Sequence[Steps], samples: Sequence[Sample], stakes: Stakes) -> list[RolledPlay]:
    rounds = [samples[index :: len(plays)] for index in range(len(plays))]
    equities = [[-value for value in _with_cube(each, stakes.flipped())] for each in rounds]
    best = max(equities, key=fmean)
    rolled: list[RolledPlay] = []
    for steps, own, values in zip(plays, rounds, equities, strict=True):
        equity, loss = _estimate(values), _difference(best, values)
        rolled.append(
            {
                "steps": [list(step) for step in steps],
                "equity": verdicts.rounded(equity.mean),
                "std_error": verdicts.rounded(equity.error),
                "loss": verdicts.rounded(loss.mean),
                "loss_std_error": verdicts.rounded(loss.error),
                "within_noise": values is not best and loss.is_noise,
                "chances": verdicts.chances(_odds(own).flipped()),
            }
        )
    return sorted(rolled, key=lambda play: (play["loss"], play["within_noise"]))


def _cube(samples: Sequence[Sample], stakes: Stakes) -> RolledCube:
    waiting, taken = ([sample[index] for sample in samples] for index in (0, 1))
    no_double, double_take = _estimate(waiting), _estimate(taken)
    is_free = stakes.doubling_is_free
    equity = min(no_double.mean, double_take.mean) if is_free else no_double.mean
    equities = CubeEquities(equity, double_take.mean, _odds(samples), 2, is_free)
    open_decisions: list[Literal["double", "take"]] = []
    if not (is_free and equities.should_take) and _difference(_doubled(samples), waiting).is_noise:
        open_decisions.append("double")
    if _difference(taken, [DOUBLE_DROP] * len(taken)).is_noise:
        open_decisions.append("take")
    return {
        **verdicts.describe_cube(equities, stakes),
        "no_double_std_error": verdicts.rounded(no_double.error),
        "double_take_std_error": verdicts.rounded(double_take.error),
        "within_noise": open_decisions,
    }


def _with_cube(samples: Sequence[Sample], stakes: Stakes) -> list[float]:
    """The roller's equities after one cube action for all rounds: a choice in each would peek."""
    waiting = [sample[0] for sample in samples]
    return max(waiting, _doubled(samples), key=fmean) if stakes.may_double else waiting


def _doubled(samples: Sequence[Sample]) -> list[float]:
    return min([sample[1] for sample in samples], [DOUBLE_DROP] * len(samples), key=fmean)


def _odds(samples: Sequence[Sample]) -> Odds:
    return Odds(*map(fmean, zip(*(sample[2:] for sample in samples), strict=True)))


def _difference(these: Sequence[float], those: Sequence[float]) -> _Estimate:
    return _estimate([one - other for one, other in zip(these, those, strict=True)])


def _estimate(values: Sequence[float]) -> _Estimate:
    mean, error, freedom = fmean(values), stdev(values) / sqrt(len(values)), len(values) - 1
    # The 97.5% point of Student's t, by the first terms of its Cornish-Fisher expansion.
    margin = 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
    return _Estimate(mean, error, abs(mean) <= max(margin * error, verdicts.NO_MATTER))
