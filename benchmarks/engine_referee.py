"""What each choice loses, by GNU Backgammon's 3-ply evaluation."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, cast

from benchmarks.gnubg_runner import ask_gnubg
from games.engine.cube import CubeEquities
from games.engine.results import CubeAction
from games.engine.verdicts import NO_MATTER, cube_verdict
from games.engine.worth import TYPICAL_GAME
from games.rules.actions import Action
from games.rules.plays import legal_plays
from games.rules.position import Position, Step
from games.rules.state import MatchState, Phase

Ranking = list[tuple[list[list[int]], float]]
"""Every play's steps and equity by GNU Backgammon 2-ply, best first."""

Question = tuple[Any, ...]

RIVALS = 4
RIVAL_MARGIN = 0.04
"""The best play is sought among the choices and these few of the ranking."""


def judge(
    states: Sequence[MatchState], rankings: Sequence[Ranking], choices: Mapping[str, list[Action]]
) -> dict[str, list[float]]:
    """For each contestant, the equity lost in each decision that counts."""
    cases = list(zip(states, rankings, zip(*choices.values(), strict=True), strict=True))
    questions = list(dict.fromkeys(question for case in cases for question in _questions(*case)))
    answers = dict(zip(questions, ask_gnubg("referee", questions), strict=True))
    losses: dict[str, list[float]] = {name: [] for name in choices}
    for state, ranking, actions in cases:
        asked = [answers[question] for question in _questions(state, ranking, actions)]
        if state.phase is Phase.MOVE:
            lost = _play_losses(ranking, asked, len(actions))
        else:
            lost = _cube_losses(asked[0], actions)
        for name, loss in zip(choices, lost, strict=True):
            if loss is not None:
                losses[name].append(loss)
    return losses


def _questions(state: MatchState, ranking: Ranking, actions: Sequence[Action]) -> list[Question]:
    """A cube decision's position, or each chosen play and then the rivals, unless all agree."""
    assert state.turn is not None
    position = state.position.seen_by(state.turn)
    if not state.dice:
        return [_before_roll(state, state.turn, position)]
    rivals = [steps for steps, equity in ranking[:RIVALS] if ranking[0][1] - equity <= RIVAL_MARGIN]
    plays: list[Iterable[Sequence[int]]] = [*(action.steps for action in actions), *rivals]
    endings = [position.after_all(Step(*step) for step in steps) for steps in plays]
    assert set(endings) <= set(legal_plays(position, state.dice))
    if len(set(endings)) == 1:
        return []
    return [_before_roll(state, 1 - state.turn, ending.flipped()) for ending in endings]


def _before_roll(state: MatchState, seat: int, position: Position) -> Question:
    owner = -1 if state.cube.owner is None else int(state.cube.owner == seat)
    score = state.score[1 - seat], state.score[seat]
    board = position.theirs[1:], position.mine[1:]
    return board, (state.cube.value, owner, state.length, score, int(state.crawford))


def _play_losses(
    ranking: Ranking, answers: list[list[float]], contestants: int
) -> list[float | None]:
    equities = [-answer[0] for answer in answers] or [0.0] * contestants
    losses = [max(equities) - equity for equity in equities[:contestants]]
    matters = ranking[0][1] - min(equity for _, equity in ranking) >= NO_MATTER
    return [loss if matters or loss >= NO_MATTER else None for loss in losses]


def _cube_losses(answer: list[float], actions: Sequence[Action]) -> list[float | None]:
    equities = CubeEquities(answer[1], answer[2], TYPICAL_GAME, 4)
    verdicts = [cube_verdict(0, cast(CubeAction, action.verb), equities) for action in actions]
    return [verdict["loss"] if verdict["counted"] else None for verdict in verdicts]
