from .practice import PositionCard, PracticeCard
from .progress import SolvedExercise
from .puzzles import PuzzleAttempt

__all__ = ["PositionCard", "PracticeCard", "PuzzleAttempt", "SolvedExercise"]
