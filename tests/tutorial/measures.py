"""Whatever can be counted in a position of the strategy course."""

from dataclasses import dataclass
from itertools import product

from games.facts import board
from games.rules.plays import legal_plays
from games.rules.position import BAR, HOME, Position, pips
from games.rules.state import MatchState, Phase
from tutorial.course import figures
from tutorial.course.annotated_game import MOVES
from tutorial.course.commentary import moments
from tutorial.course.lesson import strategy_lessons
from tutorial.course.problems import BestPlay, CubeDecision

ROLLS = list(product(range(1, 7), repeat=2))


def percent(chance):
    return round(100 * chance)


@dataclass(frozen=True)
class Measures:
    """From the learner's side, unless it is the opponent who has just played."""

    position: Position
    chances: dict | None = None

    @property
    def mine(self):
        return pips(self.position.mine)

    @property
    def theirs(self):
        return pips(self.position.theirs)

    @property
    def lead(self):
        return self.theirs - self.mine

    @property
    def lead_percent(self):
        return percent(abs(self.lead) / min(self.mine, self.theirs))

    @property
    def shots(self):
        return board.shots(self.position)

    @property
    def hitting_rolls(self):
        replier = self.position.flipped()
        return [
            dice
            for dice in ROLLS
            if any(board.hits(replier, ending) for ending in legal_plays(replier, dice))
        ]

    @property
    def prime(self):
        return board.prime(self.position)

    @property
    def row(self):
        """The longest row of made points, whether or not anything is behind it."""
        made = "".join("x" if count > 1 else " " for count in self.position.mine[1:BAR])
        return max(map(len, made.split()))

    @property
    def home_points(self):
        return sum(count > 1 for count in self.position.mine[1 : HOME + 1])

    @property
    def other(self):
        return Measures(self.position.flipped())

    @property
    def wins(self):
        return percent(self.chances["win"])

    @property
    def gammons(self):
        return percent(self.chances["win_gammon"])

    @property
    def gammons_lost(self):
        return percent(self.chances["lose_gammon"])


def before(state: MatchState) -> Measures:
    if state.dice or figures.key(state) not in figures.stored():
        return Measures(state.position)
    chances = figures.cube(state)["chances"]
    if state.phase is Phase.DOUBLED:
        chances = {
            "win": 1 - chances["win"],
            "win_gammon": chances["lose_gammon"],
            "lose_gammon": chances["win_gammon"],
        }
    return Measures(state.position, chances)


def after(state: MatchState, play: str) -> Measures:
    ending = state.position.seen_by(state.turn).after_all(figures.written_plays(state)[play])
    is_stored = figures.key(state) in figures.stored()
    return Measures(ending, figures.plays(state)[play]["chances"] if is_stored else None)


class Problems:
    """The exercises of one lesson."""

    def __init__(self, slug):
        self.exercises = strategy_lessons()[slug].exercises

    def state(self, name):
        return self.exercises[name].state

    def before(self, name):
        return before(self.state(name))

    def after(self, name, play=None):
        """By default, after the answer."""
        return after(self.state(name), play or self.exercises[name].answers[0])


def whole_game():
    return list(moments(0, MOVES))


PROBLEMS = {
    f"{lesson.slug}/{slug}": exercise
    for lesson in strategy_lessons().values()
    for slug, exercise in lesson.exercises.items()
    if isinstance(exercise, BestPlay | CubeDecision)
}
