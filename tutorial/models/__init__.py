from .practice import PracticeCard
from .progress import SolvedExercise

__all__ = ["PracticeCard", "SolvedExercise"]
