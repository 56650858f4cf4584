from .progress import SolvedExercise

__all__ = ["SolvedExercise"]
