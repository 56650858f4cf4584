"""The FIBS rating formula."""

from math import sqrt

INITIAL_RATING = 1500.0


def win_chance(rating: float, opponent_rating: float, length: int) -> float:
    return float(1 / (1 + 10 ** ((opponent_rating - rating) * sqrt(length) / 2000)))


def points_at_stake(loser_chance: float, length: int, experience: int) -> float:
    """How far one player's rating moves. Experience is the sum of their earlier rated lengths."""
    return 4 * max(1, 5 - experience / 100) * sqrt(length) * loser_chance
