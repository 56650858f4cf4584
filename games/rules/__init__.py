"""The rules of backgammon as pure functions over immutable values."""
